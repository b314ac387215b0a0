//! A row that waits for its grid.

use super::{COMMON_SIDES, Cell, Filler, ReadOptions};
use crate::games::sudoku::model::Shape;

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    /// What stands between it and the row before.
    pub before: Vec<Filler>,
}

impl Row {
    /// Whether more than drawn lines stand before it.
    pub fn is_parted(&self) -> bool {
        self.before.iter().any(|filler| match filler {
            Filler::Blank(cells) => cells[0] == Cell::Empty,
            filler => *filler != Filler::Rule,
        })
    }

    /// Whether it may only name the columns.
    pub fn is_heading(&self) -> bool {
        counts_up(self.cells.iter().filter(|cell| **cell != Cell::Empty))
    }

    /// Sixteen cells are a row of a 16x16 grid, or a whole 4x4 one.
    pub fn may_be_four(&self) -> bool {
        self.cells.len() == 16 && self.cells.iter().all(|cell| cell.least_side() <= 4)
    }

    /// Only the latter has a digit twice.
    pub fn is_surely_four(&self) -> bool {
        let cells = &self.cells;
        let repeats = |at: usize| !cells[at].is_blank() && cells[..at].contains(&cells[at]);
        self.may_be_four() && (0..16).any(repeats)
    }

    /// One higher digit may be a slip.
    pub fn is_surely_of_sixteen(&self) -> bool {
        self.cells.len() == 16 && self.cells.iter().filter(|c| c.least_side() > 4).count() > 1
    }
}

/// How firmly some fillers part two rows: the end, a title, the empty lines, then all lines.
pub fn strength(fillers: &[Filler]) -> (bool, bool, usize, usize) {
    let gaps = fillers.iter().filter(|filler| **filler == Filler::Gap).count();
    (fillers.contains(&Filler::End), fillers.contains(&Filler::Title), gaps, fillers.len())
}

/// Whether rows that are no grid stand each for itself: 4x4 puzzles, or the starts of others.
pub fn are_lines(rows: &[Row]) -> bool {
    let is_grid_row = |row: &Row| row.cells.len() == 9 || row.cells.contains(&Cell::Empty);
    let has_side = |row: &Row| COMMON_SIDES.contains(&row.cells.len());
    match rows {
        [only] => only.is_heading() || !is_grid_row(only),
        _ if rows.iter().any(Row::may_be_four) => !rows.iter().any(Row::is_surely_of_sixteen),
        _ => rows.len() < 4 && !rows.iter().any(|row| is_grid_row(row) || has_side(row)),
    }
}

/// Whether rows are a sheet's that all leave off their last empty fields. If only some do, those
/// may have been cut short.
pub fn are_trimmed(rows: &[Row]) -> bool {
    let mut blanks = rows.iter().flat_map(|row| &row.cells).filter(|c| c.is_blank()).peekable();
    rows.iter().all(|row| row.cells.last() != Some(&Cell::Empty))
        && blanks.peek().is_some()
        && blanks.all(|cell| *cell == Cell::Empty)
}

/// The width of the middle one of some rows, from the narrowest to the widest.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths = Vec::from_iter(rows.iter().map(|row| row.cells.len()));
    *widths.select_nth_unstable(rows.len() / 2).1
}

/// The side that the first of some rows are most likely meant for, if they are no whole grid.
pub fn usual_side(rows: &[Row], options: &ReadOptions) -> usize {
    let rows = &rows[..rows.len().min(9)];
    let (width, widest) = (usual_width(rows), rows.iter().fold(0, |w, row| row.cells.len().max(w)));
    let padded = rows.iter().filter(|row| row.cells.last() == Some(&Cell::Empty)).count();
    let has_margin =
        || padded == rows.len() || counts_up(rows.iter().flat_map(|r| r.cells.first()));
    // One row of a trimmed sheet may have been cut after a comma.
    let is_ragged = are_trimmed(rows) || (padded == 1 && width < widest);
    options.side.unwrap_or_else(|| match width {
        _ if is_ragged => [9, 12, 16].into_iter().find(|n| *n >= widest).unwrap_or(25),
        ..4 => 9,
        _ if width != 9 && COMMON_SIDES.contains(&(width - 1)) && has_margin() => width - 1,
        _ if width < 9 || Shape::with_side(width).is_some() => width,
        _ => [25, 16, 12].into_iter().find(|side| *side < width).unwrap_or(9),
    })
}

/// Whether cells count up from 0, 1 or A, as labels do. Some who count in letters leave out I.
pub fn counts_up<'a>(cells: impl Iterator<Item = &'a Cell>) -> bool {
    let is_label = |cell: &Cell| matches!(cell, Cell::Number(_) | Cell::Letter(_));
    let numbers = Vec::from_iter(cells.map(|cell| is_label(cell).then(|| cell.least_side())));
    let follows = |it: &[_]| matches!(*it, [Some(a), Some(b)] if b == a + 1 || (a, b) == (8, 10));
    numbers.len() > 3 && numbers[0] <= Some(1) && numbers.windows(2).all(follows)
}
