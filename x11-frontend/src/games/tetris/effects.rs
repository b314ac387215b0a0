//! What a landing leaves behind for a moment. The well under it is always shown as it really is.
//!
//! Each effect depends only on the landing and the time, so a replay can jump anywhere. All but
//! the glow are flat fills, which cost the server no pictures.

use squares_core::games::tetris::Landing;
use squares_core::{Millis, Progress, Well};

use super::palette::Palette;
use crate::paint::{Rect, Scene};
use crate::widgets::{WellLayout, share};

const GLOW: Millis = 200;
const TRAIL: Millis = 180;
/// The longest trail, in rows.
const TRAIL_ROWS: usize = 9;
const TRAIL_SHADES: i32 = 6;
/// How long one cell of a cleared row takes to shrink away.
const SHRINK: Millis = 190;
/// How long the burst takes to spread by a column.
const SPREAD: Millis = 16;

/// What is left of something that lasts `length` from `start`: from 1 down to 0.
fn left(start: Millis, length: Millis, now: Millis) -> f32 {
    1.0 - share(Progress::through(start, length, now))
}

/// How brightly a cell of the stack shines, from 0 to 1, for having just landed.
pub fn glow(landing: Landing, cell: (usize, usize), now: Millis) -> f32 {
    let kept = landing.piece.cells.into_iter().filter(|(row, _)| !landing.cleared.contains(*row));
    let mut places = kept.map(|(row, column)| (row - landing.cleared.count_below(row), column));
    if places.any(|place| place == cell) { left(landing.time, GLOW, now) } else { 0.0 }
}

/// The streak above a piece that was dropped.
pub fn trail(
    scene: &mut Scene,
    well: &WellLayout,
    palette: Palette,
    landing: Landing,
    now: Millis,
) {
    let (left, cells) = (left(landing.time, TRAIL, now), landing.piece.cells);
    let length = landing.dropped.min(TRAIL_ROWS) as f32 * left * well.cell as f32;
    let (backdrop, color) = (scene.theme.well, palette.color(landing.piece.shape));
    let tops = cells.into_iter().filter(|(row, column)| !cells.contains(&(row + 1, *column)));
    for (row, column) in tops {
        let under = well.place((row + 1 - landing.cleared.count_below(row + 1)) as f32, column);
        let step = length as i32 / TRAIL_SHADES;
        for shade in 0..TRAIL_SHADES {
            let band = Rect { y: under.bottom() - (shade + 1) * step, height: step, ..under };
            let strength = 0.3 * (TRAIL_SHADES - shade) as f32 / TRAIL_SHADES as f32;
            scene.fill(band.intersection(well.inside), backdrop.mix(color, strength));
        }
    }
}

/// Cleared rows flash and shrink away, spreading out from the piece that filled them.
pub fn burst(scene: &mut Scene, well: &WellLayout, clear: Landing, now: Millis) {
    let color = if clear.cleared.count() == 4 { scene.theme.accent } else { scene.theme.text };
    let distance = |column: usize| clear.piece.cells.map(|(_, from)| from.abs_diff(column));
    for column in 0..Well::COLUMNS {
        let delay = SPREAD * distance(column).into_iter().fold(usize::MAX, usize::min) as Millis;
        let side = (well.cell as f32 * left(clear.time + delay, SHRINK, now)) as i32;
        for row in clear.cleared.iter() {
            let spark = well.place(row as f32, column).centered(side, side);
            scene.fill(spark.intersection(well.inside), color);
        }
    }
}
