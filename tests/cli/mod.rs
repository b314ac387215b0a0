//! The real `squares-cli`, which needs no display.

mod bot;
mod grading;
mod level;
mod play;
mod printing;
mod replay;
mod review;
mod snake;
mod solve;
mod sudoku;
mod sudoku_teaching;
mod transcript;
