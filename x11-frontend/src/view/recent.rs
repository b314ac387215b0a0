//! The cues that a view may still be showing an effect for.

use std::collections::VecDeque;

use squares_core::{Cued, Cues, Game, Millis};

/// No effect lasts longer.
const KEPT_FOR: Millis = 3000;

/// The cues of the last few seconds of play. A game that has been reopened or jumped to has none.
#[derive(Default)]
pub struct RecentCues {
    /// As they came, each lot with the game time by which it had.
    lots: VecDeque<(Millis, Cues)>,
}

impl RecentCues {
    /// Takes the cues up to `now`, and forgets the old ones.
    pub fn add(&mut self, cues: Cues, now: Millis) {
        self.lots.retain(|(time, _)| now < time + KEPT_FOR);
        if !cues.is_empty() {
            self.lots.push_back((now, cues));
        }
    }

    /// The cues of a `G`, the latest first.
    pub fn latest<G: Game>(&self) -> impl Iterator<Item = Cued<G::Cue>> {
        self.lots.iter().flat_map(|(_, cues)| cues.of::<G>()).rev().copied()
    }
}
