//! The view of each kind of mode.

pub mod levels;
pub mod solo;
pub mod versus;
