//! The view of each kind of mode.

pub mod classic;
pub mod practice;
pub mod round;
pub mod solo;
