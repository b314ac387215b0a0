//! A game drawn to be looked at, in any room.

use squares_core::Playthrough;

use crate::paint::{Rect, Scene};
use crate::view::{Hud, RecentCues, Seating, View};

/// Draws a game's board alone, with no effects.
pub fn draw(
    scene: &mut Scene,
    room: Rect,
    view: &dyn View,
    played: &Playthrough,
    seating: Seating,
) {
    let cues = RecentCues::default();
    view.draw_board(played, &Hud { seating, ..Hud::new(played, seating.own, &cues) }, scene, room);
}
