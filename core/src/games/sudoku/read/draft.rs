//! A puzzle's cells as the file spells them, and the board that they make.

use std::borrow::Cow;

use super::cell::{self, Cell};
use super::{ReadOptions, Symbols};
use crate::games::sudoku::model::{Board, BoardError, Geometry, Progress, Shape};
use crate::games::sudoku::solve::with_boxes_turned;
use crate::text::TextError;

pub const SIZES: &str = "16, 36, 64, 81, 100, 144, 256 or 625 cells";
const MARKS_ADVICE: &str = "; if those are candidates, use --format marks with squares-cli";
const REGIONS_ADVICE: &str = "; if they are regions, put them after the cells on one line";

/// A puzzle in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// Its givens.
    pub givens: Board,
    /// What a player had done, if the file says.
    pub progress: Option<Box<Progress>>,
}

/// As many cells as a puzzle has.
pub struct Draft {
    pub cells: Vec<Cell>,
    pub side: usize,
    /// The line of each row, or of them all.
    pub lines: Vec<usize>,
    pub regions: Option<Vec<Cell>>,
}

impl Draft {
    pub fn new(lines: Vec<usize>, mut cells: Vec<Cell>, side: usize) -> Self {
        if let Some(mark) = unusual_blank(&cells, side) {
            cells.iter_mut().filter(|cell| **cell == mark).for_each(|cell| *cell = Cell::Empty);
        }
        Self { cells, side, lines, regions: None }
    }

    pub fn puzzle(&self, symbols: Symbols, options: &ReadOptions) -> Result<Puzzle, TextError> {
        let (line, cells) = (self.lines[0], self.with_candidates(options.names("marks")));
        let shape = if self.regions.is_some() { Shape::jigsaw } else { Shape::with_side };
        let shape = shape(self.side).expect("boxes fit it").with_diagonals(options.is_diagonal);
        let geometry = match &self.regions {
            Some(map) => Geometry::of_region_map(shape, map).map_err(|e| TextError::at(line, e))?,
            None => Geometry::regular(shape).expect("it has boxes"),
        };
        let digits = symbols.digits(&cells, self.side);
        let turned = with_boxes_turned(&geometry, &digits);
        let givens = turned.map_or_else(|| Board::new(geometry, digits), Ok);
        Ok(Puzzle { line, givens: givens.map_err(|e| self.fault(e))?, progress: progress(&cells) })
    }

    /// Up to 9x9, a number of several digits is candidates. One or two among empty cells are more
    /// likely slips.
    fn with_candidates(&self, is_named: bool) -> Cow<'_, [Cell]> {
        let marks = |cell: &Cell| match cell {
            Cell::Number(number @ 10..) if self.side <= 9 => cell::candidates(&number.to_string()),
            _ => None,
        };
        let is_played = |cell: &Cell| matches!(cell, Cell::Placed(_) | Cell::Marks(_));
        let count = self.cells.iter().filter(|it| marks(it).is_some() || is_played(it)).count();
        let is_sure = is_named || count > 2 || !self.cells.iter().any(Cell::is_blank);
        let read = |cell: &Cell| marks(cell).filter(|_| is_sure).map_or(cell.clone(), Cell::Marks);
        if count == 0 { Cow::from(&self.cells) } else { self.cells.iter().map(read).collect() }
    }

    /// A fault names its cell as the file spells it, and on its own line.
    fn fault(&self, mut error: BoardError) -> TextError {
        let (BoardError::Range { cell, value, .. }
        | BoardError::Clash { cells: [_, cell], value, .. }) = &mut error
        else {
            return TextError::at(self.lines[0], error.to_string());
        };
        let line = *self.lines.get(*cell / self.side).unwrap_or(&self.lines[0]);
        *value = self.cells[*cell].to_string();
        let advice = match self.cells[*cell] {
            Cell::Number(12..) if self.side <= 9 => MARKS_ADVICE,
            _ if cell::are_map(&self.cells) => REGIONS_ADVICE,
            _ => "",
        };
        TextError::at(line, format!("{error}{advice}"))
    }
}

/// The one sign or letter that stands for every empty cell, if none of the usual ones does.
fn unusual_blank(cells: &[Cell], side: usize) -> Option<Cell> {
    // In a large grid, 0 may be a digit.
    if cells.iter().any(|cell| cell.is_blank() && (side <= 9 || *cell != Cell::Number(0))) {
        return None;
    }
    let mut odd = Vec::from_iter(cells.iter().filter(|cell| match cell {
        Cell::Sign(sign) => *sign != char::REPLACEMENT_CHARACTER,
        _ => cell.is_letter(),
    }));
    odd.sort_unstable();
    let commonest = odd.chunk_by(|a, b| a == b).max_by_key(|run| run.len())?;
    // No digit stands more often than once a row.
    let is_sole = commonest.len() == odd.len() && odd.len() > 1 && side <= 9;
    (commonest.len() > side || is_sole).then(|| commonest[0].clone())
}

fn progress(cells: &[Cell]) -> Option<Box<Progress>> {
    let placed = |cell: &Cell| if let Cell::Placed(digit) = cell { *digit } else { 0 };
    let marks = |cell: &Cell| if let Cell::Marks(set) = cell { *set } else { 0 };
    let is_played = cells.iter().any(|cell| placed(cell) != 0 || marks(cell) != 0);
    let (placed, marks) = (cells.iter().map(placed), cells.iter().map(marks));
    is_played.then(|| Box::new(Progress { placed: placed.collect(), marks: marks.collect() }))
}

/// A cause, and the flag to give if `side` is a size that has to be asked for.
pub fn size_advice(cause: String, side: Option<usize>) -> String {
    let Some(shape) = side.and_then(Shape::with_side) else { return cause };
    format!("{cause}; if it is {shape}, use --size {} with squares-cli", shape.side())
}
