//! What a game inherits from what the player has already seen of it.

use squares_core::{Edge, Input, Merit, Playthrough, Seat, Setup};

use super::context::ShellContext;
use crate::store::{Fact, Terms};

/// The terms of a new game, given those that were asked for and what the player has seen of it.
pub fn terms_of_new(setup: &Setup, mut terms: Terms, shell: &mut ShellContext) -> Terms {
    terms.chosen_seed = (terms.chosen_seed || shell.store.has_chosen_seed) && setup.mode.has_chance;
    if shell.store.has_tried(setup) {
        shell.store.note(Fact::Retried, setup);
        shell.notify("This game is not ranked: only the first try at a daily game counts.".into());
    }
    terms_today(setup, terms, shell)
}

/// The terms on which a game goes on now. Only those of a daily game can have changed.
pub fn terms_today(setup: &Setup, mut terms: Terms, shell: &mut ShellContext) -> Terms {
    shell.store.note(Fact::Tried, setup);
    terms.unranked |= shell.store.knows(Fact::Retried, setup);
    terms.late |= setup.date().is_some_and(|date| date != shell.selection.today);
    terms
}

/// What notes a hint in a game's record, if the player has had one for its puzzle elsewhere.
pub fn owed_hint(played: &Playthrough, shell: &ShellContext) -> Option<Input> {
    let is_owed = !played.merit().hinted && shell.store.knows(Fact::Hinted, played.setup());
    is_owed.then(|| Input::new(Seat::FIRST, Edge::Tap, Merit::HINT))
}

pub fn with_owed_hint(mut played: Playthrough, shell: &ShellContext) -> Playthrough {
    if let Some(hint) = owed_hint(&played, shell) {
        played.input(hint);
    }
    played
}
