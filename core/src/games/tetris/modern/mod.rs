//! The modern rules: one [`Board`] for each seat, and what each mode adds between two pieces.

mod attack;
mod board;
mod falling;
mod garbage;
mod practice;
mod report;
mod round;
mod scoring;
pub(crate) mod srs;
mod state;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use attack::attack;
pub use board::Board;
pub(crate) use garbage::MOST_AT_ONCE;
pub(crate) use scoring::Scorer;
pub use scoring::{Award, Spin};
pub use srs::{Facing, Pose};
pub(crate) use srs::{Kick, ROWS, Turn};
pub use state::Tetris;
pub use tally::{Clear, Fault, Tally};
