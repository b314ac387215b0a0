//! A game of Squares, as views and computer players see it.

use super::modes::{Play, Puzzle, Rising, Versus};
use super::rules::Board;
use super::rules_1::Rules1;
use crate::seats::Seat;

/// A game of Squares.
#[derive(Clone, Debug)]
pub struct Squares {
    pub(super) play: Play,
    /// Only in the replay of an old record.
    pub(super) rules_1: Option<Rules1>,
}

impl Squares {
    /// The well of a game for one.
    pub fn board(&self) -> &Board {
        self.play.variant().board()
    }

    /// A seat's well.
    pub fn board_of(&self, seat: Seat) -> &Board {
        self.play.variant().board_of(seat)
    }

    /// The level, in the modes that have one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Play::Levels(puzzle) = &self.play { Some(puzzle) } else { None }
    }

    /// How many squares have yet to land, in Quarry.
    pub fn quarry_squares_left(&self) -> Option<usize> {
        if let Play::Classic(classic) = &self.play { classic.squares_left() } else { None }
    }

    /// The rising rows, in that mode.
    pub fn rising(&self) -> Option<&Rising> {
        if let Play::Rising(rising) = &self.play { Some(rising) } else { None }
    }

    /// The round, against a person or the computer.
    pub fn versus(&self) -> Option<&Versus> {
        if let Play::Versus(versus) = &self.play { Some(versus) } else { None }
    }

    /// The drops so far, if they alone make the well, so that they have a transcript.
    pub fn transcript_drops(&self) -> Option<&[u8]> {
        let is_plain = matches!(self.play, Play::Classic(_) | Play::Drops(_));
        (is_plain && !self.board().is_dealt()).then(|| self.board().drops())
    }
}
