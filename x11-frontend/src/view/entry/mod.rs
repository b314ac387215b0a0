//! What a game declares to the shell: its modes, keys, flags, settings and sounds.

pub mod control;
pub mod flag;
pub mod game;
pub mod preset;
pub mod sounds;
pub mod switch;
