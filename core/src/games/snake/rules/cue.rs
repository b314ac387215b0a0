//! What just happened in a game of Snake.

use super::power::Power;
use crate::basics::Millis;
use crate::games::snake::world::Cell;

/// What just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A second of the countdown has begun.
    Counted,
    /// The countdown is over.
    Started,
    /// A snake took a turn for a coming step.
    Turned,
    /// It ate a fruit or a power-up.
    Ate(Meal),
    /// It crashed.
    Crashed,
}

/// Something that a snake ate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    /// The power-up; none for a fruit.
    pub power: Option<Power>,
    /// Where it lay.
    pub cell: Cell,
    /// When.
    pub time: Millis,
}
