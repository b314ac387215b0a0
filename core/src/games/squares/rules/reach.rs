//! Where a square can go and what a bomb takes, for the board and for those who plan ahead.

use std::ops::Range;

use super::drop::{LAST_COLUMN, ROWS, landing_row};
use crate::blocks::{Rows, Well};

/// The column in which a square appears.
pub(crate) const FIRST_COLUMN: usize = 4;
/// The lower row of a square that has just appeared.
pub(crate) const TOP_ROW: usize = ROWS - 2;

/// The columns that a new square can be steered to: none if it has no room.
pub(crate) fn open_columns(well: &Well) -> Range<usize> {
    columns_between_walls(|column| landing_row(well, column).is_none())
}

/// The columns round the first one, up to the nearest wall on either side.
pub(crate) fn columns_between_walls(is_wall: impl Fn(usize) -> bool) -> Range<usize> {
    let blocked = |column: &usize| is_wall(*column);
    if blocked(&FIRST_COLUMN) {
        return 0..0;
    }
    let first = (0..FIRST_COLUMN).rfind(blocked).map_or(0, |wall| wall + 1);
    first..(FIRST_COLUMN + 1..=LAST_COLUMN).find(blocked).unwrap_or(LAST_COLUMN + 1)
}

/// The open columns in which a square lands lowest: where it goes with no thought for the next.
pub(crate) fn lowest_places(well: &Well) -> impl Iterator<Item = usize> {
    let lowest = open_columns(well).filter_map(|column| landing_row(well, column)).min();
    open_columns(well).filter(move |column| landing_row(well, *column) == lowest)
}

/// The rows and the columns that a bomb empties: all that touch the square, corners included.
pub fn blast_area(row: usize, column: usize) -> (Range<usize>, Range<usize>) {
    let round = |start: usize, limit: usize| start.saturating_sub(1)..limit.min(start + 3);
    (round(row, ROWS), round(column, Well::COLUMNS))
}

/// How many cells each column has.
pub(crate) fn column_counts(well: &Well) -> [usize; Well::COLUMNS] {
    std::array::from_fn(|column| well.column(column).count())
}

/// The rows with no roofed gap, which drops can still fill. All above the stack are among them.
#[inline]
pub(crate) fn open_rows(well: &Well) -> Rows {
    let unroofed = |column: usize| well.column(column).0 | u64::MAX << well.height(column);
    Rows((0..Well::COLUMNS).map(unroofed).fold(u64::MAX, |all, rows| all & rows))
}

/// Whether any cell has a gap under it.
pub(crate) fn has_overhang(well: &Well) -> bool {
    (0..Well::COLUMNS).any(|column| well.column(column).count() < well.height(column))
}
