//! What makes a well good or bad when the squares are dealt. The numbers were found by simulation.

use crate::blocks::Well;
use crate::games::squares::rules::{FIRST_COLUMN, TOP_ROW, column_counts, open_rows};

/// How many of the rows that can still be filled are looked at, from the floor up.
const OPEN_ROWS: usize = 4;
const SAFE_HEIGHT: usize = 8;
/// With fewer squares than this to come, cells are less and less worth keeping for later.
const REBUILDING: usize = 8;

/// Each is in hundredths of a one-row cascade.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    /// Against each row of a cascade, since its cells could have been kept for a greater one.
    spent_row: i32,
    /// For the square of the emptiest column's cells.
    stored: i32,
    /// For the square of the rows that filling the best open row would clear.
    primed: i32,
    /// Against each empty cell in and under that row.
    gap: i32,
    /// Against each of its gaps of odd width, which only the right chip can fill.
    odd_gap: i32,
    /// Against each cell that a column has beyond the emptiest, and against the square of those.
    surplus: [i32; 2],
    /// Against the square of a column's height above the safe one: at the sides, and in the middle.
    danger: [i32; 2],
    /// Against each roofed cell.
    hole: i32,
    /// Against a step between two columns of one row, of two, and of more.
    step: [i32; 3],
}

impl Weights {
    /// For a player who sees one square.
    pub const CAUTIOUS: Self = Self {
        spent_row: 449,
        stored: -85,
        primed: 19,
        gap: 92,
        odd_gap: 1103,
        surplus: [-4, 20],
        danger: [24, 66],
        hole: 76,
        step: [46, 68, 134],
    };
    /// For one who sees two.
    pub const WARY: Self = Self {
        spent_row: 451,
        stored: 41,
        primed: 1,
        gap: 52,
        odd_gap: 489,
        surplus: [4, 14],
        danger: [42, 66],
        hole: 38,
        step: [37, 65, 179],
    };
    /// For one who sees all that is shown, and is under attack.
    pub const FIGHTING: Self = Self {
        spent_row: 412,
        stored: 27,
        primed: 32,
        gap: 89,
        odd_gap: 883,
        surplus: [12, 23],
        danger: [72, 141],
        hole: 80,
        step: [73, 14, 363],
    };
    /// For the same, left in peace.
    pub const SCORING: Self = Self {
        spent_row: 413,
        stored: 115,
        primed: 58,
        gap: 58,
        odd_gap: 367,
        surplus: [-14, 30],
        danger: [43, 129],
        hole: 65,
        step: [21, -19, 426],
    };

    /// The worth of clearing so many rows, with so many squares still to come.
    pub fn cascade(&self, rows: usize, to_come: usize) -> i32 {
        let spent = self.spent_row * to_come.min(REBUILDING) as i32 / REBUILDING as i32;
        rows as i32 * (100 * rows as i32 - spent)
    }

    /// How good a well is to go on from.
    pub fn promise(&self, well: &Well) -> i32 {
        let (counts, heights) = (column_counts(well), well.heights());
        let stored = counts.into_iter().min().unwrap_or(0);
        let mut worth = self.stored * squared(stored) + self.best_row(well, &counts, &heights);
        for (column, (count, height)) in counts.into_iter().zip(heights).enumerate() {
            let in_middle = (FIRST_COLUMN - 1..=FIRST_COLUMN + 2).contains(&column);
            worth -= self.surplus[0] * (count - stored) as i32
                + self.surplus[1] * squared(count - stored)
                + self.danger[usize::from(in_middle)] * squared(height.saturating_sub(SAFE_HEIGHT))
                + self.hole * (height - count) as i32;
        }
        let steps = heights.windows(2).filter_map(|pair| pair[0].abs_diff(pair[1]).checked_sub(1));
        worth - steps.map(|step| self.step[step.min(2)]).sum::<i32>()
    }

    /// The worth of the best row with no roofed cell. There always is one, above all the others.
    fn best_row(&self, well: &Well, counts: &Columns, heights: &Columns) -> i32 {
        let worth = |row: usize| {
            let (mut gap, mut odd_gaps, mut odd, mut rows) = (0, 0, false, usize::MAX);
            for (count, height) in counts.iter().zip(heights) {
                let empty = *height <= row;
                odd_gaps += i32::from(odd && !empty);
                odd = empty && !odd;
                gap += (row + 1).saturating_sub(*height);
                rows = rows.min(count + 2 * usize::from(empty));
            }
            let primed = if row < TOP_ROW { self.primed * squared(rows) } else { 0 };
            primed - self.gap * gap as i32 - self.odd_gap * (odd_gaps + i32::from(odd))
        };
        open_rows(well).iter().take(OPEN_ROWS).map(worth).max().unwrap_or(0)
    }
}

type Columns = [usize; Well::COLUMNS];

fn squared(number: usize) -> i32 {
    (number * number) as i32
}
