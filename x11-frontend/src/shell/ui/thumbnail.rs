//! A game drawn to be looked at, in any room.

use squares_core::{Playthrough, Seat};

use crate::paint::{Rect, Scene};
use crate::shell::context::ShellContext;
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
    view.draw_board(&Hud { seating, ..Hud::new(played, seating.own, &cues) }, scene, room);
}

/// Draws a game's board alone, as large as fits in `area`.
pub fn board(scene: &mut Scene, area: Rect, played: &Playthrough, shell: &ShellContext) {
    let seating = Seating::new(played.setup(), Seat::FIRST);
    draw(scene, area, &*shell.view_of(played.setup()), played, seating);
}
