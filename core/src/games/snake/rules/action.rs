//! What a player can do.

use crate::games::snake::world::Direction;
use crate::seats::FORFEIT;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Turn this way.
    Steer(Direction),
    /// Give up a round.
    Forfeit,
}

impl Action {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let way = Direction::ALL.into_iter().find(|way| way.name() == text);
        way.map(Self::Steer).or((text == FORFEIT).then_some(Self::Forfeit))
    }
}
