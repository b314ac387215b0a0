//! What a landing leaves behind for a moment. The well under it is always shown as it really is.
//!
//! A quick player lands several pieces a second, so each effect is made of few parts that seldom
//! change.

use squares_core::games::tetris::{Cue, Landing, Tetris};
use squares_core::{Millis, Progress, Rows, Seat, Well};

use super::palette::Palette;
use crate::paint::{Art, Color, Picture, Rect, Scene};
use crate::view::Hud;
use crate::widgets::{WellLayout, share};

const FLASH: Millis = 120;
const TRAIL: Millis = 150;
/// The longest trail, in rows.
const TRAIL_ROWS: i32 = 9;
/// How long one cell of a cleared row takes to shrink away, and through how many sizes.
const SHRINK: Millis = 180;
const SIZES: f32 = 3.0;
/// How long the burst takes to spread by a column.
const SPREAD: Millis = 16;

/// The rows that are drawn, at the most.
const IN_SIGHT: usize = 22;

/// Whether effects play. The clock stops with the game, which would freeze one at its start.
pub fn are_shown(hud: &Hud) -> bool {
    !hud.reduced_motion && !hud.ended
}

/// A player's recent cues with their times, the latest first, back to any undo.
pub fn cues_of(seat: Seat, hud: &Hud) -> impl Iterator<Item = (Millis, Cue)> {
    let own = hud.cues.latest::<Tetris>().filter(move |cued| cued.seat == seat);
    own.map(|cued| (cued.time, cued.cue)).take_while(|(_, cue)| *cue != Cue::Undone)
}

/// A player's landings that may still have an effect, the latest first. Each is lifted by the
/// garbage that has come up under it.
pub fn landings(seat: Seat, hud: &Hud) -> Vec<Landing> {
    let (mut landings, mut risen) = (Vec::new(), 0);
    for (_, cue) in cues_of(seat, hud).filter(|_| are_shown(hud)) {
        match cue {
            Cue::Rose(rows) => risen += rows,
            Cue::Landed(mut landing) if landing.piece.bottom() + risen < IN_SIGHT => {
                landing.piece.cells.iter_mut().for_each(|(row, _)| *row += risen);
                landings.push(Landing { cleared: Rows(landing.cleared.0 << risen), ..landing });
            }
            _ => {}
        }
    }
    landings
}

/// What is left of something that lasts `length` from `start`: from 1 down to 0.
fn left(start: Millis, length: Millis, now: Millis) -> f32 {
    1.0 - share(Progress::through(start, length, now))
}

/// The landed piece's cells where they are now: some may have gone, and others moved down.
fn remains(landing: Landing) -> impl Iterator<Item = (usize, usize)> {
    let Landing { piece, cleared, .. } = landing;
    let kept = piece.cells.into_iter().filter(move |(row, _)| !cleared.contains(*row));
    kept.map(move |(row, column)| (row - cleared.count_below(row), column))
}

/// Whether a cell of the stack is lit for having just landed.
pub fn flashes(landing: Landing, cell: (usize, usize), now: Millis) -> bool {
    now < landing.time + FLASH && remains(landing).any(|place| place == cell)
}

/// The streak above a dropped piece, which sinks into it.
pub fn trail(
    scene: &mut Scene,
    well: &WellLayout,
    palette: Palette,
    landing: Landing,
    now: Millis,
) {
    let rows = TRAIL_ROWS.min(landing.dropped as i32);
    let length = ((rows * well.cell) as f32 * left(landing.time, TRAIL, now)) as i32;
    let (color, backdrop) = (palette.color(landing.piece.shape), scene.theme.well);
    let streak = Streak { length: TRAIL_ROWS * well.cell, color, backdrop };
    for (row, column) in remains(landing) {
        if !remains(landing).any(|other| other == (row + 1, column)) {
            let top = well.place(row as f32, column);
            scene.tile(Rect { y: top.y - length, height: length, ..top }, &streak);
        }
    }
}

/// Cleared rows flash and shrink away, spreading out from the piece that filled them.
pub fn burst(scene: &mut Scene, well: &WellLayout, palette: Palette, clear: Landing, now: Millis) {
    let color = match clear.cleared.count() {
        4 => scene.theme.accent,
        _ => palette.lit_if(true).color(clear.piece.shape),
    };
    let distances = |column: usize| clear.piece.cells.map(|(_, from)| from.abs_diff(column));
    for column in 0..Well::COLUMNS {
        let delay = SPREAD * distances(column).into_iter().fold(usize::MAX, usize::min) as Millis;
        let size = (SIZES * left(clear.time + delay, SHRINK, now)).ceil() / SIZES;
        let side = (0.9 * size * well.cell as f32) as i32;
        for row in clear.cleared.iter() {
            let spark = well.place(row as f32, column).centered(side, side);
            scene.fill(spark.intersection(well.inside), color);
        }
    }
}

/// One column of pixels that fades in from the top.
#[derive(Hash)]
struct Streak {
    length: i32,
    color: Color,
    backdrop: Color,
}

impl Art for Streak {
    fn paint(&self) -> Picture {
        let mut picture = Picture::on(1, self.length, self.backdrop);
        for y in 0..self.length {
            picture.blend(0, y, self.color, 0.4 * y as f32 / self.length as f32);
        }
        picture
    }
}
