//! Squares' levels, Rising and versus, through the real programs.

#[path = "../common/mod.rs"]
mod common;
mod solve;
mod window;
