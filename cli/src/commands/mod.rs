//! The commands that are thin layers over core, a file each.

pub mod bot;
pub mod level;
pub mod play;
pub mod replay;
pub mod review;
mod seat;
pub mod solve;
pub mod transcript;
