//! A game, and what a view may read of it.

use super::action::Refusal;
use super::history::History;
use super::selection::Selection;
use crate::Millis;
use crate::games::sudoku::logic::Technique;
use crate::games::sudoku::model::bits::digits;
use crate::games::sudoku::model::{Board, Candidate, Shape};

/// A game of Sudoku.
#[derive(Clone, Debug)]
pub struct Sudoku {
    pub(super) rules: u32,
    pub(super) history: History,
    pub(super) selection: Selection,
    /// When play began, which in a puzzle that is typed in is not at once.
    pub(super) begun: Option<Millis>,
    pub(super) practice: Option<Technique>,
    pub(super) pencil: bool,
    pub(super) marks_corners: bool,
    pub(super) hints: u32,
    pub(super) refusal: Option<Refusal>,
}

impl Sudoku {
    /// The puzzle as it was set.
    pub fn givens(&self) -> &Board {
        &self.history.now().givens
    }

    /// The givens and the player's digits.
    pub fn board(&self) -> &Board {
        &self.history.now().board
    }

    /// A cell's centre marks, from the lowest.
    pub fn marks(&self, cell: usize) -> impl Iterator<Item = u8> + use<> {
        digits(self.history.now().marks[cell])
    }

    /// A cell's corner marks, from the lowest.
    pub fn corner_marks(&self, cell: usize) -> impl Iterator<Item = u8> + use<> {
        digits(self.history.now().corners[cell])
    }

    /// Whether the marks that the player's keys make should be corner marks.
    pub fn marks_corners(&self) -> bool {
        self.marks_corners
    }

    /// Whether the player is making corner marks, or has some on the board.
    pub fn uses_corners(&self) -> bool {
        self.marks_corners || self.history.now().corners.iter().any(|set| *set != 0)
    }

    /// The digits that were typed in but clash, and so are not on the board yet.
    pub fn clashes(&self) -> &[Candidate] {
        &self.history.now().clashes
    }

    /// The highlighted cell.
    pub fn cursor(&self) -> usize {
        self.selection.cursor()
    }

    /// The selected cells, of which the cursor is the last.
    pub fn selection(&self) -> &[usize] {
        self.selection.cells()
    }

    /// A cell's colour, from 1, or 0 if it has none.
    pub fn color(&self, cell: usize) -> u8 {
        self.history.now().colors[cell]
    }

    /// Whether the puzzle is still being typed in.
    pub fn is_typing(&self) -> bool {
        self.begun.is_none()
    }

    /// How long the puzzle has been played by `now`, apart from any typing in.
    pub fn time_played(&self, now: Millis) -> Millis {
        now.saturating_sub(self.begun.unwrap_or(now))
    }

    /// The technique that the game is for, if it is for practice.
    pub fn practice(&self) -> Option<Technique> {
        self.practice
    }

    /// Whether the player holds the pencil, so that digit keys should make marks.
    pub fn has_pencil(&self) -> bool {
        self.pencil
    }

    /// How many hints were given.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Why the latest action was refused, if it was.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// How many moves there are to take back.
    pub fn moves(&self) -> usize {
        self.history.moves()
    }

    pub(super) fn shape(&self) -> Shape {
        self.board().shape()
    }
}
