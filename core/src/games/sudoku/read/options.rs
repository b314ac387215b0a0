//! What a reader can be told.

use super::formats::Format;
use super::{Symbols, sizes};
use crate::games::sudoku::model::Shape;

/// What a reader is told about a file. It works out the rest for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    /// The side that every puzzle has to have.
    pub(super) side: Option<usize>,
    pub(super) symbols: Option<Symbols>,
}

impl ReadOptions {
    /// The options of `--format`, `--size` and `--symbols`.
    pub fn new(format: Option<Format>, side: Option<usize>, symbols: Option<Symbols>) -> Self {
        Self { format, side, symbols }
    }

    /// A cause, and the flag to give if `side` is a size that has to be asked for.
    pub(super) fn advise_size(&self, cause: String, side: usize) -> String {
        if self.side.is_some() || sizes::COMMON.contains(&side) || Shape::with_side(side).is_none()
        {
            return cause;
        }
        format!("{cause}; if it is {side}x{side}, use --size {side} with squares-cli")
    }
}
