//! A puzzle being played: the selection, the digits, the pencil marks and their history.

mod action;
mod edits;
mod game;
mod hint;
mod history;
mod moves;
mod selection;

use crate::Millis;
use crate::basics::Log;
use crate::games::sudoku::logic::Technique;
use crate::games::sudoku::model::bits::digits;
use crate::games::sudoku::model::{Board, Shape};
pub use action::{Action, COLORS, Cue, Refusal};
pub use hint::{Hint, Lesson};
use history::Change;
use selection::Selection;

/// A game of Sudoku.
#[derive(Clone, Debug)]
pub struct Sudoku {
    givens: Board,
    board: Board,
    marks: Vec<u32>,
    colors: Vec<u8>,
    selection: Selection,
    /// When play began, which in a puzzle that is typed in is not at once.
    begun: Option<Millis>,
    practice: Option<Technique>,
    pencil: bool,
    hints: u32,
    refusal: Option<Refusal>,
    done: Log<Change>,
    undone: Log<Change>,
}

impl Sudoku {
    /// The puzzle as it was set.
    pub fn givens(&self) -> &Board {
        &self.givens
    }

    /// The givens and the player's digits.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A cell's pencil marks, from the lowest.
    pub fn marks(&self, cell: usize) -> impl Iterator<Item = u8> + use<> {
        digits(self.marks[cell])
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
        self.colors[cell]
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
        self.done.len()
    }

    fn shape(&self) -> Shape {
        self.board().shape()
    }
}
