//! The one reader of puzzle files. It goes by content; docs/sudoku-files.md has the forms.
//!
//! | Step | Where |
//! |---|---|
//! | lines are cut into blocks: one line each, unless a tag or a bracket is still open | `blocks` |
//! | the first format that knows a block says what it holds: puzzles, rows or filler | `formats/` |
//! | a title that is written like its neighbours has lost its puzzle | `lost` |
//! | rows are gathered into grids | `grids/` |
//! | cells become digits on a board | `draft`, `symbols`, `results` |
//!
//! None of these steps knows when a line arrived, so it does not matter how a pipe cuts the bytes.

mod blocks;
mod cell;
mod draft;
mod formats;
mod grids;
mod item;
mod lost;
mod options;
mod reader;
mod results;
mod symbols;

pub use draft::Puzzle;
pub use formats::Format;
pub use options::ReadOptions;
pub use reader::{Reader, read_puzzle};
pub use symbols::Symbols;
