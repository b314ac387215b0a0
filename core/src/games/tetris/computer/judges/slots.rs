//! Places that are ready for a T-spin.

use super::surface::Surface;
use crate::blocks::Rows;
use crate::games::tetris::modern::Facing;
use crate::games::tetris::moves::{COLUMNS, Grid, Spot};
use crate::games::tetris::pieces::Shape;

/// The T that would spin into the slot that clears the most rows, and those rows.
pub fn best_slot(grid: &Grid, surface: &Surface) -> Option<(Spot, u32)> {
    let mut best: Option<(Spot, u32)> = None;
    for roofed in Rows(open_sided(surface)).iter() {
        for (side, facing) in [(-1, Facing::Left), (1, Facing::Right)] {
            let view = View { grid, surface, roofed, side };
            for spot in view.double().into_iter().chain(view.triple(facing)) {
                let mut filled = *grid;
                filled.put(spot);
                let rows = filled.full_rows();
                if best.is_none_or(|(_, most)| rows.count_ones() > most.count_ones()) {
                    best = Some((spot, rows));
                }
            }
        }
    }
    best
}

/// A bit for each column that has a hole higher than one of its neighbours.
fn open_sided(surface: &Surface) -> u64 {
    let mut covered = [u32::MAX; COLUMNS + 2];
    covered[1..=COLUMNS].copy_from_slice(&surface.covered);
    let is_open = |at: usize| surface.holes[at] & !(covered[at] & covered[at + 2]) != 0;
    (0..COLUMNS).fold(0, |open, column| open | u64::from(is_open(column)) << column)
}

/// The stack from a column with a roof, looking to one side. The pictures look to the right.
struct View<'a> {
    grid: &'a Grid,
    surface: &'a Surface,
    roofed: usize,
    side: isize,
}

impl View<'_> {
    fn column(&self, away: isize) -> usize {
        self.roofed.wrapping_add_signed(away * self.side)
    }

    fn height(&self, away: isize) -> Option<i32> {
        self.surface.heights.get(self.column(away)).copied().map(i32::from)
    }

    /// A column's cells from `row` up. A wall is full.
    fn cells(&self, away: isize, row: i32) -> u32 {
        self.grid.0.get(self.column(away)).map_or(u32::MAX, |cells| cells.unbounded_shr(row as u32))
    }

    fn t(&self, facing: Facing, width: isize, row: i32) -> Spot {
        let column = self.roofed.min(self.column(width - 1)) as u8;
        Spot { shape: Shape::T, facing, column, row: row as u8 }
    }

    /// ```text
    /// #..
    /// ttt
    /// #t#
    /// ```
    fn double(&self) -> Option<Spot> {
        let row = self.height(2)? - 1;
        let is_slot = self.height(1)? <= row && self.cells(0, row) & 0b111 == 0b101;
        is_slot.then(|| self.t(Facing::Down, 3, row))
    }

    /// ```text
    ///  #..
    /// #...
    /// #t#
    ///  tt
    /// #t#
    /// ```
    fn triple(&self, facing: Facing) -> Option<Spot> {
        let row = Some(self.height(1)? - 3).filter(|row| *row >= 0)?;
        let is_slot = self.cells(0, row) & 0b11111 == 0b10000
            && self.cells(1, row) == 0b101
            && self.cells(-1, row) & 0b1101 == 0b1101
            && self.height(2)? <= row + 3;
        is_slot.then(|| self.t(facing, 2, row))
    }
}
