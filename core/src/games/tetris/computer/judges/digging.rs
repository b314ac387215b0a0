//! Judging a stack that lies on garbage: by the work that it takes to open each of the next holes.

use std::array::from_fn;

use super::surface::{Surface, below, count, gaps, too_deep};
use crate::games::tetris::computer::node::{Judge, Lock, Node};
use crate::games::tetris::moves::{COLUMNS, Grid};

/// The weights of a way to dig. A piece is about 400.
pub struct Digging {
    pub dug: i32,
    /// A row cleared that was no garbage.
    pub other_row: i32,
    /// The share, in hundredths, of the work for each garbage row from the top. A deep hole
    /// counts for little, since much will land on it before its turn.
    pub urgency: [i32; 6],
    /// The work of clearing rows: each row, each empty cell in them, and each run of those.
    pub row: i32,
    pub empty: i32,
    pub gap: i32,
    /// A hole in those rows.
    pub buried: i32,
    /// A row of the shaft over an open garbage hole, past the first; and a row that it would clear.
    pub open_shaft: i32,
    /// These are of all that lies on the garbage.
    pub hole: i32,
    pub any_gap: i32,
    pub step: i32,
    pub shaft: i32,
    pub height: i32,
    /// The square of the rows above [`SAFE_HEIGHT`].
    pub danger: i32,
}

const SAFE_HEIGHT: i32 = 4;

impl Judge for Digging {
    fn reward(&self, lock: &Lock) -> i32 {
        let dug = i32::from(lock.dug);
        self.dug * dug + self.other_row * (lock.lines as i32 - dug)
    }

    fn promise(&self, node: &Node) -> i32 {
        if node.garbage == 0 {
            return 0;
        }
        let heap = Grid(node.grid.0.map(|cells| cells >> node.garbage));
        let surface = Surface::of(&heap);
        self.work(node, &heap, &surface) + self.outline(&heap, &surface)
    }
}

impl Digging {
    /// What it takes to clear the rows of the `heap` that lie over each garbage hole in turn.
    fn work(&self, node: &Node, heap: &Grid, surface: &Surface) -> i32 {
        let (mut work, mut gone) = (0, 0);
        let holed = surface.holed_rows();
        for (urgency, row) in self.urgency.into_iter().zip((0..node.garbage).rev()) {
            let is_open = |column: usize| u32::from(node.grid.0[column] >> row & 1 == 0) << column;
            let hole = (0..COLUMNS).map(is_open).sum::<u32>().trailing_zeros() as usize;
            let mut rows = heap.0.get(hole).map_or(0, |cells| cells & !gone);
            if rows == 0 {
                if row + 1 == node.garbage {
                    work += urgency
                        * self.open_shaft
                        * surface.shafts().get(hole).map_or(0, |shaft| i32::from(shaft - 1).max(0));
                }
                continue;
            }
            let mut buried = 0;
            if rows & holed != 0 {
                // A hole in one of these rows needs its own roof cleared first.
                let roof = |rows: u32, column: usize| {
                    let lowest = (surface.holes[column] & rows).trailing_zeros();
                    rows | heap.0[column] & !below(lowest as i32) & !gone
                };
                rows = (0..COLUMNS).fold(rows, roof);
                buried = (rows & holed).count_ones() as i32;
            }
            let empty = count(from_fn(|column| rows & !heap.0[column]));
            work += urgency
                * (self.row * rows.count_ones() as i32
                    + self.empty * empty
                    + self.gap * gaps(heap, rows)
                    + self.buried * buried);
            gone |= rows;
        }
        work / 100
    }

    fn outline(&self, heap: &Grid, surface: &Surface) -> i32 {
        let (used, highest) = (heap.used_rows(), surface.highest());
        let steps = surface.heights.windows(2).map(|pair| (pair[0] - pair[1]).abs());
        self.hole * count(surface.holes)
            + self.any_gap * (gaps(heap, used) - highest)
            + self.step * i32::from(steps.sum::<i16>())
            + self.shaft * i32::from(surface.shafts().map(too_deep).into_iter().sum::<i16>())
            + self.height * highest
            + self.danger * (highest - SAFE_HEIGHT).max(0).pow(2)
    }
}
