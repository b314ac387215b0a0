//! The well of falling blocks, which Squares, its transcript and Tetris share.

mod round;
mod stack;
mod well;

pub(crate) use round::{rival_fields, side_by_side};
pub use stack::Stack;
pub use well::{Rows, Well};
