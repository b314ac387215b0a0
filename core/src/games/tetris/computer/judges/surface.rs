//! What both evaluations measure in a stack.

use std::array::from_fn;

use crate::games::tetris::moves::{COLUMNS, Grid};

/// A stack as seen from above.
pub struct Surface {
    /// Short numbers, so that one vector instruction takes eight.
    pub heights: [i16; COLUMNS],
    /// Each column's rows up to its height.
    pub covered: [u32; COLUMNS],
    /// Each column's empty cells that have a filled one somewhere above.
    pub holes: [u32; COLUMNS],
}

impl Surface {
    #[inline]
    pub fn of(grid: &Grid) -> Self {
        let covered =
            grid.0.map(|cells| [1, 2, 4, 8, 16].iter().fold(cells, |all, by| all | all >> by));
        Self {
            heights: covered.map(|rows| (u64::from(rows) + 1).trailing_zeros() as i16),
            holes: from_fn(|column| covered[column] ^ grid.0[column]),
            covered,
        }
    }

    /// The rows that have a hole.
    pub fn holed_rows(&self) -> u32 {
        self.holes.iter().fold(0, |rows, holes| rows | holes)
    }

    pub fn highest(&self) -> i32 {
        self.heights.into_iter().fold(0, i16::max).into()
    }

    /// How far each column lies under the lower of its neighbours.
    #[inline]
    pub fn shafts(&self) -> [i16; COLUMNS] {
        let mut walled = [i16::MAX; COLUMNS + 2];
        walled[1..=COLUMNS].copy_from_slice(&self.heights);
        from_fn(|column| (walled[column].min(walled[column + 2]) - walled[column + 1]).max(0))
    }
}

/// The rows of a shaft that only an I can fill.
#[inline]
pub fn too_deep(shaft: i16) -> i16 {
    (shaft - 2).max(0)
}

/// How many cells these masks have.
#[inline]
pub fn count(masks: [u32; COLUMNS]) -> i32 {
    masks.into_iter().map(u32::count_ones).sum::<u32>() as i32
}

/// How many separate runs of empty cells there are in some rows. Each takes a piece to fill.
#[inline]
pub fn gaps(grid: &Grid, rows: u32) -> i32 {
    let mut walled = [rows; COLUMNS + 1];
    walled[1..].copy_from_slice(&grid.0);
    count(from_fn(|column| walled[column] & !grid.0[column] & rows))
}

/// The mask of the rows under `row`.
pub fn below(row: i32) -> u32 {
    !u32::MAX.unbounded_shl(row as u32)
}
