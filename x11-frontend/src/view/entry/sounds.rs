//! From a game's cues to its sounds.

use squares_core::{Cues, Game, Seat};

use crate::sound::Sound;

/// The sounds of some cues, each with the seat that it is about.
pub type Sounds = Vec<(Seat, Sound)>;

/// Looks each cue of a `G` up in that game's table.
pub fn sounds<G: Game>(cues: &Cues, table: fn(G::Cue) -> Option<Sound>) -> Sounds {
    cues.of::<G>().iter().filter_map(|cued| Some((cued.seat, table(cued.cue)?))).collect()
}
