//! Tests of the whole crate: its layers, and its flows through the [`rig`], with no server.

mod home;
mod imports;
mod launch;
mod layers;
mod monkey;
mod opponent;
mod rig;
mod screens;
mod snake;
mod sound;
mod squares;
mod store;
mod sudoku;
mod tetris;
mod thin_link;
