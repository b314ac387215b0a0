//! The rules played as a student's program plays them: step by step, with flaws.

use std::array;

use squares_core::games::squares::{LAST_COLUMN, ROWS};
use squares_core::{Rows, Well};

use super::flaw::{Flaw, Flaw::*};
use crate::grading::tasks::squares::frame::Frame;

const TOP: usize = ROWS - 1;

/// The frames of a program with these flaws, up to a square for which it has no room.
pub fn frames(flaws: &[Flaw], drops: &[u8]) -> impl Iterator<Item = Frame> {
    let model = Model { flaws, ..Model::default() };
    drops.iter().scan(model, |model, column| model.drop(usize::from(*column)))
}

#[derive(Default)]
struct Model<'a> {
    flaws: &'a [Flaw],
    well: Well,
    /// What a program that keeps the columns' heights believes them to be.
    heights: [usize; Well::COLUMNS],
    drops: i64,
    /// Rows cleared: in all, by the drop before, and by the latest drop that cleared any.
    total: i64,
    previous: i64,
    latest: i64,
}

impl Model<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    /// The first value that `choose` gives for one of the flaws.
    fn pick<T>(&self, choose: impl Fn(Flaw) -> Option<T>) -> Option<T> {
        self.flaws.iter().find_map(|flaw| choose(*flaw))
    }

    fn drop(&mut self, asked: usize) -> Option<Frame> {
        if self.has(ForgetsWell) {
            self.well = Well::default();
        }
        let column = asked.checked_sub(self.has(OneColumnLeft).into())?;
        let column = column.min(LAST_COLUMN - usize::from(self.has(NeverAtLastColumn)));
        let row = self.landing_row(column).filter(|row| *row < TOP)?;
        let before = self.well;
        let shape =
            self.pick(|flaw| if let Shape(high, wide) = flaw { Some((high, wide)) } else { None });
        let (high, wide) = shape.unwrap_or((2, 2));
        for cell in 0..high * wide {
            self.well.fill(row + cell / wide, column + cell % wide);
        }
        let landed = self.well;
        let first = self.clear(row, ROWS);
        let cleared = self.well;
        let always = self.has(AlwaysLoosens);
        if first > 0 || always || self.has(AlwaysLoosensUnchecked) {
            self.loosen(row, column);
        }
        let most = self.pick(|flaw| match flaw {
            NoSecondClear | OwnRowsOnly => Some(0),
            SecondClearTakes(most) => Some(most),
            _ => None,
        });
        let second = if first > 0 || always { self.clear(row, most.unwrap_or(ROWS)) } else { 0 };
        if self.has(LoosensAgain) && first > 0 || self.has(LoosensAfterSecondClear) && second > 0 {
            self.loosen(row, column);
        }
        self.keep_heights(row, column, first + second);
        let earlier = self.pick(|flaw| match flaw {
            PrintsBeforeDrop => Some(before),
            PrintsBeforeClear => Some(landed),
            PrintsBeforeLoosening => Some(cleared),
            _ => None,
        });
        let count = self.count(first as i64, second as i64);
        Some(self.frame(earlier.unwrap_or(self.well), asked as i64, count))
    }

    fn landing_row(&self, column: usize) -> Option<usize> {
        if self.has(NeverFalls) {
            return Some(TOP - 1);
        }
        let [left, right] = [column, column + 1].map(|column| self.well.column(column).0);
        let height = |cells: u64| (u64::BITS - cells.leading_zeros()) as usize;
        let rest = height(left | right);
        let flawed = self.pick(|flaw| {
            Some(match flaw {
                LeftColumnOnly => height(left),
                RightColumnOnly => height(right),
                LowerColumn => height(left).min(height(right)),
                BothColumnsBlock => height(left & right),
                SlidesUnder => (0..ROWS).find(|row| (left | right) >> row & 3 == 0).unwrap_or(ROWS),
                LowestEmptyRow => (left | right).trailing_ones() as usize,
                LowestHole => left.trailing_ones().max(right.trailing_ones()) as usize,
                HeightFromCells => left.count_ones().max(right.count_ones()) as usize,
                HeightsAddedUp | HeightsNeverLowered | HeightsOnlyLowered => {
                    self.heights[column].max(self.heights[column + 1])
                }
                StopsAboveFloor => rest.max(1),
                StopsAboveCells => rest + 1,
                SinksIntoCells => rest.saturating_sub(1),
                AlwaysOnFloor => 0,
                _ => return None,
            })
        });
        // What a program does with a column that is full to the top is anyone's guess.
        (rest < TOP).then_some(flawed.unwrap_or(rest))
    }

    fn keep_heights(&mut self, row: usize, column: usize, cleared: usize) {
        let is_added = self.has(HeightsAddedUp);
        for height in &mut self.heights[column..column + 2] {
            *height = if is_added { *height + 2 } else { row + 2 };
        }
        if !self.has(HeightsNeverLowered) && cleared > 0 {
            self.heights = self.heights.map(|height| height.saturating_sub(cleared));
        }
    }

    /// One scan that takes out at most so many full rows, after a square has landed with its
    /// lower cells in row `landed`.
    fn clear(&mut self, landed: usize, most: usize) -> usize {
        if self.flaws.iter().any(|flaw| matches!(flaw, ColumnNotMoved(_))) {
            // Each row that goes changes which of the others are full.
            let mut take_lowest =
                || self.well.full_rows().iter().next().map(|row| self.take_out(row, row));
            return (0..most).map_while(|_| take_lowest()).count();
        }
        let mut seen = self.well;
        if let Some(column) =
            self.pick(|f| if let OverlooksColumn(at) = f { Some(at) } else { None })
        {
            (0..ROWS).for_each(|row| seen.fill(row, column));
        }
        let mut gone = Rows::default();
        let full = seen.full_rows().0;
        let flawed = self.pick(|flaw| match flaw {
            OverlooksFloor => Some(full & !1),
            FlagKeptFromFloor => Some(full & !(full + 1)),
            FlagKeptFromTop => {
                Some(full & !0 << (ROWS - (full << (64 - ROWS)).leading_ones() as usize))
            }
            CounterKeptFromFloor => Some(where_ten_are_counted(&seen, 0..ROWS)),
            CounterKeptFromTop => Some(where_ten_are_counted(&seen, (0..ROWS).rev())),
            AnyCellFillsRow => Some((0..Well::COLUMNS).fold(0, |any, at| any | seen.column(at).0)),
            EveryRowIsFull if most > 0 && !self.well.is_empty() => Some((1 << ROWS) - 1),
            _ => None,
        });
        for row in Rows(flawed.unwrap_or(full)).iter() {
            let missed = self.has(NeverClears)
                || gone.count() == most
                || self.has(SkipsRow) && row > 0 && gone.contains(row - 1)
                || self.has(OneRowAtATime) && !gone.is_empty()
                || self.has(OwnRowsOnly) && !(landed..landed + 2).contains(&row);
            gone.0 |= u64::from(!missed) << row;
        }
        for (earlier, row) in gone.iter().enumerate() {
            self.take_out(if self.has(ClearsFloorInstead) { 0 } else { row - earlier }, row);
        }
        gone.count()
    }

    /// Takes out the row that is at `row`, and was at `found` before others were taken out.
    fn take_out(&mut self, row: usize, found: usize) {
        let (below, top, second) = ((1 << row) - 1, 1 << TOP, 1 << (TOP - 1));
        self.well = Well::from_columns(array::from_fn(|column| {
            let cells = self.well.column(column).0;
            let moved = cells & below | cells >> 1 & !below;
            let flawed = self.pick(|flaw| match flaw {
                LeavesGap => Some(cells & !(1 << found)),
                KeepsTopRow => Some(moved | cells & top),
                TopRowNotMoved => Some(moved & !second | cells & second),
                TopRowLost => Some(moved & !second),
                ColumnNotMoved(at) if at == column => Some(cells & !top),
                _ => None,
            });
            Rows(flawed.unwrap_or(moved))
        }));
    }

    /// Lets cells fall, after a square at `own` has cleared rows from `line` up.
    fn loosen(&mut self, line: usize, own: usize) {
        if self.has(LoosensUpwards) {
            let count = |at| self.well.column(at).count();
            self.well = Well::from_columns(array::from_fn(|at| {
                Rows((1 << ROWS) - (1 << (ROWS - count(at))))
            }));
            return;
        }
        let floor =
            if self.has(LoosensDownToClear) { line } else { self.has(LoosensShortOfFloor).into() };
        let reach = self.pick(|flaw| if let FallsAtMost(rows) = flaw { Some(rows) } else { None });
        for column in 0..Well::COLUMNS {
            let before = self.well.column(column);
            if self.has(NeverLoosens)
                || self.has(LoosensOwnColumns) && !(own..own + 2).contains(&column)
                || self.has(LeavesHanging(column))
                || (before.0 + 1).is_power_of_two()
            {
                continue;
            }
            let mut rows: Vec<_> = before.iter().collect();
            if self.has(LoosensFromTheTop) {
                rows.reverse();
            }
            for row in rows {
                let stays = self.has(LoosensAbove) && row < line
                    || self.has(LoosensBelow) && row >= line
                    || self.has(LoosensOneCell) && row > 0 && before.contains(row - 1);
                let below = (floor..row).rev().take(if stays { 0 } else { reach.unwrap_or(ROWS) });
                let free = below.take_while(|row| !self.well.is_filled(*row, column));
                let Some(rest) = free.last() else { continue };
                self.well.empty(row, column);
                let highest = if self.has(LoosensByCopying) { row } else { rest };
                (rest..=highest).for_each(|row| self.well.fill(row, column));
            }
        }
    }

    fn count(&mut self, first: i64, second: i64) -> Option<i64> {
        let right = first + second;
        self.total += right;
        self.latest = if right > 0 { right } else { self.latest };
        let previous = std::mem::replace(&mut self.previous, right);
        self.flaws.iter().try_fold(right, |count, flaw| {
            Some(match *flaw {
                CascadeUncounted => first,
                CascadeOnlyCounted => second,
                LastClearCounted if second > 0 => second,
                FirstClearCountedTwice => count + first,
                RunningTotal => self.total,
                CountsClears => first.min(1) + second.min(1),
                CountAtMost(most) => count.min(most),
                CountTimes(factor) => count * factor,
                CountPlus(error) => count + error,
                ClearsPlus(error) if count > 0 => count + error,
                CountKept => self.latest,
                CountLags => previous,
                CountAsCharacter if count >= 10 => return None,
                CountLastDigit => count % 10,
                CountFirstDigit if count >= 10 => count / 10,
                _ => count,
            })
        })
    }

    fn frame(&mut self, well: Well, column: i64, cleared: Option<i64>) -> Frame {
        let mut frame = Frame { well, column: Some(column), cleared };
        for flaw in self.flaws {
            let well = frame.well;
            let redrawn = |cells: &dyn Fn(usize, u64) -> u64| {
                Well::from_columns(array::from_fn(|at| Rows(cells(at, well.column(at).0))))
            };
            let last = Well::COLUMNS - 1;
            match flaw {
                ColumnFromOne => frame.column = Some(column + 1),
                DropNumberAsColumn(from) => frame.column = Some(self.drops + from),
                NumbersSwapped => std::mem::swap(&mut frame.column, &mut frame.cleared),
                UpsideDown => frame.well = redrawn(&|_, cells| cells.reverse_bits() >> (64 - ROWS)),
                Mirrored => frame.well = redrawn(&|at, _| well.column(last - at).0),
                HidesTopRow => frame.well = redrawn(&|_, cells| cells & !(1 << TOP)),
                HidesFloorRow => frame.well = redrawn(&|_, cells| cells >> 1),
                HidesLastColumn => frame.well = redrawn(&|at, cells| cells * u64::from(at < last)),
                _ => {}
            }
        }
        self.drops += 1;
        frame
    }
}

/// The rows after which a count of the cells of these rows, in this order, stands at ten.
fn where_ten_are_counted(well: &Well, rows: impl Iterator<Item = usize>) -> u64 {
    let mut cells = 0;
    rows.fold(0, |found, row| {
        cells += (0..Well::COLUMNS).filter(|column| well.is_filled(row, *column)).count();
        found | u64::from(cells == Well::COLUMNS) << row
    })
}

#[cfg(test)]
mod tests {
    use squares_core::Rng;

    use super::*;
    use crate::grading::tasks::squares::diagnosis::flaw::OTHER_RIGHT_WAYS;
    use crate::grading::tasks::squares::frame::right_frames;
    use crate::grading::tasks::squares::inputs::generate::game;

    #[test]
    fn without_flaws_it_plays_by_the_rules() {
        for seed in 0..20 {
            let drops: Vec<_> = game(Rng::new(seed)).take(200).collect();
            for way in [&[][..], &OTHER_RIGHT_WAYS[0], &OTHER_RIGHT_WAYS[1]] {
                assert!(frames(way, &drops).eq(right_frames(&drops)), "seed {seed}, {way:?}");
            }
        }
    }
}
