//! What each move would put into cells, or why it is refused.

use super::history::Content;
use super::{Refusal, Sudoku};
use crate::games::sudoku::model::bits::bit;
use crate::games::sudoku::model::{Progress, possible_digits};

pub type Edit = Result<Vec<Content>, Refusal>;

impl Sudoku {
    /// Starts from a file's marks, and enters its player's digits as moves, so that a wrong one can
    /// be taken back. What the rules would refuse is left out.
    pub(super) fn resume(&mut self, progress: &Progress) {
        let possible = possible_digits(self.board());
        self.marks = possible.iter().zip(&progress.marks).map(|(can, has)| can & has).collect();
        for (cell, &digit) in progress.placed.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            self.selection.select(cell);
            self.change(self.entering(digit, false).unwrap_or_default());
        }
        self.selection.select(0);
    }

    /// A digit at the cursor, which takes its own marks from the cells that it sees.
    pub(super) fn entering(&self, digit: u8, may_replace: bool) -> Edit {
        let (cell, geometry) = (self.cursor(), self.board().geometry());
        self.check(cell, digit, may_replace)?;
        let marked = (0..geometry.cells()).filter(|&other| self.marks[other] & bit(digit) != 0);
        let peers = marked.filter(|&other| geometry.sees(cell, other));
        let cleaned = peers.map(|peer| self.marked(peer, self.marks[peer] & !bit(digit)));
        Ok(cleaned.chain([Content { digit, marks: 0, ..self.content(cell) }]).collect())
    }

    /// A mark in each selected cell that can have it, or in none if they all have it.
    pub(super) fn marking(&self, digit: u8) -> Edit {
        let mut cells = self.selection().to_vec();
        cells.retain(|&cell| self.check(cell, digit, false).is_ok());
        if cells.is_empty() {
            self.check(self.cursor(), digit, false)?;
        }
        let is_lacking = cells.iter().any(|&cell| self.marks[cell] & bit(digit) == 0);
        let marks = |old: u32| if is_lacking { old | bit(digit) } else { old & !bit(digit) };
        Ok(cells.into_iter().map(|cell| self.marked(cell, marks(self.marks[cell]))).collect())
    }

    /// Every candidate, in each empty cell that has no marks.
    pub(super) fn filling(&self) -> Edit {
        let possible = possible_digits(self.board()).into_iter().enumerate();
        let bare = possible.filter(|&(cell, _)| self.marks[cell] == 0);
        Ok(bare.map(|(cell, digits)| self.marked(cell, digits)).collect())
    }

    /// The selection without the player's digits, or else its marks, or else its colours.
    pub(super) fn clearing(&self) -> Edit {
        let layers: [&dyn Fn(Content) -> Content; 3] = [
            &|old| Content { digit: self.givens[old.cell], ..old },
            &|old| Content { marks: 0, ..old },
            &|old| Content { color: 0, ..old },
        ];
        match layers.into_iter().find(|clear| self.selected().any(|old| clear(old) != old)) {
            Some(clear) => Ok(self.selected().map(clear).collect()),
            None if self.givens[self.cursor()] != 0 => Err(Refusal::Given),
            None => Ok(Vec::new()),
        }
    }

    /// The selection in a colour, or in none if all of it has that.
    pub(super) fn coloring(&self, color: u8) -> Edit {
        let color = if self.selected().all(|old| old.color == color) { 0 } else { color };
        Ok(self.selected().map(|old| Content { color, ..old }).collect())
    }

    fn selected(&self) -> impl Iterator<Item = Content> {
        self.selection().iter().map(|&cell| self.content(cell))
    }

    fn marked(&self, cell: usize, marks: u32) -> Content {
        Content { marks, ..self.content(cell) }
    }

    /// Whether a cell can have this digit.
    fn check(&self, cell: usize, digit: u8, may_replace: bool) -> Result<(), Refusal> {
        if self.givens[cell] != 0 {
            return Err(Refusal::Given);
        }
        if self.board[cell] != 0 && !may_replace {
            return Err(Refusal::Filled);
        }
        let holders = self.board().holders(cell, digit).map(|(_, at)| at);
        let mut cells: Vec<_> = holders.filter(|at| *at != cell).collect();
        cells.sort_unstable();
        cells.dedup();
        if cells.is_empty() { Ok(()) } else { Err(Refusal::Clash { digit, cells }) }
    }
}
