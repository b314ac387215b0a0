//! The rules played as a student's program plays them: step by step, with flaws.

use squares_core::games::squares::{LAST_COLUMN, ROWS, square_cells};
use squares_core::{Rows, Well};

use super::frame::{Frame, cells};

const TOP: usize = ROWS - 1;

/// One way to get one step wrong. `mistakes` has the words for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    // The fall of the square.
    LeftColumnOnly,
    RightColumnOnly,
    SlidesUnder,
    NeverAtLastColumn,
    // Taking rows out.
    NeverClears,
    SkipsRow,
    OneRowAtATime,
    KeepsTopRow,
    OverlooksLastColumn,
    // Coming loose.
    NeverLoosens,
    AlwaysLoosens,
    /// Also after a drop that fills no row, though then it does not look for full rows again.
    AlwaysLoosensUnchecked,
    /// Cells above the cleared rows fall as far as they can.
    LoosensAbove,
    /// They fall no further than to where the cleared rows were.
    LoosensDownToClear,
    LoosensBelow,
    LoosensOneRow,
    LoosensOneCell,
    LoosensOwnColumns,
    LeavesLastColumn,
    // The second clear.
    NoSecondClear,
    /// Only the square's own rows are ever looked at, so rows left full stay for good.
    OwnRowsOnly,
    // The frame.
    CascadeUncounted,
    CascadeOnlyCounted,
    RunningTotal,
    CountAsCharacter,
    CountLastDigit,
    CountFirstDigit,
    ColumnFromOne,
    PrintsBeforeClear,
    UpsideDown,
}

/// The frames of a program with these flaws, up to a square for which it has no room.
pub fn frames(flaws: &[Flaw], drops: &[u8]) -> impl Iterator<Item = Frame> {
    let model = Model { flaws, well: Well::default(), total: 0 };
    drops.iter().scan(model, |model, column| model.drop(usize::from(*column)))
}

struct Model<'a> {
    flaws: &'a [Flaw],
    well: Well,
    total: usize,
}

impl Model<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn drop(&mut self, asked: usize) -> Option<Frame> {
        let column = asked.min(LAST_COLUMN - usize::from(self.has(Flaw::NeverAtLastColumn)));
        let row = self.landing_row(column).filter(|row| *row < TOP)?;
        for (row, column) in square_cells(row, column) {
            self.well.fill(row, column);
        }
        let landed = self.well;
        let first = self.clear(row);
        let always = self.has(Flaw::AlwaysLoosens);
        if first > 0 || always || self.has(Flaw::AlwaysLoosensUnchecked) {
            self.loosen(row, column);
        }
        let once = self.has(Flaw::NoSecondClear) || self.has(Flaw::OwnRowsOnly);
        let second = if (first > 0 || always) && !once { self.clear(row) } else { 0 };
        self.total += first + second;
        Some(Frame {
            well: self.shown(landed),
            column: Some((asked + usize::from(self.has(Flaw::ColumnFromOne))) as i64),
            cleared: self.count(first, second).map(|count| count as i64),
        })
    }

    fn landing_row(&self, column: usize) -> Option<usize> {
        let [left, right] = [column, column + 1].map(|column| self.well.height(column));
        let is_free = |row: &usize| {
            square_cells(*row, column).iter().all(|cell| !self.well.is_filled(cell.0, cell.1))
        };
        match () {
            () if self.has(Flaw::LeftColumnOnly) => Some(left),
            () if self.has(Flaw::RightColumnOnly) => Some(right),
            () if self.has(Flaw::SlidesUnder) => (0..TOP).find(is_free),
            () => Some(left.max(right)),
        }
    }

    /// One scan for full rows, after a square has landed with its lower cells in `landed`.
    fn clear(&mut self, landed: usize) -> usize {
        let mut seen = self.well;
        if self.has(Flaw::OverlooksLastColumn) {
            (0..ROWS).for_each(|row| seen.fill(row, Well::COLUMNS - 1));
        }
        let mut gone = Rows::default();
        for row in seen.full_rows().iter() {
            let missed = self.has(Flaw::NeverClears)
                || self.has(Flaw::SkipsRow) && row > 0 && gone.contains(row - 1)
                || self.has(Flaw::OneRowAtATime) && !gone.is_empty()
                || self.has(Flaw::OwnRowsOnly) && !(landed..landed + 2).contains(&row);
            gone.0 |= u64::from(!missed) << row;
        }
        self.well.remove(gone);
        if self.has(Flaw::KeepsTopRow) {
            for (_, column) in cells(seen).filter(|(row, _)| *row == TOP) {
                (ROWS - gone.count()..ROWS).for_each(|row| self.well.fill(row, column));
            }
        }
        gone.count()
    }

    /// Lets cells fall, after a square at `own` has cleared rows from `line` up.
    fn loosen(&mut self, line: usize, own: usize) {
        let before = self.well;
        let floor = if self.has(Flaw::LoosensDownToClear) { line } else { 0 };
        let reach = if self.has(Flaw::LoosensOneRow) { 1 } else { ROWS };
        for (row, column) in cells(before) {
            let stays = self.has(Flaw::NeverLoosens)
                || self.has(Flaw::LoosensAbove) && row < line
                || self.has(Flaw::LoosensBelow) && row >= line
                || self.has(Flaw::LoosensOneCell) && row > 0 && before.is_filled(row - 1, column)
                || self.has(Flaw::LoosensOwnColumns) && !(own..own + 2).contains(&column)
                || self.has(Flaw::LeavesLastColumn) && column == Well::COLUMNS - 1;
            let below = (floor..row).rev().take(if stays { 0 } else { reach });
            if let Some(rest) = below.take_while(|row| !self.well.is_filled(*row, column)).last() {
                self.well.empty(row, column);
                self.well.fill(rest, column);
            }
        }
    }

    fn count(&self, first: usize, second: usize) -> Option<usize> {
        let count = match () {
            () if self.has(Flaw::CascadeUncounted) => first,
            () if self.has(Flaw::CascadeOnlyCounted) => second,
            () if self.has(Flaw::RunningTotal) => self.total,
            () => first + second,
        };
        match count {
            10.. if self.has(Flaw::CountAsCharacter) => None,
            10.. if self.has(Flaw::CountLastDigit) => Some(count % 10),
            10.. if self.has(Flaw::CountFirstDigit) => Some(count / 10),
            _ => Some(count),
        }
    }

    fn shown(&self, landed: Well) -> Well {
        let well = if self.has(Flaw::PrintsBeforeClear) { landed } else { self.well };
        if !self.has(Flaw::UpsideDown) {
            return well;
        }
        let mut turned = Well::default();
        cells(well).for_each(|(row, column)| turned.fill(TOP - row, column));
        turned
    }
}

#[cfg(test)]
mod tests {
    use squares_core::Rng;

    use super::*;
    use crate::grading::frame::right_frames;
    use crate::grading::generate::game;

    #[test]
    fn without_flaws_it_plays_by_the_rules() {
        for seed in 0..20 {
            let drops: Vec<_> = game(Rng::new(seed)).take(200).collect();
            assert!(frames(&[], &drops).eq(right_frames(&drops)), "seed {seed}");
        }
    }
}
