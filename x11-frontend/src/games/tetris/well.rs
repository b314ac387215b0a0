//! The well: its cells, the ghost and the falling piece.

use squares_core::games::tetris::{Board, Classic, Field, Piece, Tetris};
use squares_core::{Playthrough, Progress, Seat, Well};

use super::effects;
use super::palette::Palette;
use crate::paint::{Hue, Rect, Scene};
use crate::view::{self, Hud};
use crate::widgets::{self, Ghost, Pattern, WellLayout, share};

/// The rows above the modern well in which pieces appear. They are drawn as part of its frame.
pub const ENTRY_ROWS: usize = 2;
/// A stack that comes this near the top gets a warning.
const DANGER_ROWS: usize = 4;

/// Draws the classic well, and returns the room that it takes.
pub fn classic(scene: &mut Scene, room: Rect, game: &Classic, hud: &Hud) -> Rect {
    let well = WellLayout::draw(scene, room, game.field().rows());
    let palette = Palette::classic(scene.theme, well.cell, scene.theme.well);
    draw_stack(scene, &well, palette, game.field(), Seat::FIRST, hud);
    draw_piece(scene, &well, palette, game.piece(), game.fall_progress(hud.now));
    well.outside
}

/// A seat's board under the modern rules.
pub fn board(played: &Playthrough, seat: Seat) -> &Board {
    view::game::<Tetris>(played).board_of(seat)
}

/// Draws a player's modern well, as large as fits in `room`.
pub fn modern(scene: &mut Scene, room: Rect, seat: Seat, hud: &Hud) -> WellLayout {
    let board = board(hud.played, seat);
    let (theme, field) = (scene.theme, board.field());
    let well = WellLayout::draw(scene, room, field.rows() + ENTRY_ROWS);
    let mut entry = Rect { height: ENTRY_ROWS as i32 * well.cell, ..well.inside };
    scene.fill(entry, theme.panel);
    let high = |column| field.stack().well().height(column) + DANGER_ROWS > field.rows();
    if (0..Well::COLUMNS).any(high) {
        scene.fill(entry.cut_bottom(scene.px(3.0).max(1)), theme.hue(Hue::Red));
    }

    let palette = Palette::modern(theme, well.cell, theme.well);
    draw_stack(scene, &well, palette, field, seat, hud);
    if let Some(remark) = hud.remark_on(seat) {
        widgets::remark(scene, &well, remark);
    } else if let Some(ghost) = board.ghost() {
        let color = palette.color(ghost.shape);
        let outline = Ghost { size: well.cell, cell: well.cell, color, backdrop: theme.well };
        for (row, column) in ghost.cells {
            well.put(scene, row as f32, column, &outline);
        }
    }
    // The piece lights up when half of its lock delay has gone.
    let locking = board.lock_progress(hud.now).is_some_and(|delay| share(delay) > 0.5);
    let palette = palette.lit_if(locking && !hud.reduced_motion);
    draw_piece(scene, &well, palette, board.piece(), board.fall_progress(hud.now));
    well
}

/// The landed cells as they are now, among the effects of the latest landings.
fn draw_stack(
    scene: &mut Scene,
    well: &WellLayout,
    palette: Palette,
    field: &Field,
    seat: Seat,
    hud: &Hud,
) {
    let (landings, now) = (effects::landings(seat, hud), hud.now);
    let landing = landings.first().copied();
    if let Some(landing) = landing {
        let top = well.place(field.rows() as f32, 0).bottom();
        let visible = Rect { y: top, height: well.inside.bottom() - top, ..well.inside };
        scene.clipped(visible, |scene| effects::trail(scene, well, palette, landing, now));
    }
    let garbage = well.texture(scene.theme.quiet.mix(scene.theme.well, 0.3), Pattern::Plain);
    for (row, column, shape) in field.stack().cells() {
        let lit = landing.is_some_and(|landing| effects::flashes(landing, (row, column), now));
        let own = shape.map(|shape| palette.lit_if(lit).cell(shape));
        well.put(scene, row as f32, column, own.as_ref().unwrap_or(&garbage));
    }
    for clear in landings.iter().filter(|landing| !landing.cleared.is_empty()) {
        effects::burst(scene, well, palette, *clear, now);
    }
}

fn draw_piece(
    scene: &mut Scene,
    well: &WellLayout,
    palette: Palette,
    piece: Option<Piece>,
    fallen: Progress,
) {
    let Some(piece) = piece else { return };
    for (row, column) in piece.cells {
        well.put(scene, row as f32 - share(fallen), column, &palette.cell(piece.shape));
    }
}
