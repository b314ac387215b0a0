//! Where one shape fits in one well, and what a single key does to it there.

use super::forms::{Form, Spot};
use super::grid::{COLUMNS, Grid};
use crate::games::tetris::modern::{Kick, Pose, Spin, Turn};
use crate::games::tetris::pieces::Shape;

/// A piece's lowest row is below this, so that all its cells are in a [`Grid`].
pub const ROWS: usize = 28;

/// For each facing and leftmost column, a mask of lowest rows.
pub type Spots = [[u32; COLUMNS]; 4];

pub struct Space<'a> {
    pub(super) grid: &'a Grid,
    pub(super) shape: Shape,
    pub(super) forms: &'static [Form; 4],
    pub(super) fits: Spots,
}

impl<'a> Space<'a> {
    pub fn new(grid: &'a Grid, shape: Shape) -> Self {
        // The right wall is three full columns.
        let mut free = [0; COLUMNS + 3];
        free[..COLUMNS].copy_from_slice(&grid.0.map(|cells| !cells));
        let (forms, mut fits) = (Form::all(shape), [[(1 << ROWS) - 1; COLUMNS]; 4]);
        for (form, fits) in forms.iter().zip(&mut fits) {
            for (right, up) in form.cells {
                for (fit, free) in fits.iter_mut().zip(&free[right.into()..][..COLUMNS]) {
                    *fit &= free >> up;
                }
            }
        }
        Self { grid, shape, forms, fits }
    }

    /// Where a new piece is first seen, unless there is no room for one.
    pub fn entry(&self) -> Option<Spot> {
        let spot = Some(Spot::of_pose(Pose::appearing(self.shape))).filter(|at| self.has(*at))?;
        Some(self.shifted(spot, 0, -1).unwrap_or(spot))
    }

    pub(super) fn has(&self, spot: Spot) -> bool {
        let rows = self.fits[spot.facing as usize].get(usize::from(spot.column));
        rows.is_some_and(|rows| rows.unbounded_shr(spot.row.into()) & 1 == 1)
    }

    pub(super) fn shifted(&self, spot: Spot, right: i8, up: i8) -> Option<Spot> {
        let column = spot.column.wrapping_add_signed(right);
        Some(Spot { column, row: spot.row.wrapping_add_signed(up), ..spot })
            .filter(|to| self.has(*to))
    }

    /// Where a piece that fits comes to rest.
    pub fn landed(&self, spot: Spot) -> Spot {
        let fits = self.fits[spot.facing as usize][usize::from(spot.column)];
        Spot { row: landing_row(fits, spot.row.into()) as u8, ..spot }
    }

    /// Where a turn takes a piece, and what locking at once then counts as.
    pub(super) fn turned(&self, spot: Spot, turn: Turn) -> Option<(Spot, Spin)> {
        let (pose, kick) = spot.pose().turned(turn, |pose| self.has(Spot::of_pose(pose)))?;
        let to = Spot::of_pose(pose);
        Some((to, self.spin(to, kick)))
    }

    pub(super) fn spin(&self, spot: Spot, kick: Kick) -> Spin {
        if self.shifted(spot, 0, -1).is_some() {
            return Spin::None;
        }
        spot.pose().spin(kick, |row, column| self.grid.is_free(row, column))
    }
}

/// The lowest row that a piece falls to from `row`, given the rows in which it `fits`.
pub(super) fn landing_row(fits: u32, row: u32) -> u32 {
    u32::BITS - (!fits & ((1 << row) - 1)).leading_zeros()
}
