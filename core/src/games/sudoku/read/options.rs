//! What a reader can be told.

use super::cell::COMMON_SIDES;
use super::{Format, Symbols};

/// What a reader is told about a file. It works out the rest for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The format that every puzzle is in.
    pub format: Option<Format>,
    /// The side that every puzzle has.
    pub side: Option<usize>,
    /// How every puzzle spells its digits.
    pub symbols: Option<Symbols>,
    /// Whether every puzzle has the diagonal rule, which most formats cannot state.
    pub is_diagonal: bool,
    /// Whether a puzzle may have a rule that we lack. It can then be shown, but not solved.
    pub allows_unknown: bool,
    /// Whether a person is typing, and so waits for an answer before the next line.
    pub is_typed: bool,
}

impl ReadOptions {
    pub(super) fn allows(&self, side: usize) -> bool {
        self.side.map_or(COMMON_SIDES.contains(&side), |only| only == side)
    }

    pub(super) fn names(&self, format: &str) -> bool {
        self.format.is_some_and(|named| named.0 == format)
    }
}
