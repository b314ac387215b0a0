//! What both sets of rules agree on: pieces fit or do not, land, and take full rows away.

use serde_json::json;

use super::shape::{Piece, Shape};
use crate::basics::Millis;
use crate::blocks::{Rows, Stack, Well};
use crate::engine::Fields;

/// A piece becoming part of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// When it did.
    pub time: Millis,
    /// Where it lay, before any rows went.
    pub piece: Piece,
    /// How many rows it was dropped at once to get there.
    pub dropped: usize,
    /// The rows that it filled.
    pub cleared: Rows,
}

/// The well, and what has happened in it.
#[derive(Clone, Debug)]
pub struct Field {
    stack: Stack<Option<Shape>>,
    rows: usize,
    /// The rows that a piece may be in, hidden ones included.
    ceiling: usize,
    lines: usize,
    placed: usize,
    last_landing: Option<Landing>,
}

impl Field {
    pub(crate) fn new(rows: usize, ceiling: usize) -> Self {
        Self { stack: Stack::default(), rows, ceiling, lines: 0, placed: 0, last_landing: None }
    }

    /// The landed cells. A cell of garbage has no shape.
    pub fn stack(&self) -> &Stack<Option<Shape>> {
        &self.stack
    }

    /// The rows that have garbage in them.
    pub fn garbage_rows(&self) -> Rows {
        let garbage = self.stack.cells().filter(|(.., shape)| shape.is_none());
        Rows(garbage.fold(0, |rows, (row, ..)| rows | 1 << row))
    }

    /// What a cell holds: the letter of a shape, or G for garbage.
    pub fn letter(&self, row: usize, column: usize) -> Option<char> {
        Some(self.stack.get(row, column)?.map_or('G', Shape::letter))
    }

    /// How many rows are visible.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many rows have been cleared.
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// How many pieces have landed.
    pub fn placed(&self) -> usize {
        self.placed
    }

    /// The latest landing.
    pub fn last_landing(&self) -> Option<Landing> {
        self.last_landing
    }

    /// Whether a cell is inside the well and empty.
    pub(crate) fn is_free(&self, row: isize, column: isize) -> bool {
        (0..self.ceiling as isize).contains(&row)
            && (0..Well::COLUMNS as isize).contains(&column)
            && !self.stack.well().is_filled(row as usize, column as usize)
    }

    /// The piece with these cells, if all of them are free.
    pub(crate) fn fit(&self, shape: Shape, cells: [(isize, isize); 4]) -> Option<Piece> {
        let free = cells.iter().all(|(row, column)| self.is_free(*row, *column));
        free.then(|| Piece { shape, cells: cells.map(|(row, col)| (row as usize, col as usize)) })
    }

    /// How many rows a piece can fall.
    pub(crate) fn room_under(&self, piece: Piece) -> usize {
        let gap = |(row, column): (usize, usize)| {
            (0..row).rev().take_while(|row| !self.stack.well().is_filled(*row, column)).count()
        };
        piece.cells.map(gap).into_iter().fold(usize::MAX, usize::min)
    }

    /// Drops a piece as far as it goes, leaves it there, and takes out the rows that it fills.
    pub(crate) fn land(&mut self, now: Millis, piece: Piece) -> Landing {
        let dropped = self.room_under(piece);
        let piece = piece.lowered(dropped);
        for (row, column) in piece.cells {
            self.put(row, column, Some(piece.shape));
        }
        let cleared = self.stack.well().full_rows();
        self.stack.remove(cleared);
        self.lines += cleared.count();
        self.placed += 1;
        *self.last_landing.insert(Landing { time: now, piece, dropped, cleared })
    }

    /// Lifts the stack on to a new row of garbage.
    pub(crate) fn raise(&mut self, hole: usize) {
        self.stack.raise();
        for column in (0..Well::COLUMNS).filter(|column| *column != hole) {
            self.put(0, column, None);
        }
    }

    /// Fills an empty field from rows of letters, the floor's first.
    pub(crate) fn draw(&mut self, rows: &[[u8; Well::COLUMNS]]) {
        for (row, letters) in rows.iter().enumerate() {
            for (column, letter) in letters.iter().enumerate().filter(|(_, at)| **at != b'.') {
                self.put(row, column, Shape::from_letter(char::from(*letter)));
            }
        }
    }

    /// Fills a cell with a shape, or else with garbage.
    pub(crate) fn put(&mut self, row: usize, column: usize, shape: Option<Shape>) {
        self.stack.put(row, column, shape);
    }

    /// The fields of `replay --json` that every mode has.
    pub(crate) fn report(&self, falling: Option<Piece>) -> Fields {
        // Rows count down from the top visible one, so a cell above it has a negative row.
        let top = self.rows as isize - 1;
        let cells = falling.into_iter().flat_map(|piece| piece.cells);
        let mut piece: Vec<_> = cells.map(|(row, column)| (top - row as isize, column)).collect();
        piece.sort_unstable();
        vec![
            ("board", self.picture(None).lines().collect()),
            ("piece", json!(piece)),
            ("lines", json!(self.lines)),
            ("placed", json!(self.placed)),
        ]
    }

    /// The visible rows, with the falling piece in small letters.
    pub(crate) fn picture(&self, falling: Option<Piece>) -> String {
        let letter = |row, column| match falling {
            Some(piece) if piece.cells.contains(&(row, column)) => {
                piece.shape.letter().to_ascii_lowercase()
            }
            _ => self.letter(row, column).unwrap_or('.'),
        };
        let line = |row| (0..Well::COLUMNS).map(move |column| letter(row, column)).chain(['\n']);
        (0..self.rows).rev().flat_map(line).collect()
    }
}
