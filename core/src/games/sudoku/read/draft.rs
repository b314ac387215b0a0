//! A puzzle's cells as the file spells them, and the board that they make.

use std::cell::Cell as Counter;

use super::cell::Cell;
use super::cut::Row;
use super::{ReadOptions, Symbols, sizes};
use crate::games::sudoku::model::{Board, BoardError, Geometry, Progress, Shape};
use crate::text::TextError;

/// How often the solver may ask whether to stop while it tries boxes one way round.
const PATIENCE: u32 = 10_000;

/// A puzzle in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// Its givens.
    pub givens: Board,
    /// What a player had done, if the file says.
    pub(crate) progress: Option<Box<Progress>>,
}

/// As many cells as a puzzle has.
pub struct Draft {
    pub cells: Vec<Cell>,
    pub side: usize,
    /// The line of each row, or of them all.
    lines: Vec<usize>,
}

impl Draft {
    /// A puzzle on one line.
    pub fn of_line(
        line: usize,
        cells: Vec<Cell>,
        options: &ReadOptions,
    ) -> Result<Self, TextError> {
        let (count, side, sides) = (cells.len(), cells.len().isqrt(), sizes::COMMON);
        let cause = match options.side {
            Some(side) if side * side != count => BoardError::Count { side, count }.to_string(),
            None if side * side != count || !sides.contains(&side) => {
                let cause = format!("a puzzle has {} cells, not {count}", sizes::listed(sides, 2));
                options.advise_size(cause, if side * side == count { side } else { 0 })
            }
            _ => return Ok(Self { cells, side, lines: vec![line] }),
        };
        Err(TextError::at(line, cause))
    }

    /// A puzzle with a line for each row.
    pub fn of_rows(rows: &[&Row], side: usize) -> Result<Self, TextError> {
        if let Some(row) = rows.iter().find(|row| row.cells.len() != side) {
            let cause = format!("this row has {} cells, not {side}", row.cells.len());
            return Err(TextError::at(row.line, cause));
        }
        if rows.len() != side {
            return Err(TextError::at(rows[0].line, wrong_height(rows.len(), side)));
        }
        let cells = rows.iter().flat_map(|row| row.cells.iter().cloned()).collect();
        Ok(Self { cells, side, lines: rows.iter().map(|row| row.line).collect() })
    }

    /// The line on which it starts.
    pub fn line(&self) -> usize {
        self.lines[0]
    }

    /// The puzzle. A fault names its cells as the file spells them.
    pub fn entry(&self, symbols: Symbols) -> Result<Puzzle, TextError> {
        let line = self.line();
        let digits = symbols.digits(&self.cells, self.side);
        let Some(geometry) = Shape::with_side(self.side).and_then(Geometry::regular) else {
            return Err(TextError::at(line, format!("no box has {} cells", self.side)));
        };
        let puzzle = turned(&geometry, &digits).map_or_else(|| Board::new(geometry, digits), Ok);
        let puzzle = puzzle.map_err(|error| self.fault(error))?;
        Ok(Puzzle { line, givens: puzzle, progress: self.progress().map(Box::new) })
    }

    fn progress(&self) -> Option<Progress> {
        let placed = |cell: &Cell| if let Cell::Placed(digit) = cell { *digit } else { 0 };
        let marks = |cell: &Cell| if let Cell::Marks(set) = cell { *set } else { 0 };
        self.cells.iter().any(|cell| placed(cell) != 0 || marks(cell) != 0).then(|| Progress {
            placed: self.cells.iter().map(placed).collect(),
            marks: self.cells.iter().map(marks).collect(),
        })
    }

    fn fault(&self, mut error: BoardError) -> TextError {
        let (BoardError::Range { cell, value, .. }
        | BoardError::Clash { cells: [_, cell], value, .. }) = &mut error
        else {
            return TextError::at(self.lines[0], error.to_string());
        };
        let line = *self.lines.get(*cell / self.side).unwrap_or(&self.lines[0]);
        *value = self.cells[*cell].to_string();
        let may_be_marks = self.side <= 9 && matches!(self.cells[*cell], Cell::Number(12..));
        let cause = error.to_string();
        TextError::at(
            line,
            if may_be_marks {
                cause + "; if those are candidates, use --format marks with squares-cli"
            } else {
                cause
            },
        )
    }
}

pub fn wrong_height(rows: usize, side: usize) -> String {
    if rows < side {
        format!("this grid has {rows} of its {side} rows")
    } else {
        format!("this grid has {rows} rows, not {side}")
    }
}

/// Digits alone do not say which way round oblong boxes lie. They are taken as wider than tall,
/// unless the puzzle has one solution only the other way.
fn turned(usual: &Geometry, digits: &[u8]) -> Option<Board> {
    let [rows, columns] = usual.shape().boxes().filter(|[rows, columns]| rows != columns)?;
    let board = |geometry: Geometry| Board::new(geometry, digits.to_vec()).ok();
    let count = |board: &Board| {
        let asked = Counter::new(0);
        board
            .solutions(2, &|| asked.replace(asked.get() + 1) > PATIENCE)
            .ok()
            .map(|found| found.count)
    };
    let tall = board(Geometry::regular(Shape::boxed(columns, rows)?)?)?;
    let is_usual =
        board(usual.clone()).is_some_and(|wide| count(&wide).is_none_or(|count| count == 1));
    (!is_usual && count(&tall) == Some(1)).then_some(tall)
}
