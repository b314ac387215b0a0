//! The best game of each setup.

pub mod file;
mod store;
