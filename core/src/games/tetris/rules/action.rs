//! What a player can do.

use crate::seats::FORFEIT;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Move one column to the left.
    Left,
    /// Move one column to the right.
    Right,
    /// Move one row down, and go on while held.
    Down,
    /// The mode's main turn: counterclockwise in classic, clockwise in the others.
    Turn,
    /// Turn counterclockwise.
    Counterclockwise,
    /// Fall all the way and lock.
    Drop,
    /// Swap with the held piece. Classic has none, and ignores this.
    Hold,
    /// Make a half turn, in any mode but classic.
    Half,
    /// Take back the last piece, in practice.
    Undo,
    /// Lose at once, in any mode but classic. It is all that a record holds of a bot's failure.
    Forfeit,
}

impl Action {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text {
            "left" => Some(Self::Left),
            "right" => Some(Self::Right),
            "down" => Some(Self::Down),
            "up" => Some(Self::Turn),
            "ccw" => Some(Self::Counterclockwise),
            "drop" => Some(Self::Drop),
            "hold" => Some(Self::Hold),
            "half" => Some(Self::Half),
            "undo" => Some(Self::Undo),
            FORFEIT => Some(Self::Forfeit),
            _ => None,
        }
    }
}
