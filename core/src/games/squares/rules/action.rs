//! What a player can do, and how records spell it.

use super::drop::LAST_COLUMN;
use crate::seats::FORFEIT;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Steer one column to the left.
    Left,
    /// Steer one column to the right.
    Right,
    /// Fall faster while held.
    Hurry,
    /// Land on the ghost.
    Drop,
    /// Steer to this column and drop.
    Column(usize),
    /// Use a quake.
    Quake,
    /// Make the square a bomb, or a plain square again.
    Bomb,
    /// Take back the last move of a level.
    Undo,
    /// Note that a hint was asked for.
    Hint,
    /// Give up a round.
    Forfeit,
}

impl Action {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if let Some(number) = text.strip_prefix("column ") {
            // A click on the last column can only mean the square's right cell.
            let column = number.parse().ok().filter(|column| *column <= LAST_COLUMN + 1)?;
            return Some(Self::Column(LAST_COLUMN.min(column)));
        }
        match text {
            "left" => Some(Self::Left),
            "right" => Some(Self::Right),
            "down" => Some(Self::Hurry),
            "up" | "drop" => Some(Self::Drop),
            "quake" => Some(Self::Quake),
            "bomb" => Some(Self::Bomb),
            "undo" => Some(Self::Undo),
            "hint" => Some(Self::Hint),
            FORFEIT => Some(Self::Forfeit),
            _ => None,
        }
    }

    /// Whether it only moves the square, as the actions of classic do.
    pub(crate) fn steers(self) -> bool {
        !matches!(self, Self::Quake | Self::Bomb | Self::Undo | Self::Hint | Self::Forfeit)
    }
}
