//! Each game's view. Nothing outside this folder names a game.

mod snake;
mod squares;
mod sudoku;
mod tetris;

use squares_core::Kind;

pub use squares::show_drop_file;

use crate::front::Front;

/// Every game, in the order of the splash.
pub fn all() -> Vec<&'static Front> {
    [Some(&squares::FRONT), tetris::ENTRY, snake::ENTRY, sudoku::ENTRY]
        .into_iter()
        .flatten()
        .collect()
}

pub fn front(kind: &Kind) -> &'static Front {
    all()
        .into_iter()
        .find(|front| front.kind == kind)
        .expect("a test checks that every game has a front")
}
