//! Where a piece locks.

use super::forms::Spot;
use crate::games::tetris::modern::Spin;
use crate::games::tetris::pieces::Piece;

/// What to do with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where the piece locks.
    pub piece: Piece,
    /// What that counts as.
    pub spin: Spin,
    /// Whether the hold is pressed first.
    pub hold: bool,
}

impl Move {
    pub(crate) fn placement(self) -> Option<Placement> {
        Some(Placement { spot: Spot::of_piece(self.piece)?, spin: self.spin })
    }
}

/// A spot in which a piece can lock, and the best spin with which it can get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub spot: Spot,
    pub spin: Spin,
}
