//! Where cells and squares go in a well, at rest or in a cascade.

use squares_core::Stack;
use squares_core::games::squares::{Cell, blast_area};

use super::art::CellArt;
use crate::paint::{Rect, Scene};
use crate::widgets::WellLayout;

pub fn cell_art(scene: &Scene, well: &WellLayout, cell: Cell) -> CellArt {
    CellArt::new(cell, well.cell, scene.theme, scene.theme.well)
}

/// Draws each cell at the height that `height` gives for its row and column, if any.
pub fn draw_cells(
    scene: &mut Scene,
    well: &WellLayout,
    stack: &Stack<Cell>,
    height: impl Fn(usize, usize) -> Option<f32>,
) {
    let place = |(row, column, cell)| Some((well.place(height(row, column)?, column), cell));
    let places: Vec<_> = stack.cells().filter_map(place).collect();
    // Like cells that stand on one another are one tile, which makes a great fall cheap to send.
    let stacked = |(low, below): &(Rect, Cell), (high, above): &(Rect, Cell)| {
        *high == low.shifted(0, -well.cell) && above == below
    };
    scene.clipped(well.inside, |scene| {
        for run in places.chunk_by(stacked) {
            let ((low, cell), (high, _)) = (run[0], run[run.len() - 1]);
            scene.tile(low.union(high), &cell_art(scene, well, cell));
        }
    });
}

/// The place of the square whose lower left cell is given.
pub fn square_place(well: &WellLayout, row: f32, column: usize) -> Rect {
    let corner = well.place(row, column);
    corner.union(corner.shifted(well.cell, -well.cell))
}

/// The place of the cells that a bomb takes when it lands at this row and column.
pub fn blast_place(well: &WellLayout, row: usize, column: usize) -> Rect {
    let (rows, columns) = blast_area(row, column);
    let corner = |row: usize, column| well.place(row as f32, column);
    corner(rows.start, columns.start).union(corner(rows.end - 1, columns.end - 1))
}
