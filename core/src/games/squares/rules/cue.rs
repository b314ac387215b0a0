//! What just happened in a game of Squares.

use super::cell::Power;
use crate::basics::Millis;

/// What just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The square went sideways.
    Moved,
    /// It landed.
    Landed,
    /// A quake or a bomb went off.
    Used(Power),
    /// A power-up or a column was asked for and could not be had.
    Refused,
    /// A cascade that clears rows began.
    Cleared(Payout),
    /// A row came up from below.
    Rose,
    /// This many loose cells were announced for the well.
    Attacked(usize),
    /// Loose cells fell into it.
    Showered,
    /// A move was taken back.
    Undone,
}

/// What a cascade was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payout {
    /// When it began.
    pub time: Millis,
    /// The rows that it cleared.
    pub rows: usize,
    /// The points for them.
    pub points: u64,
}

pub(crate) type CueSink<'a> = crate::CueSink<'a, Cue>;
