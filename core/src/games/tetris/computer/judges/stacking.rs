//! Judging a stack that is built to attack: a clean well for fours, slots for T-spins, and room
//! for what the opponent sends.

use std::array::from_fn;

use super::slots::best_slot;
use super::surface::{Surface, below, count, gaps, too_deep};
use crate::games::tetris::computer::node::{Judge, Lock, Node};
use crate::games::tetris::modern::Spin;
use crate::games::tetris::moves::{COLUMNS, Grid};
use crate::games::tetris::pieces::Shape;

/// The weights of a way to stack. A line of attack is about 300.
pub struct Stacking {
    pub attack: i32,
    /// By the rows of a plain clear, from 1.
    pub clear: [i32; 4],
    /// By the rows of a full T-spin, from 1.
    pub spin: [i32; 3],
    pub mini: i32,
    /// A T that clears nothing by a spin.
    pub wasted_t: i32,
    pub ends_back_to_back: i32,

    pub back_to_back: i32,
    pub streak: i32,
    pub t_in_reserve: i32,
    pub i_in_reserve: i32,
    /// By the rows that a T-spin would clear now, from 0.
    pub slot: [i32; 4],
    /// A row that only the lowest column lacks, up to four.
    pub ready_row: i32,
    /// By how far the lowest column is from a wall.
    pub well: [i32; 5],
    /// A run of holes in a column.
    pub cavity: i32,
    pub holed_row: i32,
    /// A row that has to go before the highest holes are open, and one for the next holes.
    pub cover: [i32; 2],
    pub gap: i32,
    /// A row of difference between two neighbours, and its square.
    pub step: i32,
    pub steep: i32,
    /// A row of a shaft, other than the well, that is too deep for all but an I.
    pub shaft: i32,
    pub height: i32,
    /// The square of the rows above [`SAFE_HEIGHT`], anywhere and where pieces appear.
    pub danger: i32,
    pub danger_in_the_middle: i32,
}

const SAFE_HEIGHT: i32 = 9;
/// A stack seldom has more slots ready, and Ts to fill them do not come faster.
const MOST_SLOTS: i32 = 2;

impl Judge for Stacking {
    fn reward(&self, lock: &Lock) -> i32 {
        let wasted = if lock.shape == Shape::T { self.wasted_t } else { 0 };
        let kind = match (lock.lines, lock.spin) {
            (0, _) => return wasted,
            (lines, Spin::None) => self.clear[lines - 1] + wasted,
            (_, Spin::Mini) => self.mini,
            (lines, Spin::Full) => self.spin[lines - 1],
        };
        kind + self.attack * i32::from(lock.attack)
            + self.ends_back_to_back * i32::from(lock.ends_back_to_back)
    }

    fn promise(&self, node: &Node) -> i32 {
        let (mut grid, mut surface) = (node.grid, Surface::of(&node.grid));
        let mut worth = self.momentum(node) + self.room(node, &surface);
        // The rest is judged as the T-spins would leave it, so that their roofs are no fault.
        for number in 1..=MOST_SLOTS {
            let Some((t, rows)) = best_slot(&grid, &surface) else { break };
            worth += self.slot[rows.count_ones() as usize] / number;
            if rows.count_ones() < 2 {
                break;
            }
            grid.put(t);
            grid.remove(rows);
            surface = Surface::of(&grid);
        }
        worth + self.outline(&grid, &surface) + self.holes(&grid, &surface)
    }
}

impl Stacking {
    fn momentum(&self, node: &Node) -> i32 {
        let reserve = match node.reserve {
            Some(Shape::T) => self.t_in_reserve,
            Some(Shape::I) => self.i_in_reserve,
            _ => 0,
        };
        reserve
            + self.back_to_back * i32::from(node.back_to_back)
            + self.streak * i32::from(node.streak)
    }

    fn room(&self, node: &Node, surface: &Surface) -> i32 {
        let lift = i32::from(node.floor) + i32::from(node.pending);
        let excess = |height: i32| (height + lift - SAFE_HEIGHT).max(0).pow(2);
        let middle = surface.heights[3..7].iter().copied().fold(0, i16::max).into();
        self.height * (surface.highest() + lift)
            + self.danger * excess(surface.highest())
            + self.danger_in_the_middle * excess(middle)
    }

    fn outline(&self, grid: &Grid, surface: &Surface) -> i32 {
        let heights = &surface.heights;
        let keys: [i16; COLUMNS] = from_fn(|column| heights[column] << 4 | column as i16);
        let well = (keys.into_iter().fold(i16::MAX, i16::min) & 15) as usize;
        let others = Grid(from_fn(|column| if column == well { u32::MAX } else { grid.0[column] }));
        let ready = others.full_rows().unbounded_shr(heights[well] as u32).trailing_ones().min(4);
        // The columns on either side of the well count as neighbours.
        let height = |at: usize| if at < well { heights[at] } else { heights[at + 1] };
        let steps: [i16; COLUMNS - 2] = from_fn(|at| (height(at) - height(at + 1)).abs());
        let shafts = surface.shafts().map(too_deep);
        self.ready_row * ready as i32
            + self.well[well.min(COLUMNS - 1 - well)]
            + self.step * i32::from(steps.into_iter().sum::<i16>())
            + self.steep * i32::from(steps.map(|step| step * step).into_iter().sum::<i16>())
            + self.shaft * i32::from(shafts.into_iter().sum::<i16>() - shafts[well])
    }

    fn holes(&self, grid: &Grid, surface: &Surface) -> i32 {
        let used = grid.used_rows();
        let mut worth = self.gap * (gaps(grid, used) - used.count_ones() as i32);
        let mut rows = surface.holed_rows();
        if rows == 0 {
            return worth;
        }
        worth += self.holed_row * rows.count_ones() as i32;
        worth += self.cavity * count(from_fn(|column| surface.holes[column] & grid.0[column] >> 1));
        let mut gone = 0;
        for weight in self.cover {
            let Some(row) = rows.checked_ilog2() else { break };
            let (mut cover, mut opened) = (0, 0);
            for (cells, holes) in grid.0.into_iter().zip(surface.holes) {
                let is_holed = 0u32.wrapping_sub(holes >> row & 1);
                (cover, opened) = (cover | cells & is_holed, opened | holes & is_holed);
            }
            cover &= !below(row as i32);
            worth += weight * (cover & !gone).count_ones() as i32;
            gone |= cover;
            // The holes straight under these open with them.
            rows &= (!opened & below(row as i32))
                .checked_ilog2()
                .map_or(0, |next| below(next as i32 + 1));
        }
        worth
    }
}
