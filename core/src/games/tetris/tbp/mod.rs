//! The Tetris Bot Protocol, both ways: lines of JSON, with no process behind them yet.
//!
//! [`Bot`] is our strongest player for any front end, and `guest` controllers another's bot here.

mod bot;
mod guest;
mod message;

pub use bot::Bot;
pub(super) use guest::controller;
