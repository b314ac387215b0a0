//! What each move does.

use std::sync::Arc;

use super::history::History;
use super::position::{Edit, Move, Position};
use super::selection::Selection;
use super::{Action, Sudoku, cages, rules_1};
use crate::Millis;

impl Sudoku {
    /// Makes a move, and says whether it changed anything.
    pub(super) fn make(&mut self, now: Millis, wanted: Action) -> bool {
        self.refusal = None;
        match (wanted, self.is_typing()) {
            (Action::Move(down, right), _) => self.selection.select(self.step(down, right)),
            (Action::Select(cell), _) => self.selection.select(cell),
            (Action::Extend(down, right), _) => self.selection.add(self.step(down, right)),
            (Action::Add(cell), _) => self.selection.add(cell),
            (Action::Remove(cell), _) => self.selection.remove(cell),
            (Action::Undo(moves), _) => return (0..moves).take_while(|_| self.undo()).count() > 0,
            (Action::Redo, _) => return self.redo(),
            (Action::Clear, _) => return self.edit(Edit::Clear),
            (Action::Digit(digit), _) => return self.edit(Edit::Digit(digit)),
            (Action::Replace(digit), _) => return self.edit(Edit::Replace(digit)),

            (Action::Mark(digit), false) => return self.edit(Edit::Mark(digit)),
            (Action::Corner(digit), false) => return self.edit(Edit::Corner(digit)),
            (Action::SwitchMarks, false) => self.marks_corners = !self.marks_corners,
            (Action::Fill, false) => return self.edit(Edit::Fill(cages::candidates)),
            (Action::Color(color), false) => return self.edit(Edit::Color(color)),
            (Action::Pencil, false) => self.pencil = !self.pencil,
            (Action::Hint, false) => self.hints += 1,

            (Action::Type(digit), true) => return self.type_in(digit),
            (Action::Erase, true) => self.erase(),
            (Action::Begin, true) if !self.board().is_full() && self.clashes().is_empty() => {
                self.begin(now)
            }
            _ => return false,
        }
        true
    }

    /// The cell so many rows and columns from the cursor, round the edges.
    fn step(&self, down: isize, right: isize) -> usize {
        let (side, [row, column]) = (self.shape().side(), self.shape().position(self.cursor()));
        let step = |from: usize, by| (from + side).wrapping_add_signed(by) % side;
        step(row, down) * side + step(column, right)
    }

    fn edit(&mut self, edit: Edit) -> bool {
        let edit = if self.rules == 1 { rules_1::edit(edit) } else { edit };
        let made = self.history.make(Move::new(edit, self.selection.cells()));
        made.map_err(|refusal| self.refusal = Some(refusal)).unwrap_or(false)
    }

    pub(super) fn undo(&mut self) -> bool {
        self.history.undo().map(|taken| self.selection.select(taken.cursor())).is_some()
    }

    fn redo(&mut self) -> bool {
        self.history.redo().map(|made| self.selection.select(made.cursor())).is_some()
    }

    /// The cursor stays on the last cell, so that a key too many does not spoil the first.
    fn type_in(&mut self, digit: u8) -> bool {
        self.selection.select(self.cursor());
        self.edit(if digit == 0 { Edit::Clear } else { Edit::Type(digit) });
        if self.refusal.is_none() {
            self.selection.select((self.cursor() + 1).min(self.shape().cells() - 1));
        }
        self.refusal.is_none()
    }

    fn erase(&mut self) {
        let is_waiting = self.clashes().iter().any(|waiting| waiting.cell == self.cursor());
        if self.selection().len() == 1 && self.board()[self.cursor()] == 0 && !is_waiting {
            self.selection.select(self.cursor().saturating_sub(1));
        }
        self.edit(Edit::Clear);
    }

    fn begin(&mut self, now: Millis) {
        let givens = Arc::new(self.board().clone());
        self.history = History::new(Position { givens, ..self.history.now().clone() });
        (self.selection, self.begun) = (Selection::new(), Some(now));
    }
}
