//! What this player brings to a room, and as its host picks for it.

use squares_core::room::{Profile, Rules};
use squares_core::{Kind, Mode};

use crate::input::KeySet;
use crate::shell::context::ShellContext;
use crate::view::Handling;

pub fn profile(shell: &ShellContext) -> Profile {
    let game = shell.selection.entry().kind.name;
    let Handling { repeat, soft_drop } = shell.store.settings().handling(game, KeySet::Solo);
    Profile { name: shell.player_name().into(), repeat, soft_drop }
}

/// Selects the versus mode of the selected game, or else of the next game this way that has one.
pub fn select_versus(way: i32, shell: &mut ShellContext) {
    let (selection, count) = (&mut shell.selection, shell.games.0.len());
    for _ in 0..count {
        match selection.modes().iter().position(|mode| mode.name == Mode::VERSUS) {
            Some(versus) => return selection.pick_mode(versus),
            None => selection.pick_game(selection.game_beside(way), &shell.store),
        }
    }
}

/// Follows the host's pick, so that the settings offer that game's keys.
pub fn select_game(kind: &Kind, shell: &mut ShellContext) {
    let index = shell.games.iter().position(|entry| entry.kind == kind);
    if let Some(index) = index.filter(|index| *index != shell.selection.game_index()) {
        shell.selection.pick_game(index, &shell.store);
    }
}

pub fn selected_rules(shell: &ShellContext) -> Result<Rules, String> {
    Rules::new(shell.selected(), shell.selection.first_to as u8)
}
