//! How much of each part a program has right.
//!
//! Each drop is judged from the program's own frame before it, so one slip costs one drop.

use squares_core::Well;
use squares_core::games::squares::{ROWS, drop_square, landing_row, square_cells};

use crate::grading::tasks::squares::frame::{Frame, cells};
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::part::{Part, PerPart};
use crate::grading::tasks::tally::Tally;

/// Judges the frames of one run, and says whether every square had room in the program's own
/// well. Once one has not, a program may do anything.
pub fn judge(drops: &[u8], frames: &[Frame], tallies: &mut PerPart<Tally>) -> bool {
    let wells = std::iter::once(Well::default()).chain(frames.iter().map(|frame| frame.well));
    for (index, (before, column)) in wells.zip(drops).enumerate() {
        let Some(step) = Step::new(before, usize::from(*column)) else { return false };
        // A row that was left full has been counted against the drop that left it.
        if let Some(frame) = frames.get(index).filter(|_| before.full_rows().is_empty()) {
            step.judge(frame, |part, is_right| tallies[part as usize].add(is_right));
            for part in Part::ALL {
                tallies[part as usize].is_attempted |= step.attempts(part, frame);
            }
        }
    }
    true
}

/// The furthest part that the last of these drops needs: falling, clearing or loosening.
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
        if self.first > 0 {
            let is_cleared = self.is_cleared(shown);
            note(Part::Clearing, is_cleared);
            if is_cleared && (shown != self.after || self.after != self.cleared) {
                note(Part::Loosening, loosened(shown) == shown);
                note(Part::Loosening, shown == self.after);
            }
        } else if shown == self.landed {
            // A first square shows no stacking.
            if !self.before.is_empty() {
                note(Part::Falling, true);
            }
        } else if self.is_loosened_early(shown) {
            note(Part::Loosening, false);
        } else if frame.cleared > Some(0) && removed != Some(0) {
            note(Part::Clearing, false);
        } else {
            note(Part::Falling, false);
        }
        // The count is right if it tells what the program did.
        if let Some(removed) = removed.filter(|rows| *rows > 0 || frame.cleared != Some(0)) {
            let is = |count: usize| frame.cleared == Some(count as i64);
            note(Part::Count, is(removed) || is(self.count));
        }
    }

    /// Whether a frame shows the program doing something for a part, right or not.
    fn attempts(&self, part: Part, frame: &Frame) -> bool {
        let (shown, fills_rows) = (frame.well, self.first > 0);
        match part {
            Part::Falling => shown != self.before && !shown.is_empty(),
            Part::Clearing => fills_rows && cells(shown).count() < cells(self.before).count(),
            Part::Loosening if fills_rows => self.is_cleared(shown) && shown != self.cleared,
            Part::Loosening => self.is_loosened_early(shown),
            Part::Count => fills_rows && frame.cleared > Some(0),
            Part::Format => false,
        }
    }

    /// Whether the rows that the square fills have gone, whatever came of the loose cells.
    fn is_cleared(&self, shown: Well) -> bool {
        let loose =
            |(row, column): (usize, usize)| row > self.cleared.column(column).count_below(row);
        let is_firm_part_kept =
            || cells(self.cleared).all(|cell| loose(cell) || shown.is_filled(cell.0, cell.1));
        match self.rows_removed(&shown) {
            // No falling cell can fill the top row, so the clear has done that.
            _ if shown.full_rows().contains(ROWS - 1) => false,
            Some(rows) => (self.first..=self.count).contains(&rows),
            // Cells were lost. If they are only loose ones, the fault is not in the clear.
            None => cells(shown).count() < cells(self.cleared).count() && is_firm_part_kept(),
        }
    }

    /// Whether cells have come loose after a drop that fills no row.
    fn is_loosened_early(&self, shown: Well) -> bool {
        loosened(self.landed) != self.landed
            && loosened(shown) == shown
            && self.rows_removed(&shown).is_some()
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
