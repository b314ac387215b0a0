//! How much of each part a program has right.
//!
//! Each drop is judged from the program's own frame before it, so one slip costs one drop.

use squares_core::Well;
use squares_core::games::squares::{drop_square, landing_row, square_cells};

use crate::grading::tasks::squares::frame::Frame;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::part::{Part, PerPart};

/// How often a part was put to the test, and how often it held.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub right: usize,
    pub tried: usize,
}

impl Tally {
    pub const FULL: Self = Self { right: 1, tried: 1 };

    pub fn add(&mut self, is_right: bool) {
        self.right += usize::from(is_right);
        self.tried += 1;
    }

    pub fn is_full(self) -> bool {
        self.tried > 0 && self.right == self.tried
    }

    /// Makes sure that it shows a fault.
    pub fn spoil(&mut self) {
        if self.is_full() {
            self.add(false);
        }
    }

    /// The share of its marks that the part earns.
    pub fn credit(self, partial_credit: f64) -> f64 {
        let share = self.right as f64 / self.tried.max(1) as f64;
        if self.is_full() { 1.0 } else { partial_credit * share }
    }
}

/// Judges the frames of one run, and says whether every square had room in the program's own
/// well. Once one has not, a program may do anything.
pub fn judge(drops: &[u8], frames: &[Frame], tallies: &mut PerPart<Tally>) -> bool {
    let wells = std::iter::once(Well::default()).chain(frames.iter().map(|frame| frame.well));
    for (index, (before, column)) in wells.zip(drops).enumerate() {
        let Some(step) = Step::new(before, usize::from(*column)) else { return false };
        // A row that was left full has been counted against the drop that left it.
        if let Some(frame) = frames.get(index).filter(|_| before.full_rows().is_empty()) {
            step.judge(frame, |part, is_right| tallies[part as usize].add(is_right));
        }
    }
    true
}

/// The last of the parts that the last of these drops calls on.
pub fn deepest_part(drops: &[u8]) -> Option<Part> {
    let (last, earlier) = drops.split_last()?;
    let step = Step::new(drops::play(earlier)?, usize::from(*last))?;
    Some(match step.first {
        0 => Part::Falling,
        _ if step.after == step.cleared => Part::Clearing,
        _ => Part::Loosening,
    })
}

/// The stages of one drop, by the rules.
struct Step {
    before: Well,
    landed: Well,
    cleared: Well,
    after: Well,
    /// The rows that go at once, and in all.
    first: usize,
    count: usize,
}

impl Step {
    fn new(before: Well, column: usize) -> Option<Self> {
        let (mut landed, mut after) = (before, before);
        for (row, column) in square_cells(landing_row(&before, column)?, column) {
            landed.fill(row, column);
        }
        let (mut cleared, full) = (landed, landed.full_rows());
        cleared.remove(full);
        let count = drop_square(&mut after, column)?;
        Some(Self { before, landed, cleared, after, first: full.count(), count })
    }

    fn judge(&self, frame: &Frame, mut note: impl FnMut(Part, bool)) {
        let (shown, removed) = (frame.well, self.rows_removed(&frame.well));
        let is_settled = || loosened(shown) == shown;
        if self.first > 0 {
            let is_cleared = removed.is_some_and(|rows| (self.first..=self.count).contains(&rows));
            note(Part::Clearing, is_cleared);
            if is_cleared && (shown != self.after || self.after != self.cleared) {
                note(Part::Loosening, is_settled());
                note(Part::Loosening, shown == self.after);
            }
        } else if shown == self.landed {
            // A first square shows no stacking.
            if !self.before.is_empty() {
                note(Part::Falling, true);
            }
        } else if removed.is_some() && is_settled() && loosened(self.landed) != self.landed {
            note(Part::Loosening, false);
        } else {
            note(
                if frame.cleared > Some(0) && removed != Some(0) {
                    Part::Clearing
                } else {
                    Part::Falling
                },
                false,
            );
        }
        // The count is right if it tells what the program did.
        if let Some(removed) = removed.filter(|rows| *rows > 0 || frame.cleared != Some(0)) {
            let is = |count: usize| frame.cleared == Some(count as i64);
            note(Part::Count, is(removed) || is(self.count));
        }
    }

    /// How many rows have gone, if every column has lost the same number of cells.
    fn rows_removed(&self, shown: &Well) -> Option<usize> {
        let lost = |at| self.landed.column(at).count().checked_sub(shown.column(at).count());
        lost(0).filter(|first| (1..Well::COLUMNS).all(|at| lost(at) == Some(*first)))
    }
}

fn loosened(mut well: Well) -> Well {
    well.loosen();
    well
}
