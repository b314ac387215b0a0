//! A puzzle being played: the selection, the digits, the pencil marks and their history.

mod action;
mod cages;
mod copy;
mod game;
mod hint;
mod history;
mod moves;
mod position;
mod rules_1;
mod selection;
mod state;

pub use action::{Action, COLORS, Cue, Refusal};
pub(super) use game::again;
pub use hint::{Hint, Lesson};
pub use state::Sudoku;
