//! Snake through the real programs.

#[path = "../common/mod.rs"]
mod common;
mod replay;
mod window;
