//! A game drawn to be looked at, in any room.

use squares_core::Playthrough;

use super::wording;
use crate::paint::{Rect, Scene};
use crate::shell::context::ShellContext;
use crate::view::{Hud, RecentCues, Seating, View};

/// Draws a game's whole view, scaled to fit `room`, with no effects and nothing to click.
pub fn draw(
    scene: &mut Scene,
    room: Rect,
    view: &dyn View,
    played: &Playthrough,
    seating: Seating,
    shell: &ShellContext,
) {
    let cues = RecentCues::default();
    let hud =
        Hud { reduced_motion: true, seating, ..wording::hud(played, seating.own, &cues, shell) };
    scene.fit_stage(room);
    scene.inert(|scene| view.draw(played, &hud, scene));
    scene.fit_stage(scene.window());
}
