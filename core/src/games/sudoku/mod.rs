//! Sudoku.

/// The game's place in the list, once it can be played.
pub(super) static ENTRY: Option<&crate::Kind> = None;
