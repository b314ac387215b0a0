//! What the player has seen of a puzzle or a daily game, which no restart takes back.
//!
//! Each fact is an empty file, so two copies of the program need no lock.

pub mod fact;
mod store;
