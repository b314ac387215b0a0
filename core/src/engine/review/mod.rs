//! What a game must do to be reviewed, and what a review says. See docs/review.md.

pub(crate) mod facts;
mod remark;

use std::any::Any;

pub use remark::{Grade, Reason, Remark, Step};

use super::cue::Cues;
use crate::basics::Millis;
use crate::seats::Seat;

/// Weighs one game's moves. It keeps nothing, so any move can be weighed without the others.
pub trait Reviewer: Sync {
    /// Whether the seat has a move to choose, so that a turn can begin here.
    fn is_choosing(&self, game: &dyn Any, seat: Seat) -> bool;

    /// How these cues end the seat's turn, if they do.
    fn turn_end(&self, cues: &Cues, seat: Seat) -> Option<TurnEnd>;

    /// What there is to say of a move. It may use only what its player could see.
    fn weigh(&self, made: &MadeMove) -> Vec<Remark>;
}

/// How a turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEnd {
    /// A move was made.
    Moved,
    /// An earlier one was taken back.
    Undone,
}

/// A move that is to be weighed.
pub struct MadeMove<'a> {
    /// Whose it was.
    pub seat: Seat,
    /// When the turn began.
    pub began: Millis,
    /// The game then.
    pub before: &'a dyn Any,
    /// The game just after the move.
    pub after: &'a dyn Any,
    /// What happened as it was made.
    pub cues: &'a Cues,
    /// Whether its player ever holds a key down. The computer can only tap.
    pub holds_keys: bool,
}
