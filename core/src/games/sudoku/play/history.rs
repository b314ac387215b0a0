//! Making changes, taking them back and making them again.

use std::mem;

use super::Sudoku;
use crate::basics::Log;

/// What is in a cell, before a move or after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Content {
    pub cell: usize,
    pub digit: u8,
    pub color: u8,
    pub marks: u32,
}

/// What a move puts into cells. Making it leaves here what takes it back.
#[derive(Clone, Debug)]
pub struct Change {
    cursor: usize,
    contents: Vec<Content>,
}

impl Sudoku {
    pub(super) fn content(&self, cell: usize) -> Content {
        Content { cell, digit: self.board[cell], color: self.colors[cell], marks: self.marks[cell] }
    }

    /// Puts these into their cells as one move, unless they are all there.
    pub(super) fn change(&mut self, mut contents: Vec<Content>) -> bool {
        contents.retain(|content| *content != self.content(content.cell));
        if contents.is_empty() {
            return false;
        }
        let reverse = self.exchange(Change { cursor: self.cursor(), contents });
        self.done.push(reverse);
        self.undone = Log::default();
        true
    }

    pub(super) fn undo(&mut self) -> bool {
        let Some(change) = self.done.pop() else { return false };
        self.selection.select(change.cursor);
        let reverse = self.exchange(change);
        self.undone.push(reverse);
        true
    }

    pub(super) fn redo(&mut self) -> bool {
        let Some(change) = self.undone.pop() else { return false };
        self.selection.select(change.cursor);
        let reverse = self.exchange(change);
        self.done.push(reverse);
        true
    }

    /// Makes a change, and gives the one that takes it back.
    fn exchange(&mut self, mut change: Change) -> Change {
        for Content { cell, digit, color, marks } in &mut change.contents {
            let old = self.board[*cell];
            self.board.set(*cell, mem::replace(digit, old));
            mem::swap(color, &mut self.colors[*cell]);
            mem::swap(marks, &mut self.marks[*cell]);
        }
        change
    }
}
