//! The grid, and all that is drawn or clicked on it.

pub mod arrow;
pub mod board;
pub mod diagram;
pub mod layout;
pub mod lines;
pub mod marks;
pub mod mouse;
pub mod overlay;
