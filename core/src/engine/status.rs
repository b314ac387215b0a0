//! How a game stands.

use std::fmt;

use crate::basics::Millis;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It does.
    Playing,
    /// It ended without a win.
    Over,
    /// It ended with a win.
    Won,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Playing => "playing",
            Self::Over => "over",
            Self::Won => "won",
        })
    }
}

/// How well a game was played, beyond its score and its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merit {
    /// From 1 to 3, for a win in a game that rates wins.
    pub stars: Option<u8>,
    /// Whether it was won without the hints that were on offer.
    pub unaided: bool,
    /// Whether it has taken [`Self::HINT`], and so can no longer be won unaided.
    pub hinted: bool,
    /// How many pieces it has taken, in a mode where that figure stands beside the time.
    pub pieces: Option<usize>,
    /// How many key presses were wasted, in a mode that is a test of speed.
    pub faults: Option<usize>,
    /// The game time from which it counts as played, if something had to be set up first.
    pub clock_start: Millis,
}

impl Merit {
    /// The action that notes a hint, in a game that can be won unaided.
    pub const HINT: &str = "hint";
}
