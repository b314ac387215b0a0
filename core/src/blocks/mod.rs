//! The well of falling blocks, which Squares, its transcript and Tetris share.

mod stack;
mod well;

pub use stack::Stack;
pub use well::{Rows, Well};
