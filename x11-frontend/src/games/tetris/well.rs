//! The well: its cells, the ghost and the falling piece.

use squares_core::games::tetris::{Modern, Tetris};
use squares_core::{Game, Status, Well};

use super::effects;
use super::palette::Palette;
use crate::paint::{Hue, Rect, Scene};
use crate::view::Hud;
use crate::widgets::{Ghost, WellLayout, share};

/// The rows above the modern well in which pieces appear. They are drawn as part of its frame.
const ENTRY_ROWS: usize = 2;
/// A stack that comes this near the top gets a warning.
const DANGER_ROWS: usize = 4;

/// Draws the classic well, and returns the room that it takes.
pub fn classic(scene: &mut Scene, game: &Tetris, hud: &Hud) -> Rect {
    let well = WellLayout::draw(scene, scene.area(232.0, 24.0, 416.0, 632.0), game.field().rows());
    let palette = Palette::classic(scene.theme, well.cell, scene.theme.well);
    draw_stack(scene, &well, palette, game, hud);
    draw_piece(scene, &well, palette, game, hud);
    well.outside
}

/// Draws the modern well, and returns the room that it takes.
pub fn modern(scene: &mut Scene, game: &Tetris, modern: &Modern, hud: &Hud) -> Rect {
    let (theme, field) = (scene.theme, game.field());
    let room = scene.area(280.0, 24.0, 320.0, 632.0);
    let well = WellLayout::draw(scene, room, field.rows() + ENTRY_ROWS);
    let mut entry = Rect { height: ENTRY_ROWS as i32 * well.cell, ..well.inside };
    scene.fill(entry, theme.panel);
    let high = |column| field.stack().well().height(column) + DANGER_ROWS > field.rows();
    if (0..Well::COLUMNS).any(high) {
        scene.fill(entry.cut_bottom(scene.px(3.0).max(1)), theme.hue(Hue::Red));
    }

    let palette = Palette::modern(theme, well.cell, theme.well);
    draw_stack(scene, &well, palette, game, hud);
    if let Some(ghost) = modern.ghost() {
        let color = palette.color(ghost.shape);
        let outline = Ghost { size: well.cell, cell: well.cell, color, backdrop: theme.well };
        for (row, column) in ghost.cells {
            well.put(scene, row as f32, column, &outline);
        }
    }
    // The piece brightens as its lock delay runs out.
    let glow = modern.lock_progress(hud.now).filter(|_| !hud.calm).map_or(0.0, share);
    draw_piece(scene, &well, palette.lit(glow), game, hud);
    well.outside
}

/// The landed cells as they are now, among the effects of the latest landings.
fn draw_stack(scene: &mut Scene, well: &WellLayout, palette: Palette, game: &Tetris, hud: &Hud) {
    let field = game.field();
    // The clock stops with the game, which would freeze an effect at its start.
    let lively = !hud.calm && game.status() == Status::Playing;
    let landing = field.last_landing().filter(|_| lively);
    if let Some(landing) = landing {
        effects::trail(scene, well, palette, landing, hud.now);
    }
    for (row, column, shape) in field.stack().cells() {
        let glow = landing.map_or(0.0, |landing| effects::glow(landing, (row, column), hud.now));
        let palette = if glow > 0.0 { palette.lit(glow) } else { palette };
        well.put(scene, row as f32, column, &palette.cell(shape));
    }
    if let Some(clear) = field.last_clear().filter(|_| lively) {
        effects::burst(scene, well, clear, hud.now);
    }
}

fn draw_piece(scene: &mut Scene, well: &WellLayout, palette: Palette, game: &Tetris, hud: &Hud) {
    let Some(piece) = game.piece() else { return };
    let fallen = share(game.fall_progress(hud.now));
    for (row, column) in piece.cells {
        well.put(scene, row as f32 - fallen, column, &palette.cell(piece.shape));
    }
}
