//! One player's well, with the square that falls in it.

use super::cascade::Cascade;
use super::rule::{LAST_COLUMN, ROWS, drop_square, landing_row, square_cells};
use crate::pace::{Pace, Rate};
use crate::{Millis, Progress, Stack};

const FIRST_COLUMN: usize = 4;
/// A square never lands before this step, so that it can be steered at the very top.
const LEAST_STEPS: u32 = 4;
const SQUARES_A_LEVEL: usize = 20;
const HURRY: u64 = 20;

/// A landed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Which square it came with, counted from 0; the window colours by it.
    pub square: usize,
}

/// The falling square.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    /// The row of its lower cells, counted from the floor.
    pub row: usize,
    /// The column of its left cells.
    pub column: usize,
    steps: u32,
}

#[derive(Clone, Debug)]
enum Phase {
    Falling(Square),
    Clearing(Cascade),
    /// Between the squares of a drop file.
    Waiting,
    Full,
}

/// Where the squares come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feed {
    /// Each appears in the middle as soon as the last is done.
    Endless,
    /// Each waits for [`Board::release_at`].
    OnRequest,
}

/// One player's well.
#[derive(Clone, Debug)]
pub struct Board {
    stack: Stack<Cell>,
    phase: Phase,
    feed: Feed,
    pace: Pace,
    speed: u32,
    hurrying: bool,
    drops: Vec<u8>,
    score: u64,
    rows: usize,
}

impl Board {
    pub(super) fn new(speed: u32, feed: Feed) -> Self {
        let mut board = Self {
            stack: Stack::default(),
            phase: Phase::Waiting,
            feed,
            pace: Pace::start(0, fall_rate(speed, 1)),
            speed,
            hurrying: false,
            drops: Vec::new(),
            score: 0,
            rows: 0,
        };
        board.next_square();
        board
    }

    /// The landed cells. A cascade has already happened here while it is still being shown.
    pub fn stack(&self) -> &Stack<Cell> {
        &self.stack
    }

    /// The falling square.
    pub fn square(&self) -> Option<Square> {
        if let Phase::Falling(square) = self.phase { Some(square) } else { None }
    }

    /// How far the square has come towards the row below.
    pub fn fall_progress(&self, now: Millis) -> Progress {
        let falling = self.square().is_some_and(|square| self.fits(square.row, square.column, 1));
        if falling { self.pace.progress(now) } else { Progress::NONE }
    }

    /// The row where the square would land, and how many rows that would clear.
    pub fn ghost(&self) -> Option<(usize, usize)> {
        let (column, mut well) = (self.square()?.column, *self.stack.well());
        Some((landing_row(&well, column)?, drop_square(&mut well, column)?))
    }

    /// The clear that is being shown.
    pub fn cascade(&self) -> Option<&Cascade> {
        if let Phase::Clearing(cascade) = &self.phase { Some(cascade) } else { None }
    }

    /// The column of each landed square.
    pub fn drops(&self) -> &[u8] {
        &self.drops
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The rows cleared so far.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The level, from 1.
    pub fn level(&self) -> usize {
        self.drops.len() / SQUARES_A_LEVEL + 1
    }

    pub(super) fn is_full(&self) -> bool {
        matches!(self.phase, Phase::Full)
    }

    /// Whether a straight drop at `column` passes `clearance` rows under `row`.
    fn fits(&self, row: usize, column: usize, clearance: usize) -> bool {
        column <= LAST_COLUMN
            && landing_row(self.stack.well(), column).is_some_and(|low| low + clearance <= row)
    }

    /// Moves the square to `column`, unless the way there is blocked.
    pub(super) fn steer_to(&mut self, column: usize) -> bool {
        let Some(square) = self.square() else { return false };
        let mut way = square.column.min(column)..=square.column.max(column);
        let open = way.all(|column| self.fits(square.row, column, 0));
        if open {
            self.phase = Phase::Falling(Square { column, ..square });
        }
        open
    }

    pub(super) fn steer_by(&mut self, columns: isize) -> bool {
        let target = self.square().and_then(|square| square.column.checked_add_signed(columns));
        target.is_some_and(|column| self.steer_to(column))
    }

    pub(super) fn hurry(&mut self, now: Millis, hurrying: bool) {
        self.hurrying = hurrying;
        self.pace.set_rate(now, self.rate());
    }

    /// Lands the square on its ghost.
    pub(super) fn drop(&mut self, now: Millis) -> bool {
        let (Some(square), Some((row, _))) = (self.square(), self.ghost()) else { return false };
        self.land(now, row, square.column);
        self.pace = Pace::start(now, self.rate());
        true
    }

    /// Lets a square go from the top of `column`, with no steering.
    pub(super) fn release_at(&mut self, now: Millis, column: usize) -> bool {
        let waiting = matches!(self.phase, Phase::Waiting);
        if waiting {
            self.appear(column);
            self.pace = Pace::start(now, self.rate());
        }
        waiting
    }

    pub(super) fn next_change(&self) -> Option<Millis> {
        match &self.phase {
            Phase::Falling(_) => Some(self.pace.due()),
            Phase::Clearing(cascade) => Some(cascade.end()),
            Phase::Waiting | Phase::Full => None,
        }
    }

    pub(super) fn tick(&mut self, now: Millis) {
        let Some(mut square) = self.square() else {
            self.pace = Pace::start(now, self.rate());
            return self.next_square();
        };
        self.pace.step();
        square.steps += 1;
        if self.fits(square.row, square.column, 1) {
            square.row -= 1;
        } else if square.steps >= LEAST_STEPS {
            self.land(now, square.row, square.column);
            return self.pace.set_rate(now, self.rate());
        }
        self.phase = Phase::Falling(square);
    }

    fn land(&mut self, now: Millis, row: usize, column: usize) {
        for (row, column) in square_cells(row, column) {
            self.stack.put(row, column, Cell { square: self.drops.len() });
        }
        let level = self.level();
        self.drops.push(column as u8);
        let Some(cascade) = Cascade::run(&mut self.stack, now) else { return self.next_square() };
        let rows = cascade.rows();
        self.rows += rows;
        self.score += (100 * rows * rows * level) as u64;
        self.phase = Phase::Clearing(cascade);
    }

    fn next_square(&mut self) {
        match self.feed {
            Feed::Endless => self.appear(FIRST_COLUMN),
            Feed::OnRequest => self.phase = Phase::Waiting,
        }
    }

    fn appear(&mut self, column: usize) {
        let square = Square { row: ROWS - 2, column, steps: 0 };
        let fits = self.fits(square.row, column, 0);
        self.phase = if fits { Phase::Falling(square) } else { Phase::Full };
    }

    fn rate(&self) -> Rate {
        let (level, hurrying) = match self.feed {
            Feed::Endless => (self.level(), self.hurrying),
            Feed::OnRequest => (1, true),
        };
        let rate = fall_rate(self.speed, level);
        Rate { steps: rate.steps * if hurrying { HURRY } else { 1 }, ..rate }
    }
}

/// SPEED/2 rows a second, a fifth more with each level, up to four times that.
fn fall_rate(speed: u32, level: usize) -> Rate {
    let (faster, slower) = match level as u32 - 1 {
        rises @ 0..=7 => (6_u64.pow(rises), 5_u64.pow(rises)),
        _ => (4, 1),
    };
    Rate { steps: u64::from(speed) * faster, millis: 2000 * slower }
}
