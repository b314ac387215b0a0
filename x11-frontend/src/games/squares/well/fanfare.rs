//! The count and the points of a clear: the more rows, the more is made of them.

use squares_core::games::squares::{Board, Cue, Payout, Squares};
use squares_core::{Millis, Seat};

use crate::paint::{Color, Hue, Rect, Scene, Text, Theme};
use crate::view::{Hud, RecentCues};
use crate::widgets::figures::{counted, grouped};
use crate::widgets::{WellLayout, badge, outline};

/// The count and the points are shown for this long.
const SHOWING: Millis = 1700;
/// The sparks fly from when the last row of the longest cascade has gone.
const SPARKS_FROM: Millis = 830;
/// The fewest rows that light the well's rim and throw sparks.
const BIG: usize = 4;
const SPARK_HUES: [Hue; 4] = [Hue::Yellow, Hue::Pink, Hue::Cyan, Hue::Green];

/// A player's clear that is being celebrated, unless it has been taken back.
pub fn current(cues: &RecentCues, seat: Seat, now: Millis) -> Option<Payout> {
    let own = cues.latest::<Squares>().filter(|cued| cued.seat == seat);
    own.take_while(|cued| now < cued.time + SHOWING && cued.cue != Cue::Undone)
        .find_map(|cued| if let Cue::Cleared(payout) = cued.cue { Some(payout) } else { None })
}

pub fn draw(scene: &mut Scene, well: &WellLayout, board: &Board, seat: Seat, hud: &Hud) {
    let Some(Payout { time, rows, points }) =
        current(hud.cues, seat, hud.now).filter(|_| !hud.ended)
    else {
        return;
    };
    let under_way = board.cascade().filter(|cascade| cascade.start() == time);
    let gone @ 1.. = under_way.map_or(rows, |cascade| cascade.rows_gone(hud.now)) else { return };
    let (praise, color) = rank(scene.theme, gone);
    let (x, y) = (well.inside.center().0, well.inside.y + 4 * well.cell);
    if gone >= BIG {
        let width = scene.px(4.0).max(1);
        outline(scene, well.inside.inset(-width, -width), width, color);
        if !hud.reduced_motion && hud.now >= time + SPARKS_FROM {
            let share = (hud.now - time - SPARKS_FROM) as f32 / (SHOWING - SPARKS_FROM) as f32;
            scene.clipped(well.inside, |scene| sparks(scene, (x, y), well.cell, rows, share));
        }
    }
    let size = if gone >= BIG { Text::FIGURE } else { Text::HEADING };
    // Only the last count has the colour of its rank, as each colour's letters have to be sent.
    let count_color = if gone == rows { color } else { scene.theme.accent };
    badge(scene, (x, y), &counted(gone, "row"), size, count_color);
    if gone == rows {
        let words = format!("{praise}+{}", grouped(points));
        badge(scene, (x, y + scene.px(0.8 * size + 20.0)), &words, Text::HEADING, color);
    }
}

fn rank(theme: &Theme, rows: usize) -> (&'static str, Color) {
    match rows {
        ..BIG => ("", theme.accent),
        BIG..6 => ("Cascade! ", theme.accent),
        6..8 => ("Landslide! ", theme.hue(Hue::Cyan)),
        8..10 => ("Avalanche! ", theme.hue(Hue::Purple)),
        _ => ("Colossal! ", theme.hue(Hue::Red)),
    }
}

/// One spark for each row, thrown out from `middle` and falling.
fn sparks(scene: &mut Scene, middle: (i32, i32), cell: i32, rows: usize, share: f32) {
    let size = (cell as f32 * 0.45 * (1.0 - share * share)) as i32;
    for spark in 0..rows {
        let (sin, cos) = libm::sincosf((spark as f32 + 0.3) * std::f32::consts::TAU / rows as f32);
        let reach = cell as f32 * (2.0 + share * (2.5 + (spark % 3) as f32));
        let fallen = cell as f32 * 3.0 * share * share;
        let (x, y) = (middle.0 + (reach * cos) as i32, middle.1 + (reach * sin + fallen) as i32);
        let color = scene.theme.hue(SPARK_HUES[spark % SPARK_HUES.len()]);
        scene.fill(Rect::new(x, y, 0, 0).centered(size, size), color);
    }
}
