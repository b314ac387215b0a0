//! Levels: a starting well, a goal and a budget of squares.

mod bound;
mod built_in;
pub mod generate;
mod level;
mod position;
mod prepare;
mod read;
mod solver;

pub use level::{Goal, Level};
pub use position::Move;
pub(crate) use position::Position;
pub(crate) use prepare::with_level_text;
pub use solver::{Hint, Verdict};
pub(crate) use solver::{Solver, find_hint};
