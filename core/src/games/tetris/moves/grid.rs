//! A well that is small enough to copy a million times.

use std::array::from_fn;

use super::forms::Spot;
use crate::blocks::Well;

pub const COLUMNS: usize = Well::COLUMNS;

/// The lowest 32 rows of a well, as a bit mask for each column. No piece gets near the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid(pub [u32; COLUMNS]);

impl Grid {
    pub fn of(well: &Well) -> Self {
        Self(from_fn(|column| well.column(column).0 as u32))
    }

    pub fn is_empty(&self) -> bool {
        self.used_rows() == 0
    }

    /// The rows that have a cell.
    pub fn used_rows(&self) -> u32 {
        self.0.iter().fold(0, |used, column| used | column)
    }

    /// The rows with no gap.
    pub fn full_rows(&self) -> u32 {
        self.0.iter().fold(u32::MAX, |full, column| full & column)
    }

    /// Whether a cell is inside the well and empty.
    pub fn is_free(&self, row: isize, column: isize) -> bool {
        let cells = self.0.get(column as usize).filter(|_| row >= 0);
        cells.is_some_and(|cells| cells.unbounded_shr(row as u32) & 1 == 0)
    }

    #[inline]
    pub fn put(&mut self, spot: Spot) {
        for (right, up) in spot.form().cells {
            self.0[usize::from(spot.column + right)] |= 1 << (spot.row + up);
        }
    }

    /// Takes rows out; everything above them moves down.
    pub fn remove(&mut self, mut rows: u32) {
        while rows != 0 {
            let below = !rows & (rows - 1);
            self.0 = self.0.map(|cells| cells & below | cells >> 1 & !below);
            rows = (rows & (rows - 1)) >> 1;
        }
    }
}
