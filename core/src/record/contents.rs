//! What a record holds.

use super::outcome::Outcome;
use crate::basics::Millis;
use crate::engine::Setup;
use crate::seats::Input;

pub(super) const MAGIC: &str = "squares-replay";
pub(super) const VERSION: u32 = 1;

/// A game as its setup and its inputs. `to_string` writes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// What the game is made from.
    pub setup: Setup,
    /// What the players did and when, in order.
    pub inputs: Vec<(Millis, Input)>,
    /// The time that the game goes on to.
    pub end: Millis,
    /// How the game stood then, if the record says.
    pub outcome: Option<Outcome>,
}

impl Record {
    /// The most bytes.
    pub const MAX_BYTES: usize = 64 << 20;
}
