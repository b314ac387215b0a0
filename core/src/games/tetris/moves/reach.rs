//! Every spot in which a piece can lock, by shifts, quarter turns and soft drops to the ground.

use super::forms::Spot;
use super::grid::COLUMNS;
use super::placement::Placement;
use super::space::{ROWS, Space, Spots, landing_row};
use crate::games::tetris::modern::{Facing, Kick, Spin};
use crate::games::tetris::pieces::Shape;

/// With this many empty rows under it, a piece can be turned and moved anywhere above the stack.
const HEADROOM: u32 = 3;

/// Calls `each` once for every set of cells that a piece at `start` can lock in.
pub fn placements(space: &Space, start: Spot, mut each: impl FnMut(Placement)) {
    let resting = space.fits.map(|columns| columns.map(|fits| fits & !(fits << 1)));
    let mut flood = Flood::new(space);
    if space.grid.used_rows() >> u32::from(start.row).saturating_sub(HEADROOM) == 0 {
        flood.drop_from_above();
        // Most wells have no roof to get under, and only a T gains by turning on the ground.
        if space.shape == Shape::T || flood.reached != resting {
            flood.spread();
        }
    } else {
        flood.add(start.facing as usize, start.column.into(), 1 << start.row);
        flood.spread();
    }
    let mut locks = Spots::default();
    for (facing, form) in space.forms.iter().enumerate() {
        for column in 0..COLUMNS {
            locks[form.twin as usize][column] |=
                flood.reached[facing][column] & resting[facing][column];
        }
    }
    for (facing, columns) in Facing::ALL.into_iter().zip(locks) {
        for (column, mut rows) in (0..).zip(columns) {
            while rows != 0 {
                let row = rows.trailing_zeros() as u8;
                let spot = Spot { shape: space.shape, facing, column, row };
                each(Placement { spot, spin: flood.best_spin(spot) });
                rows &= rows - 1;
            }
        }
    }
}

/// A flood fill that moves all the rows of a column at once.
struct Flood<'a> {
    space: &'a Space<'a>,
    reached: Spots,
    /// Where a turn has ended, and where one has by its last kick.
    turned: Spots,
    kicked_last: Spots,
    /// A bit for each facing and column that has gained rows since it was spread from.
    waiting: u64,
}

impl<'a> Flood<'a> {
    fn new(space: &'a Space) -> Self {
        let none = Spots::default();
        Self { space, reached: none, turned: none, kicked_last: none, waiting: 0 }
    }

    fn drop_from_above(&mut self) {
        for (facing, form) in self.space.forms.iter().enumerate() {
            for column in 0..=COLUMNS - form.width {
                let row = landing_row(self.space.fits[facing][column], ROWS as u32);
                self.add(facing, column, 1 << row);
            }
        }
    }

    fn add(&mut self, facing: usize, column: usize, rows: u32) {
        let reached = &mut self.reached[facing][column];
        self.waiting |= u64::from(rows & !*reached != 0) << (facing * 16 + column);
        *reached |= rows;
    }

    fn spread(&mut self) {
        while self.waiting != 0 {
            let next = self.waiting.trailing_zeros() as usize;
            let (facing, column) = (next / 16, next % 16);
            let fits = &self.space.fits[facing];
            let mut in_the_air = self.reached[facing][column] & fits[column] << 1;
            while in_the_air != 0 {
                let row = landing_row(fits[column], in_the_air.trailing_zeros());
                self.reached[facing][column] |= 1 << row;
                in_the_air &= in_the_air - 1;
            }
            self.waiting &= self.waiting - 1;
            let rows = self.reached[facing][column];
            for beside in [column.wrapping_sub(1), column + 1] {
                if let Some(fits) = fits.get(beside) {
                    self.add(facing, beside, rows & fits);
                }
            }
            self.turn(facing, column, rows);
        }
    }

    fn turn(&mut self, facing: usize, column: usize, rows: u32) {
        for turn in &self.space.forms[facing].turns {
            let (facing, mut blocked) = (turn.facing as usize, rows);
            for (kick, (right, up)) in turn.shifts.into_iter().enumerate() {
                let column = column.wrapping_add_signed(right.into());
                let Some(fits) = self.space.fits[facing].get(column) else { continue };
                // The top rows never fit, so what is rotated past either end is lost.
                let arrived = blocked.rotate_left(up as u32) & fits;
                self.add(facing, column, arrived);
                self.turned[facing][column] |= arrived;
                if kick == turn.shifts.len() - 1 {
                    self.kicked_last[facing][column] |= arrived;
                }
                blocked ^= arrived.rotate_right(up as u32);
                if blocked == 0 {
                    break;
                }
            }
        }
    }

    fn best_spin(&self, spot: Spot) -> Spin {
        let has = |spots: &Spots| {
            spots[spot.facing as usize][usize::from(spot.column)] >> spot.row & 1 == 1
        };
        if spot.shape != Shape::T || !has(&self.turned) {
            return Spin::None;
        }
        self.space.spin(spot, if has(&self.kicked_last) { Kick::Last } else { Kick::Early })
    }
}
