//! Squares with a corner chipped off, and the deal that brings them.

use std::ops::Range;

use super::drop::{ROWS, settle, square_cells};
use super::reach::columns_between_walls;
use crate::basics::Rng;
use crate::blocks::Well;

/// Every eight squares of a deal are these, in some order.
const BAG: [Shape; 8] = {
    use Shape::*;
    [Whole, Whole, Whole, Whole, NoTopLeft, NoTopRight, NoBottomLeft, NoBottomRight]
};
/// Each bag has a stream of the seed to itself, from this one on.
const FIRST_STREAM: u64 = 1 << 32;

/// Which of its four cells a square has. It cannot be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// All but the upper left one. The chips are in the order of [`square_cells`].
    NoTopLeft,
    /// All but the upper right one.
    NoTopRight,
    /// All but the lower left one.
    NoBottomLeft,
    /// All but the lower right one.
    NoBottomRight,
    /// All four.
    Whole,
}

impl Shape {
    /// The `(row, column)` of each cell, when the lower left corner is at the place given.
    pub fn cells(self, row: usize, column: usize) -> impl Iterator<Item = (usize, usize)> {
        let corners = square_cells(row, column).into_iter().enumerate();
        corners.filter(move |(corner, _)| *corner != self as usize).map(|(_, cell)| cell)
    }

    /// Its lower row when dropped at `column`, if it fits below the top.
    #[inline]
    pub fn landing_row(self, well: &Well, column: usize) -> Option<usize> {
        let rest = |column, chip| well.height(column).saturating_sub(usize::from(self == chip));
        let row = rest(column, Self::NoBottomLeft).max(rest(column + 1, Self::NoBottomRight));
        (row + 2 <= ROWS).then_some(row)
    }

    /// Drops it, cascade and all, and returns the number of rows cleared.
    /// If it does not fit, the well is left as it was.
    #[inline]
    pub fn drop(self, well: &mut Well, column: usize) -> Option<usize> {
        for (row, column) in self.cells(self.landing_row(well, column)?, column) {
            well.fill(row, column);
        }
        Some(settle(well))
    }

    /// The columns that it can be steered to when new: none if it has no room.
    pub fn open_columns(self, well: &Well) -> Range<usize> {
        columns_between_walls(|column| self.landing_row(well, column).is_none())
    }

    /// Its upper and its lower row, as in `O./OO`.
    pub(crate) fn name(self) -> &'static str {
        [".O/OO", "O./OO", "OO/.O", "OO/O.", "OO/OO"][self as usize]
    }
}

/// The squares that a seed deals.
#[derive(Clone, Copy, Debug)]
pub struct Deal(pub u64);

impl Deal {
    /// How many squares a player sees after the one that is falling.
    pub const SHOWN: usize = 3;

    /// The square of this number, counted from 0.
    pub fn shape(self, number: usize) -> Shape {
        let mut bag = BAG;
        Rng::stream(self.0, FIRST_STREAM + (number / BAG.len()) as u64).shuffle(&mut bag);
        bag[number % BAG.len()]
    }
}
