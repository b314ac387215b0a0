//! The tests of core's public interface: a folder for the engine, one for rooms, and one for each game.

mod engine;
mod room;
mod snake;
mod squares;
mod sudoku;
mod tetris;
