//! The one reader of puzzle files. It goes by content, a line at a time; see docs/sudoku-files.md.
//!
//! | Step | Where |
//! |---|---|
//! | a line loses what mail or a forum added, and a grid its labels | `tidy`, `margin/` |
//! | the file's start shows its format, its mark for a blank and its columns | `vote`, `pick` |
//! | in that style, a format says what each line holds | `blank`, `style`, `formats/` |
//! | a list may run over many lines | `brackets` |
//! | a line that has all but its puzzle is a fault | `frame` |
//! | rows are gathered, and cut into grids | `gather`, `cut` |
//! | the symbols turn a puzzle's cells into digits | `queue`, `symbols`, `draft` |
//!
//! `reader` takes each line through them.

mod blank;
mod brackets;
mod cell;
mod cut;
mod draft;
mod formats;
mod frame;
mod gather;
mod margin;
mod options;
mod pick;
mod queue;
mod reader;
mod sizes;
mod source;
mod style;
mod symbols;
mod tidy;
mod vote;

pub use draft::Puzzle;
pub use formats::Format;
pub use options::ReadOptions;
pub use reader::{Reader, read_puzzle};
pub use symbols::Symbols;
