//! The keys of a replay's players, lit as they are pressed.

use squares_core::{Edge, Input, Millis, Playthrough};

use crate::paint::{Rect, Scene, Text};
use crate::shell::bindings::Bindings;
use crate::view::Seating;
use crate::widgets;

/// How long a tap stays lit.
const GLOW: Millis = 150;
/// How many inputs back a key that is still down is looked for.
const LOOK_BACK: usize = 64;

/// While it is paused the last move stays lit, so that stepping shows each.
pub fn draw(
    scene: &mut Scene,
    mut row: Rect,
    played: &Playthrough,
    seating: Seating,
    bindings: &Bindings,
    is_paused: bool,
) {
    let recent = Vec::from_iter(played.inputs_from(played.input_count().saturating_sub(LOOK_BACK)));
    let last = recent.iter().map(|(_, input)| input).rfind(|input| seating.is_move(input));
    let quiet = Text::label(scene.theme.quiet).bold();
    for (player, seat) in seating.people() {
        let owner =
            if seating.is_alone() { "KEYS".into() } else { format!("P{}", player.index() + 1) };
        let width = scene.text_width(&owner, quiet) + scene.px(8.0);
        scene.text(row.cut_left(width), &owner, quiet);
        for (action, key) in bindings.actions(player) {
            let is_it = |input: &Input| input.seat == seat && input.plain_action() == action;
            let mut own = recent.iter().filter(|(_, input)| is_it(input));
            let is_held =
                own.clone().next_back().is_some_and(|(_, input)| input.edge == Edge::Press);
            let is_fresh = match is_paused {
                true => last.is_some_and(is_it),
                false => own
                    .any(|(time, input)| input.edge != Edge::Release && played.now() < time + GLOW),
            };
            widgets::lit_keycap(scene, &mut row, &key.to_string(), is_held || is_fresh);
        }
        row.cut_left(scene.px(12.0));
    }
    // A click or a digit has no key in the table.
    if let Some(input) = last {
        scene.text(
            row,
            &format!("Last move: {}", input.plain_action()),
            Text::body(scene.theme.quiet),
        );
    }
}
