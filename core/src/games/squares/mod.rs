//! Squares: falling 2x2 squares, and cascades. See docs/squares.md.
//!
//! A [`Board`] in `rules` plays one square at a time. Each of the `modes` goes round one board or
//! several, and says what happens between squares. `exam` is the transcript and its drop files.

mod computer;
mod exam;
mod game;
mod levels;
mod modes;
mod review;
mod rules;
mod rules_1;
mod state;

pub use exam::{Found, NoRoom, Stop, Transcript, read_drops, show_drop_file, write_transcript};
pub use game::KIND;
pub use levels::{Goal, Hint, Level, Move, Verdict, generate};
pub use modes::{Puzzle, QUARRY_SQUARES, Rising, Versus};
pub use rules::{
    Action, Board, Cascade, Cell, Cue, Deal, EXTRA_SQUARES, Hand, LAST_COLUMN, Payout, Power, ROWS,
    Shape, Square, Step, blast_area, drop_square, landing_row, square_cells,
};
pub use state::Squares;
