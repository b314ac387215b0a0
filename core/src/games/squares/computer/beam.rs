//! A beam search over runs of drops. What a run is worth is for a [`Judge`] to say.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use crate::basics::Rng;
use crate::blocks::Well;
use crate::games::squares::rules::FIRST_COLUMN;

/// The worth of a well with no room for the next square.
pub(super) const LOST: i32 = -1_000_000;

/// A run of drops.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    pub well: Well,
    pub first_column: usize,
    pub length: usize,
    /// The loose cells that its cascades send or ward off.
    pub attack: usize,
    /// The worth of its cascades.
    pub gained: i32,
    /// That, and the promise of its well.
    pub worth: i32,
}

impl Line {
    /// Counts a drop and its cascade. Later ones count for less, or they would be put off for ever.
    pub fn gain(&mut self, worth: i32) {
        self.gained += worth * (32 - self.length as i32) / 32;
        self.length += 1;
    }
}

pub(super) trait Judge {
    /// Where the line's next square can go.
    fn columns(&self, line: &Line) -> Range<usize>;

    /// The line with one more drop, if that has room.
    fn then(&self, line: Line, column: usize) -> Option<Line>;
}

/// How far and how widely to look ahead. The work is at most nine wells for each of
/// `depth * width`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub depth: usize,
    pub width: usize,
}

impl Beam {
    /// The best of `columns`, which must all have room. Chance decides between equals.
    pub fn best_column(
        self,
        judge: &impl Judge,
        well: &Well,
        columns: RangeInclusive<usize>,
        rng: &mut Rng,
    ) -> usize {
        let start = |first_column| Line { well: *well, first_column, ..Line::default() };
        let mut lines: Vec<_> =
            columns.filter_map(|column| judge.then(start(column), column)).collect();
        rng.shuffle(&mut lines);
        self.best_line(judge, lines).map_or(FIRST_COLUMN, |line| line.first_column)
    }

    /// The best that comes of these lines, which have one drop each.
    pub fn best_line(self, judge: &impl Judge, mut lines: Vec<Line>) -> Option<Line> {
        lines.sort_by_key(|line| Reverse(line.worth));
        for _ in 1..self.depth {
            let longer = self.extend(judge, &lines);
            if longer.is_empty() {
                break;
            }
            lines = longer;
        }
        lines.first().copied()
    }

    /// The best lines that are one drop longer, best first and no two with the same well.
    fn extend(self, judge: &impl Judge, lines: &[Line]) -> Vec<Line> {
        let mut best: Vec<Line> = Vec::with_capacity(self.width + 1);
        for line in lines {
            for next in judge.columns(line).filter_map(|column| judge.then(*line, column)) {
                let place = best.partition_point(|other| other.worth >= next.worth);
                let mut equals = best[..place].iter().rev().take_while(|at| at.worth == next.worth);
                if place < self.width && equals.all(|other| other.well != next.well) {
                    best.insert(place, next);
                    best.truncate(self.width);
                }
            }
        }
        best
    }
}
