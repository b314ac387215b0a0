//! One well at rest: its cells, the falling square and the ghost.

use squares_core::games::squares::{Board, Cell, Power, ROWS};
use squares_core::{Seat, Well};

use super::art::{self, Hatch, ShapeGhost};
use super::cells::{blast_place, cell_art, draw_cells};
use super::{aim, cascade, fanfare};
use crate::paint::{Color, Hue, Rect, Scene};
use crate::view::Hud;
use crate::widgets::{self, WellLayout, outline, share};

/// Returns the well's place, and the column that the pointer aims the square at.
pub fn draw(
    scene: &mut Scene,
    room: Rect,
    board: &Board,
    seat: Seat,
    hud: &Hud,
) -> (WellLayout, Option<usize>) {
    let well = WellLayout::draw(scene, room, ROWS);
    let aimed = (seat == hud.seating.own && hud.seating.is_person(seat))
        .then(|| aim::take_clicks(scene, &well, board))
        .flatten();
    match board.cascade().and_then(|cascade| cascade.step_at(hud.now)) {
        Some((step, progress)) => {
            if let Some(column) = board.next_column() {
                let color = art::color(scene.theme, board.drops().len());
                draw_ghost(scene, &well, board, (ROWS - 2, column), color);
            }
            cascade::draw(scene, &well, step, progress, hud);
        }
        None => {
            draw_roofed(scene, &well, board.stack().well());
            draw_cells(scene, &well, board.stack(), |row, _| Some(row as f32));
            match hud.remark_on(seat) {
                Some(remark) => widgets::remark(scene, &well, remark),
                None => draw_ghosts(scene, &well, board, aimed),
            }
            draw_square(scene, &well, board, hud);
        }
    }
    // Its words would not fit in a small well.
    if well.inside.width >= scene.px(160.0) {
        fanfare::draw(scene, &well, board, seat, hud);
    }
    (well, aimed)
}

/// The well of a game for one, with nothing to click.
pub fn draw_alone(scene: &mut Scene, room: Rect, board: &Board, hud: &Hud) {
    scene.inert(|scene| _ = draw(scene, room, board, Seat::FIRST, hud));
}

/// The rows that a click would clear if the pointer aims the square, or else a drop by key.
pub fn rows_of_drop(board: &Board, aimed: Option<usize>) -> Option<usize> {
    let ghost = aimed.and_then(|column| board.ghost_at(column)).or_else(|| board.ghost());
    ghost.map(|(_, rows)| rows)
}

fn draw_roofed(scene: &mut Scene, well: &WellLayout, cells: &Well) {
    let hatch = Hatch { size: well.cell, theme: scene.theme };
    for column in 0..Well::COLUMNS {
        for row in (0..cells.height(column)).filter(|row| !cells.is_filled(*row, column)) {
            well.put(scene, row as f32, column, &hatch);
        }
    }
}

fn draw_ghosts(scene: &mut Scene, well: &WellLayout, board: &Board, aimed: Option<usize>) {
    let Some(square) = board.square() else { return };
    let (theme, number) = (scene.theme, board.drops().len());
    let color = if square.bomb { theme.hue(Hue::Red) } else { art::color(theme, number) };
    let place_at = |column| Some((board.ghost_at(column)?.0, column));
    let Some(below) = place_at(square.column) else { return };
    // The pointer's ghost is the brighter, and the one that the square is falling to fades.
    let aimed = aimed.and_then(place_at);
    let (row, column) = aimed.unwrap_or(below);
    if column != square.column {
        draw_ghost(scene, well, board, below, theme.well.mix(color, 0.3));
    }
    draw_ghost(
        scene,
        well,
        board,
        (row, column),
        aimed.map_or(color, |_| color.mix(theme.text, 0.5)),
    );
    if square.bomb {
        outline(scene, blast_place(well, row, column), scene.px(3.0).max(1), color);
    }
}

fn draw_square(scene: &mut Scene, well: &WellLayout, board: &Board, hud: &Hud) {
    let Some(square) = board.square() else { return };
    let number = board.drops().len();
    let cell = if square.bomb { Cell::Power(Power::Bomb) } else { Cell::Square(number) };
    let corner = well.place(square.row as f32 - share(board.fall_progress(hud.now)), square.column);
    // A row is one tile, which halves what each frame of the fall has to send.
    let cells: Vec<_> = board.shape().cells(0, 0).collect();
    for run in cells.chunk_by(|left, right| left.0 == right.0) {
        let place =
            |(row, column)| corner.shifted(column as i32 * well.cell, -(row as i32) * well.cell);
        scene.tile(place(run[0]).union(place(run[run.len() - 1])), &cell_art(scene, well, cell));
    }
}

/// Outlines the square at a row and column. Its chip is left out, since a cell may be there.
fn draw_ghost(
    scene: &mut Scene,
    well: &WellLayout,
    board: &Board,
    at: (usize, usize),
    color: Color,
) {
    let (shape, (row, column)) = (board.shape(), at);
    let ghost = ShapeGhost { shape, cell: well.cell, color, backdrop: scene.theme.well };
    for (cell_row, cell_column) in shape.cells(row, column) {
        let place = well.place(cell_row as f32, cell_column);
        scene.clipped(place, |scene| well.put(scene, row as f32 + 1.0, column, &ghost));
    }
}
