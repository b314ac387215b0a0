//! From a game's cues to its sounds.

use squares_core::{Cues, Playable, Player};

use crate::sound::Sound;

/// The sounds of some cues, each with the player whom it is about.
pub type Sounds = Vec<(Player, Sound)>;

/// Looks each cue of a `G` up in that game's table.
pub fn sounds<G: Playable>(cues: &Cues, table: fn(G::Cue) -> Option<Sound>) -> Sounds {
    cues.of::<G>().iter().filter_map(|cued| Some((cued.player, table(cued.cue)?))).collect()
}
