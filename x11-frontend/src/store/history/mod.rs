//! Every finished game.

pub mod past_game;
mod store;
