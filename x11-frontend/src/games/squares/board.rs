//! One well at rest: its cells, the falling square and the ghost.

use squares_core::games::squares::{Board, Cell, Power, ROWS, blast_area};
use squares_core::{Stack, Well};

use super::art::{self, CellArt, Hatch};
use super::{cascade, fanfare};
use crate::command::Command;
use crate::paint::{Hue, Rect, Scene};
use crate::view::Hud;
use crate::widgets::{Ghost, WellLayout, outline, share};

pub fn draw(scene: &mut Scene, room: Rect, board: &Board, hud: &Hud) -> WellLayout {
    let well = WellLayout::draw(scene, room, ROWS);
    match board.cascade().and_then(|cascade| cascade.step_at(hud.now)) {
        Some((step, progress)) => cascade::draw(scene, &well, step, share(progress), hud),
        None => {
            draw_roofed(scene, &well, board.stack().well());
            draw_cells(scene, &well, board.stack(), |row, _| Some(row as f32));
            draw_square(scene, &well, board, hud);
        }
    }
    fanfare::draw(scene, &well, board, hud);
    well
}

/// Makes a click on a column drop player one's square there.
pub fn take_clicks(scene: &mut Scene, well: &WellLayout) {
    for (column, lane) in well.inside.grid(Well::COLUMNS, 1, 0).enumerate() {
        scene.on_click(lane, Command::game(format!("column {column}")));
    }
}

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

fn draw_roofed(scene: &mut Scene, well: &WellLayout, cells: &Well) {
    let hatch = Hatch { size: well.cell, theme: scene.theme };
    for column in 0..Well::COLUMNS {
        for row in (0..cells.height(column)).filter(|row| !cells.is_filled(*row, column)) {
            well.put(scene, row as f32, column, &hatch);
        }
    }
}

fn draw_square(scene: &mut Scene, well: &WellLayout, board: &Board, hud: &Hud) {
    let (Some(square), Some((landing, _))) = (board.square(), board.ghost()) else { return };
    let (theme, number) = (scene.theme, board.drops().len());
    let (cell, color) = match square.bomb {
        true => (Cell::Power(Power::Bomb), theme.hue(Hue::Red)),
        false => (Cell::Square(number), art::color(theme, number)),
    };
    let ghost = Ghost { size: 2 * well.cell, cell: well.cell, color, backdrop: theme.well };
    well.put(scene, landing as f32 + 1.0, square.column, &ghost);
    if square.bomb {
        outline(scene, blast_place(well, landing, square.column), scene.px(3.0).max(1), color);
    }
    let fallen = share(board.fall_progress(hud.now));
    let place = square_place(well, square.row as f32 - fallen, square.column);
    scene.tile(place, &cell_art(scene, well, cell));
}
