//! Gathering what lines hold into puzzles: one result for each, however many rows it has.

use super::cell::{Cell, beyond_four, is_surely_four};
use super::cut::{self, Row};
use super::draft::{self, Draft, Puzzle};
use super::formats::Line;
use super::queue::{Found, Queue};
use super::{ReadOptions, sizes};

/// The most rows that may wait to be understood: whole grids at every common size.
const MAX_ROWS: usize = 3600;

/// A finished grid, which a row too many would yet spoil.
struct Latest {
    found: Found,
    side: usize,
    /// The line on which that row would stand.
    next_line: usize,
}

pub struct Gatherer {
    options: ReadOptions,
    /// Whether the file has a puzzle a line, so that a short line is more likely cut than a row.
    pub expects_lines: bool,
    /// The rows since the last title or finished grid.
    rows: Vec<Row>,
    is_after_gap: bool,
    /// How many rows the last grid lacked. They may follow, if a damaged row passed for a title.
    owed: usize,
    latest: Option<Latest>,
    pub queue: Queue,
}

impl Gatherer {
    pub fn new(options: ReadOptions) -> Self {
        let (rows, queue) = (Vec::new(), Queue::new(options));
        Self {
            options,
            expects_lines: false,
            rows,
            is_after_gap: false,
            owed: 0,
            latest: None,
            queue,
        }
    }

    pub fn push(&mut self, line: usize, holds: Line) {
        let row = |cells, is_blank| Row { line, cells, is_blank, is_after_gap: false };
        match holds {
            Line::Gap => self.gap(),
            Line::Rule => {}
            Line::Title => self.end(),
            Line::Blank(width) if self.may_be_row(width) => {
                self.row(row(vec![Cell::Blank; width], true))
            }
            Line::Blank(_) => {}
            Line::Row(cells) if self.options.side != Some(4) || cells.len() <= 10 => {
                self.row(row(cells, false))
            }
            Line::Whole(cells) if self.is_two_rows(cells.len()) => self.row(row(cells, false)),
            Line::Row(cells) | Line::Whole(cells) => {
                self.add(Draft::of_line(line, cells, &self.options).into())
            }
            Line::Board(puzzle) => self.add(match self.options.side {
                Some(side) if side != puzzle.shape().side() => Found::fault(
                    line,
                    format!("this puzzle is {}, not {side}x{side}", puzzle.shape()),
                ),
                _ => Found::Done(Ok(Puzzle { line, givens: puzzle, progress: None })),
            }),
            Line::Fault(cause) => self.add(Found::fault(line, cause)),
            Line::Many(lines) => lines.into_iter().for_each(|holds| self.push(line, holds)),
        }
    }

    /// Adds a puzzle that took one line.
    pub fn add(&mut self, found: Found) {
        self.close();
        self.owed = 0;
        self.release();
        self.queue.push(found);
    }

    /// Gives up the last grid, unless a row that may be one too many has already come.
    pub fn pause(&mut self) {
        let is_followed =
            |latest: &Latest| self.rows.first().is_some_and(|row| row.line <= latest.next_line);
        if !self.latest.as_ref().is_some_and(is_followed) {
            self.release();
        }
    }

    /// Gives up all that waits, as the file has ended.
    pub fn finish(&mut self) {
        self.end();
        self.release();
        self.queue.finish();
    }

    /// Stops waiting for a row too many.
    fn release(&mut self) {
        if let Some(latest) = self.latest.take() {
            self.owed = 0;
            self.queue.push(latest.found);
        }
    }

    /// Whether so many cells are rows that have lost the line end between them.
    fn is_two_rows(&self, width: usize) -> bool {
        !self.expects_lines && width <= 50 && width != 36
    }

    /// Whether a line of so many dashes or separators could be a row here.
    fn may_be_row(&self, width: usize) -> bool {
        let is_side = sizes::COMMON.contains(&width) || self.options.side == Some(width);
        let last = self.rows.iter().rfind(|row| !row.is_blank);
        sizes::SQUARE.contains(&width)
            || (is_side && last.is_none_or(|row| row.cells.len() == width))
    }

    fn row(&mut self, mut row: Row) {
        let width = row.cells.len();
        let may_be_four = |row: &Row| beyond_four(&row.cells) <= 1;
        if self.options.side.is_none()
            && is_surely_four(&row.cells)
            && (self.is_after_few_lines() || self.rows.iter().all(may_be_four))
        {
            self.rows.push(row);
            return self.close_as_lines();
        }
        // A number as a title is no row of the grid below it, and nor is a rule above it.
        if matches!(&self.rows[..], [only] if only.is_number_beside(width) && !self.is_cut_line(only))
        {
            self.rows.clear();
        } else if !row.is_blank && self.rows.iter().all(|row| row.is_blank) {
            self.rows
                .retain(|row| row.cells.len() == width || sizes::SQUARE.contains(&row.cells.len()));
        }
        row.is_after_gap = std::mem::take(&mut self.is_after_gap) && !self.rows.is_empty();
        if self.rows.len() >= if row.is_blank || row.is_after_gap { MAX_ROWS } else { 2 * MAX_ROWS }
        {
            self.close();
        }
        self.rows.push(row);
        let is_clear = || self.rows.iter().all(|row| !row.is_blank && !row.is_after_gap);
        let count = self.rows.len();
        if count <= 25 && self.owed == 0 && self.side() == Some(count) && is_clear() {
            self.close();
        }
    }

    /// Whether the rows so far may be damaged puzzles of one line each, and no 9x9 grid's start.
    fn is_after_few_lines(&self) -> bool {
        self.rows.len() < 3
            && (self.expects_lines || self.rows.iter().all(|row| row.cells.len() != 9))
    }

    /// An empty line, which may part two grids or only two bands.
    fn gap(&mut self) {
        if !std::mem::replace(&mut self.is_after_gap, true) {
            self.close_if_whole();
        }
    }

    /// A title or the file's end, which no grid runs across.
    fn end(&mut self) {
        self.close_if_whole();
        self.close();
    }

    /// Closes the rows if they make one grid, or if those since the last gap do.
    fn close_if_whole(&mut self) {
        let Some(side) = self.side() else { return };
        let start = self.rows.iter().rposition(|row| row.is_after_gap).unwrap_or(0);
        if self.rows.len() - start == side {
            let last = self.rows.split_off(start);
            self.close();
            self.rows = last;
            self.close();
        } else if self.rows.len() == side && self.rows.iter().all(|row| !row.is_blank) {
            self.close();
        }
    }

    /// The side of the grid that the rows belong to: the commonest width that a grid can have.
    fn side(&self) -> Option<usize> {
        let votes = |side: &usize| {
            let fitting = self.rows.iter().take(50).filter(|row| row.cells.len() == *side);
            fitting.map(|row| if row.is_blank { 1 } else { 100 }).sum::<usize>()
        };
        let sides = sizes::COMMON.iter().copied().filter(|side| votes(side) > 0);
        self.options.side.or_else(|| sides.max_by_key(votes))
    }

    /// Makes what can be made of the rows, as no more will join them.
    fn close(&mut self) {
        if self.rows.is_empty() {
            return;
        }
        let side = self.side();
        self.rows.retain(|row| !row.is_blank || Some(row.cells.len()) == side);
        if let Some(side) =
            side.filter(|side| self.rows.len() > *side && self.rows.len() % side == 1)
        {
            self.rows.pop_if(|last| last.is_number_beside(side));
        }
        let (count, owed) = (self.rows.len(), std::mem::take(&mut self.owed));
        let fitting = self.rows.iter().filter(|row| Some(row.cells.len()) == side).count();
        let may_be_fours =
            self.rows.iter().all(|row| beyond_four(&row.cells) <= 1 && !row.is_blank);
        if (self.expects_lines && (count < 4 || 2 * fitting <= count))
            || (self.options.side.is_none() && side == Some(16) && count != 16 && may_be_fours)
        {
            return self.close_as_lines();
        }
        let rows = std::mem::take(&mut self.rows);
        let Some(side) = side else { return self.odd_rows(&rows) };
        let rest_of_last = cut::surplus(&rows, side).filter(|rest| *rest <= owed).unwrap_or(0);
        if rest_of_last > 0 {
            self.spoil_latest(rows[0].line, "a line of words stands among this grid's rows");
        }
        for grid in cut::into_grids(&rows[rest_of_last..], side) {
            match grid {
                Ok(rows) => self.grid(&rows, side),
                Err(error) => self.follow(Found::Done(Err(error))),
            }
        }
    }

    /// Rows of a width that no grid has. A lone number is a title or a count.
    fn odd_rows(&mut self, rows: &[Row]) {
        let Some(row) = rows.first().filter(|row| rows.len() > 1 || row.cells.len() > 5) else {
            return;
        };
        let (width, sides) = (row.cells.len(), sizes::COMMON);
        let (row_has, puzzle_has) = (sizes::listed(sides, 1), sizes::listed(sides, 2));
        let cause = format!("{width} cells, but a row has {row_has} and a puzzle {puzzle_has}");
        self.follow(Found::fault(row.line, self.options.advise_size(cause, width)));
    }

    /// Whether a short line among puzzles is the start of one, and no number as a title.
    fn is_cut_line(&self, row: &Row) -> bool {
        let is_number = row.cells.iter().all(|cell| matches!(cell, Cell::Number(_)))
            && !row.cells[0].may_be_empty();
        let blanks = row.cells.iter().filter(|cell| cell.may_be_empty()).count();
        self.expects_lines && !row.is_blank && !is_number && (2..row.cells.len()).contains(&blanks)
    }

    fn close_as_lines(&mut self) {
        for row in std::mem::take(&mut self.rows) {
            if !row.is_blank && (row.cells.len() > 5 || self.is_cut_line(&row)) {
                self.follow(Draft::of_line(row.line, row.cells, &self.options).into());
            }
        }
    }

    /// A puzzle with a line for each row.
    fn grid(&mut self, rows: &[&Row], side: usize) {
        let (line, count) = (rows[0].line, rows.len());
        let is_surplus = |latest: &Latest| {
            let are_rows = !rows[0].is_blank && rows.iter().all(|row| row.cells.len() == side);
            latest.side == side && line <= latest.next_line && count <= side / 3 && are_rows
        };
        if self.latest.as_ref().is_some_and(is_surplus) {
            // It may have been read from the wrong row on.
            return self.spoil_latest(line, &draft::wrong_height(side + count, side));
        }
        let found = Draft::of_rows(rows, side).into();
        match rows {
            [.., before, last] if count == side => {
                self.release();
                self.latest = Some(Latest {
                    found,
                    side,
                    next_line: last.line + (last.line - before.line).max(1),
                });
            }
            _ => self.follow(found),
        }
        self.owed = side.saturating_sub(rows.iter().filter(|row| !row.is_blank).count());
    }

    /// Rows that turn out to belong to the last grid make it faulty, unless it is so already.
    fn spoil_latest(&mut self, line: usize, cause: &str) {
        if let Some(Latest { found: found @ Found::Draft(_), .. }) = &mut self.latest {
            *found = Found::fault(line, cause);
        }
        self.release();
    }

    fn follow(&mut self, found: Found) {
        self.release();
        self.queue.push(found);
    }
}
