//! Sudoku in the window.

/// The game's place in the list, once it can be played.
pub static ENTRY: Option<&crate::front::Front> = None;
