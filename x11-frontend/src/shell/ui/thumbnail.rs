//! A game drawn to be looked at, in any room.

use squares_core::{Playthrough, Seat};

use super::wording;
use crate::paint::{Rect, Scene};
use crate::shell::context::ShellContext;
use crate::view::{AnyView, Hud, RecentCues};

/// Draws a game's whole view, scaled to fit `room`, with no effects and nothing to click.
pub fn draw(
    scene: &mut Scene,
    room: Rect,
    view: &dyn AnyView,
    played: &Playthrough,
    seat: Seat,
    shell: &ShellContext,
) {
    let (cues, best) = (RecentCues::default(), wording::best(played.setup(), shell));
    scene.fit_stage(room);
    scene.inert(|scene| {
        view.draw(played, &Hud::new(played, seat, &cues, best.as_deref(), &[], true), scene)
    });
    scene.fit_stage(scene.window());
}
