//! What is in the cells, and what each move makes of it.

use std::sync::Arc;

use super::action::Refusal;
use crate::games::sudoku::model::bits::{bit, ones, sorted_set};
use crate::games::sudoku::model::{Board, Candidate, Shape, possible_digits};

/// A change to cells.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Digit(u8),
    /// A digit, even over one of the player's own.
    Replace(u8),
    /// A given that is typed in, even if it clashes.
    Type(u8),
    Mark(u8),
    Corner(u8),
    /// The candidates that this function finds.
    Fill(fn(&Board) -> Vec<u32>),
    Clear,
    Color(u8),
}

/// An edit, and where it was made. It is as small for a whole board as for one cell.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    edit: Edit,
    cursor: u16,
    /// A bit for each cell.
    selection: [u32; Shape::MAX_SIDE.pow(2).div_ceil(32)],
}

impl Move {
    /// The last of the selected cells is the cursor.
    pub fn new(edit: Edit, selected: &[usize]) -> Self {
        let mut selection = [0; _];
        selected.iter().for_each(|cell| selection[cell / 32] |= 1 << (cell % 32));
        Self { edit, cursor: selected[selected.len() - 1] as u16, selection }
    }

    pub fn cursor(&self) -> usize {
        self.cursor.into()
    }

    fn selected(&self) -> Vec<usize> {
        let words = self.selection.iter().enumerate();
        words.flat_map(|(at, &word)| ones(word).map(move |place| 32 * at + place)).collect()
    }
}

/// The givens, and the player's digits, marks and colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub givens: Arc<Board>,
    pub board: Board,
    /// The centre marks.
    pub marks: Vec<u32>,
    /// All the centre marks that a cell has had since it last had none.
    pub had: Vec<u32>,
    pub corners: Vec<u32>,
    pub colors: Vec<u8>,
    /// Digits that were typed in, and wait to go on the board until they clash with none.
    pub clashes: Vec<Candidate>,
}

impl Position {
    /// A puzzle with these marks, but for those that break a rule.
    pub fn new(givens: Board, marks: &[u32]) -> Self {
        let marks: Vec<_> =
            possible_digits(&givens).iter().zip(marks).map(|(can, has)| can & has).collect();
        let (had, corners, colors) = (marks.clone(), vec![0; marks.len()], vec![0; marks.len()]);
        let (board, givens) = (givens.clone(), Arc::new(givens));
        Self { givens, board, marks, had, corners, colors, clashes: Vec::new() }
    }

    /// The position after a move, or why the move is refused.
    pub fn after(&self, made: &Move) -> Result<Self, Refusal> {
        let (mut next, cursor) = (self.clone(), made.cursor());
        match made.edit {
            Edit::Digit(digit) => next.enter(cursor, digit, false)?,
            Edit::Replace(digit) => next.enter(cursor, digit, true)?,
            Edit::Type(digit) => next.type_in(cursor, digit),
            Edit::Mark(digit) => toggle(&mut next.marks, &self.markable(made, digit)?, digit),
            Edit::Corner(digit) => toggle(&mut next.corners, &self.markable(made, digit)?, digit),
            Edit::Fill(candidates) => next.fill(&candidates(&self.board)),
            Edit::Clear => next.clear(&made.selected(), cursor)?,
            Edit::Color(color) => next.color(&made.selected(), color),
        }
        for Candidate { cell, digit } in std::mem::take(&mut next.clashes) {
            if let Err(Refusal::Clash { .. }) = next.enter(cell, digit, false) {
                next.clashes.push(Candidate { cell, digit });
            }
        }
        for (had, &marks) in next.had.iter_mut().zip(&next.marks) {
            *had = if marks == 0 { 0 } else { *had | marks };
        }
        Ok(next)
    }

    /// A digit takes its own marks from the cells that it sees.
    fn enter(&mut self, cell: usize, digit: u8, may_replace: bool) -> Result<(), Refusal> {
        self.check(cell, digit, may_replace)?;
        let geometry = self.board.geometry();
        for &peer in geometry.groups_of(cell).flat_map(|group| geometry.cells_of(group)) {
            self.marks[peer] &= !bit(digit);
            self.corners[peer] &= !bit(digit);
        }
        (self.marks[cell], self.corners[cell]) = (0, 0);
        self.board.set(cell, digit);
        Ok(())
    }

    fn type_in(&mut self, cell: usize, digit: u8) {
        self.board.set(cell, 0);
        self.clashes.retain(|waiting| waiting.cell != cell);
        self.clashes.push(Candidate { cell, digit });
    }

    /// The selected cells that can have a mark, or why none can.
    fn markable(&self, made: &Move, digit: u8) -> Result<Vec<usize>, Refusal> {
        let mut cells = made.selected();
        cells.retain(|&cell| self.check(cell, digit, false).is_ok());
        if cells.is_empty() {
            self.check(made.cursor(), digit, false)?;
        }
        Ok(cells)
    }

    /// Every candidate goes into each empty cell that has no centre marks.
    fn fill(&mut self, candidates: &[u32]) {
        let cells = self.marks.iter_mut().zip(candidates);
        cells.filter(|(marks, _)| **marks == 0).for_each(|(marks, possible)| *marks = *possible);
    }

    /// The cells lose the player's digits, or else their marks, or else their colours.
    fn clear(&mut self, cells: &[usize], cursor: usize) -> Result<(), Refusal> {
        self.clashes.retain(|waiting| !cells.contains(&waiting.cell));
        if cells.iter().any(|&cell| self.board[cell] != self.givens[cell]) {
            cells.iter().for_each(|&cell| self.board.set(cell, self.givens[cell]));
        } else if cells.iter().any(|&cell| self.marks[cell] | self.corners[cell] != 0) {
            cells.iter().for_each(|&cell| (self.marks[cell], self.corners[cell]) = (0, 0));
        } else if cells.iter().any(|&cell| self.colors[cell] != 0) {
            cells.iter().for_each(|&cell| self.colors[cell] = 0);
        } else if self.givens[cursor] != 0 {
            return Err(Refusal::Given);
        }
        Ok(())
    }

    /// The cells get a colour, or lose it if they all have it.
    fn color(&mut self, cells: &[usize], color: u8) {
        let color = if cells.iter().all(|&cell| self.colors[cell] == color) { 0 } else { color };
        cells.iter().for_each(|&cell| self.colors[cell] = color);
    }

    /// Whether a cell can have this digit.
    fn check(&self, cell: usize, digit: u8, may_replace: bool) -> Result<(), Refusal> {
        if self.givens[cell] != 0 {
            return Err(Refusal::Given);
        }
        if self.board[cell] != 0 && !may_replace {
            return Err(Refusal::Filled);
        }
        let holders = self.board.holders(cell, digit).map(|(_, at)| at);
        let cells = sorted_set(holders.filter(|at| *at != cell));
        if cells.is_empty() { Ok(()) } else { Err(Refusal::Clash { digit, cells }) }
    }
}

/// A mark goes into each cell, or out of them if they all have it.
fn toggle(marks: &mut [u32], cells: &[usize], digit: u8) {
    let is_lacking = cells.iter().any(|&cell| marks[cell] & bit(digit) == 0);
    let marked = |old: u32| if is_lacking { old | bit(digit) } else { old & !bit(digit) };
    cells.iter().for_each(|&cell| marks[cell] = marked(marks[cell]));
}
