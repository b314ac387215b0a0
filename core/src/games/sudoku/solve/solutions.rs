//! What a search finds, and how it is stopped.

use crate::games::sudoku::model::Board;

/// The caller stopped the search before the answer was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

/// Asked now and then during long work, which ends with [`Stopped`] if it says yes.
pub type ShouldStop<'a> = &'a dyn Fn() -> bool;

/// The solutions that a search has found.
#[derive(Clone, Debug)]
pub struct Solutions {
    pub(super) limit: u64,
    /// How many.
    pub count: u64,
    /// The first of them.
    pub first: Option<Board>,
}

impl Solutions {
    pub(super) fn add(&mut self, solution: impl FnOnce() -> Board) {
        self.count += 1;
        self.first.get_or_insert_with(solution);
    }

    pub(super) fn is_enough(&self) -> bool {
        self.count >= self.limit
    }
}
