//! The rule of a drop, which the window and the transcript share.

use crate::blocks::Well;

/// The height of the well.
pub const ROWS: usize = 16;
/// The last column for a square's left cell.
pub const LAST_COLUMN: usize = Well::COLUMNS - 2;

/// The lower row of a square dropped at `column`, if it fits below the top.
#[inline]
pub fn landing_row(well: &Well, column: usize) -> Option<usize> {
    let row = well.height(column).max(well.height(column + 1));
    (row + 2 <= ROWS).then_some(row)
}

/// The `(row, column)` of each cell of the square whose lower left cell is given.
#[inline]
pub fn square_cells(row: usize, column: usize) -> [(usize, usize); 4] {
    [(row + 1, column), (row + 1, column + 1), (row, column), (row, column + 1)]
}

/// Drops a square, cascade and all, and returns the number of rows cleared.
/// If the square does not fit, the well is left as it was.
#[inline]
pub fn drop_square(well: &mut Well, column: usize) -> Option<usize> {
    for (row, column) in square_cells(landing_row(well, column)?, column) {
        well.fill(row, column);
    }
    Some(settle(well))
}

/// Runs the cascade that a full row sets off, if there is one, and returns the rows cleared.
#[inline]
pub(crate) fn settle(well: &mut Well) -> usize {
    if well.full_rows().is_empty() {
        return 0;
    }
    // A full row takes one cell from every column whether it goes before the others fall or
    // after, so the rule's three steps come to the same as these two.
    well.loosen();
    let full = well.full_rows();
    well.remove(full);
    full.count()
}
