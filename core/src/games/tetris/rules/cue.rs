//! What just happened in a game of Tetris.

use crate::games::tetris::modern::Award;
use crate::games::tetris::pieces::Landing;

pub(crate) type CueSink<'a> = crate::CueSink<'a, Cue>;

/// What just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The piece went a column sideways.
    Moved,
    /// It turned.
    Turned,
    /// It was set aside.
    Held,
    /// It became part of the stack, and perhaps cleared rows.
    Landed(Landing),
    /// That landing earned points under the modern rules.
    Awarded(Award),
    /// This many lines are on their way to the well.
    Attacked(usize),
    /// This many rows of garbage came up.
    Rose(usize),
    /// It did not land, for a finesse fault, and starts again.
    Retried,
    /// The last piece was taken back.
    Undone,
}
