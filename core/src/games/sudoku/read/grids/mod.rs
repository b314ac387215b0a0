//! Gathering rows into grids: one result for each, however many rows it has.
//!
//! Rows are a grid if they are set apart, by more than stands between any two of them, and make a
//! square. Whatever waits before such a grid is packed close or damaged, and is cut by counting.

mod margins;
mod row;
mod square;

use super::ReadOptions;
use super::cell::{self, COMMON_SIDES, Cell};
use super::draft::{Draft, size_advice};
use super::item::Filler;
use super::results::{Results, is_half_of_killer};
use row::{Row, strength, usual_side};

/// No more fillers are kept between two rows.
const MAX_FILLERS: usize = 32;

#[derive(Default)]
pub struct Grids {
    pub results: Results,
    options: ReadOptions,
    /// The rows that are in no grid yet.
    rows: Vec<Row>,
    /// What has followed the latest row.
    after: Vec<Filler>,
    /// Whether the file began with a number, so that later ones are titles too.
    is_numbered: Option<bool>,
}

impl Grids {
    pub fn new(options: ReadOptions) -> Self {
        let mut grids = Self { options, after: vec![Filler::End], ..Self::default() };
        grids.results.options = options;
        grids
    }

    pub fn number(&mut self, line: usize, cells: Vec<Cell>) {
        let is_title = *self.is_numbered.get_or_insert(!self.options.names("sheet"));
        if is_title { self.filler(Filler::Title) } else { self.row(line, cells) }
    }

    pub fn row(&mut self, line: usize, cells: Vec<Cell>) {
        let (mut row, options) = (Row { line, cells, before: Vec::new() }, self.options);
        let is_four = match options.side {
            Some(side) => side == 4 && row.cells.len() > 10,
            None => row.is_surely_four() && !self.rows.iter().any(Row::is_surely_of_sixteen),
        };
        if is_four {
            return self.end().add_line(line, row.cells, None);
        }
        self.is_numbered.get_or_insert(false);
        row.before = std::mem::take(&mut self.after);
        self.rows.push(row);
        let side = usual_side(&self.rows, &options);
        if let Some(rows) = self.rows.get(1..reach(side)) {
            // A stronger break may have a grid that is set apart after it, which has yet to end.
            let due = strength(&rows[side - 1].before);
            if rows.iter().all(|row| strength(&row.before) <= due) || self.rows.len() > 3 * side {
                self.cut_first(&[]);
            }
        }
    }

    pub fn filler(&mut self, filler: Filler) {
        self.after.truncate(MAX_FILLERS);
        self.after.push(filler);
        for start in (0..self.rows.len()).rev() {
            if let Some(draft) = square::set_apart(&self.rows, start, &self.after, &self.options) {
                let grid = self.rows.split_off(start);
                self.flush(&grid[0].before);
                return self.results.add_draft(draft);
            }
        }
        let has = |filler| self.after.contains(&filler);
        if has(Filler::End) || (has(Filler::Title) && has(Filler::Gap)) {
            self.flush(&self.after.clone());
        }
    }

    /// Ends the rows, and gives the results for what follows them.
    pub fn end(&mut self) -> &mut Results {
        self.is_numbered.get_or_insert(false);
        if !matches!(self.after.last(), Some(Filler::End)) {
            self.filler(Filler::End);
        }
        &mut self.results
    }

    /// Gives what the rows so far make, without waiting to see whether one too many follows.
    pub fn stop_waiting(&mut self) {
        let is_line = matches!(&self.rows[..], [row] if row.cells.len() > 26 || row.may_be_four());
        if is_line || square::of(&self.rows, &[], &self.options).is_some() {
            self.end();
        }
    }

    fn flush(&mut self, after: &[Filler]) {
        while !self.rows.is_empty() {
            self.cut_first(after);
        }
    }

    /// Gives the first grid. It ends at the break that is nearest to its due length, or else there.
    fn cut_first(&mut self, after: &[Filler]) {
        let Self { results, options, rows, .. } = self;
        let side = usual_side(rows, options);
        // Rows of another width are not the spare rows of a whole grid.
        let is_whole = rows.iter().take_while(|row| row.cells.len() == side).count() == side;
        let is_break = |at: &usize| is_whole || rows.get(*at).is_none_or(Row::is_parted);
        let breaks = (1..reach(side)).take(rows.len()).filter(is_break);
        let length = breaks.min_by_key(|at| at.abs_diff(side)).unwrap_or(side);
        let grid = Vec::from_iter(rows.drain(..length));
        let after = rows.first().map_or(after, |next| &next.before);
        if let Some(draft) = square::of(&grid, after, options) {
            results.add_draft(draft);
        } else if row::are_lines(&grid) {
            // A count of 1000 looks like a row of a 4x4 grid.
            let is_count = |row: &Row| row.line == 1 && row.cells[1..] == cell::of_chars("000");
            for row in grid.into_iter().filter(|row| !row.is_heading() && !is_count(row)) {
                results.add_line(row.line, row.cells, None);
            }
        } else {
            let cells = Vec::from_iter(grid.iter().flat_map(|row| row.cells.clone()));
            let fault = square::fault(&grid, after, side, options);
            let is_half = is_half_of_killer(&cells, side);
            if is_half { results.add_half(Err(fault)) } else { results.add(Err(fault)) }
        }
    }
}

/// So many rows are more than a grid with some to spare: the next one has begun.
fn reach(side: usize) -> usize {
    side + (side / 3).max(2)
}
