//! The games.

pub mod snake;
pub mod squares;
pub mod sudoku;
pub mod tetris;

use crate::engine::Kind;
use crate::text::quoted;

/// Every game.
pub fn all() -> impl Iterator<Item = &'static Kind> {
    [&squares::KIND, &tetris::KIND, &snake::KIND, &sudoku::KIND].into_iter()
}

/// The game of this name, or a message that lists the names.
pub fn find(name: &str) -> Result<&'static Kind, String> {
    all().find(|kind| kind.name == name).ok_or_else(|| {
        let names: Vec<_> = all().map(|kind| kind.name).collect();
        format!("there is no game {}; use {}", quoted(name), names.join(", "))
    })
}
