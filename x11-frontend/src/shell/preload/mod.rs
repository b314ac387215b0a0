//! On a slow link, sending a game's pictures to the server before the game needs them.

pub mod hidden_game;
mod waiting;
