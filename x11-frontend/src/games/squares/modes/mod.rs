//! The view of each mode.

pub mod classic;
pub mod levels;
pub mod quarry;
pub mod rising;
pub mod versus;
