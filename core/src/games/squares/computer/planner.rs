//! Planning with whole squares: for great cascades, with a way out kept open.
//!
//! Records of rules 1 replay its choices, so these numbers must never change.

use std::ops::Range;

use super::beam::{Judge, LOST, Line};
use crate::blocks::Well;
use crate::games::squares::rules::{TOP_ROW, column_counts, drop_square, open_columns, open_rows};

// The weights of what makes a well good or bad, found by simulation.
const CASCADE: i32 = 20;
const SURPLUS: i32 = 4;
const DANGER: i32 = 12;
const HOLE: i32 = 2;
const GAP: i32 = 3;
const NO_WAY_OUT: i32 = 600;

/// What a planner is after.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// A cascade of fewer rows than this is a waste.
    least_rows: i32,
    /// The weight of the rows that a cascade would clear now.
    storing: i32,
    /// Columns higher than this are a danger.
    safe_height: usize,
}

impl Style {
    /// Takes cascades of about four rows, and stays low.
    pub const STEADY: Self = Self { least_rows: 3, storing: 2, safe_height: 8 };
    /// Stacks high for one great cascade.
    pub const BOLD: Self = Self { least_rows: 5, storing: 10, safe_height: 11 };
}

impl Judge for Style {
    fn columns(&self, line: &Line) -> Range<usize> {
        open_columns(&line.well)
    }

    fn then(&self, mut line: Line, column: usize) -> Option<Line> {
        let rows = drop_square(&mut line.well, column)?;
        line.gain(cascade_worth(rows, *self));
        Some(Line { worth: line.gained + promise(&line.well, *self), ..line })
    }
}

/// It grows faster than the rows, so that one great cascade beats two small ones.
fn cascade_worth(rows: usize, style: Style) -> i32 {
    let rows = rows as i32;
    CASCADE * rows * (rows - style.least_rows)
}

/// How good a well is to go on from.
fn promise(well: &Well, style: Style) -> i32 {
    if open_columns(well).is_empty() {
        return LOST;
    }
    let counts = column_counts(well);
    let stored = counts.into_iter().min().unwrap_or(0);
    let mut worth = style.storing * (stored * stored) as i32;
    for (column, count) in counts.into_iter().enumerate() {
        let (surplus, danger) =
            (count - stored, well.height(column).saturating_sub(style.safe_height));
        worth -= SURPLUS * (surplus * surplus) as i32 + DANGER * (danger * danger) as i32;
        worth -= HOLE * (well.height(column) - count) as i32;
    }
    worth - gap_to_close(well).map_or(NO_WAY_OUT, |gap| GAP * gap.min(40) as i32 / 2)
}

/// The empty space in and under the row that is nearest to being filled, if one can be.
fn gap_to_close(well: &Well) -> Option<usize> {
    let heights = well.heights();
    open_rows(well).iter().take_while(|row| *row < TOP_ROW).find_map(|row| {
        // Squares fill a row two cells at a time, so each of its gaps must have an even width.
        let (mut gap, mut odd) = (0, false);
        for height in heights {
            if height > row && odd {
                return None;
            }
            odd ^= height <= row;
            gap += (row + 1).saturating_sub(height);
        }
        (!odd).then_some(gap)
    })
}
