//! Tests of the whole crate: its flows through the [`rig`], with no server.

mod home;
mod launch;
mod monkey;
mod opponent;
mod results;
mod rig;
mod screens;
mod settings;
mod snake;
mod sound;
mod squares;
mod store;
mod sudoku;
mod tetris;
mod thin_link;
