//! The rows that come up from below: those that wait in a round, and the seam of a dig.

use std::collections::VecDeque;

use crate::basics::{Millis, Rng};
use crate::blocks::Well;
use crate::engine::Setup;

/// The least time for which lines are announced.
const WARNING: Millis = 500;
/// The most lines that rise at one lock.
pub const MOST_AT_ONCE: usize = 8;
/// The rows of garbage in a dig's well after a lock that clears nothing, and during a combo.
const DIG_ROWS: usize = 9;
const DIG_ROWS_IN_COMBO: usize = 4;

/// The columns of the holes. No hole is under the one before it.
#[derive(Clone, Debug)]
struct Holes {
    rng: Rng,
    last: Option<usize>,
}

impl Holes {
    fn next(&mut self) -> usize {
        let column = match self.last {
            Some(last) => (last + 1 + self.rng.below(Well::COLUMNS - 1)) % Well::COLUMNS,
            None => self.rng.below(Well::COLUMNS),
        };
        *self.last.insert(column)
    }
}

/// Lines with one hole column, on their way to a well.
#[derive(Clone, Copy, Debug)]
struct Batch {
    lines: usize,
    hole: usize,
    /// They rise at the first lock that clears nothing at this time or later.
    due: Millis,
}

/// The garbage that is yet to come to one well.
#[derive(Clone, Debug)]
pub struct Garbage {
    holes: Holes,
    /// The oldest first.
    pending: VecDeque<Batch>,
    /// The rows of a dig that are still below the floor.
    buried: usize,
}

impl Garbage {
    pub fn new(setup: &Setup, buried: usize) -> Self {
        let holes = Holes { rng: Rng::stream(setup.seed, 1), last: None };
        Self { holes, pending: VecDeque::new(), buried }
    }

    pub fn buried(&self) -> usize {
        self.buried
    }

    /// How many pending lines could rise by this time.
    pub fn pending_by(&self, time: Millis) -> usize {
        self.pending.iter().filter(|batch| batch.due <= time).map(|batch| batch.lines).sum()
    }

    pub fn announce(&mut self, now: Millis, lines: usize) {
        self.pending.push_back(Batch { lines, hole: self.holes.next(), due: now + WARNING });
    }

    /// Spends an attack on the pending lines, oldest first, and returns what is left of it.
    pub fn cancel(&mut self, attack: usize) -> usize {
        attack - (0..attack).map_while(|_| self.take_line(Millis::MAX)).count()
    }

    /// The holes of the rows that rise after a lock, when `in_well` rows of garbage are left.
    pub fn rise(&mut self, now: Millis, cleared: bool, in_well: usize) -> Vec<usize> {
        let (most, depth) = if cleared { (0, DIG_ROWS_IN_COMBO) } else { (MOST_AT_ONCE, DIG_ROWS) };
        let mut holes = Vec::from_iter((0..most).map_while(|_| self.take_line(now)));
        let unearthed = depth.saturating_sub(in_well).min(self.buried);
        self.buried -= unearthed;
        holes.extend((0..unearthed).map(|_| self.holes.next()));
        holes
    }

    /// The hole of the oldest pending line, if that is due by this time.
    fn take_line(&mut self, time: Millis) -> Option<usize> {
        let batch = self.pending.front_mut().filter(|batch| batch.due <= time)?;
        let hole = batch.hole;
        batch.lines -= 1;
        if batch.lines == 0 {
            self.pending.pop_front();
        }
        Some(hole)
    }
}
