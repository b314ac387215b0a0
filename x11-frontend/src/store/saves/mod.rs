//! Unfinished games.

pub mod file;
pub mod list;
pub mod slot;
mod store;
