//! The five strengths.

use super::judges::{DIGGING, FOURS, LOW, SPINS, Stacking};
use super::node::Judge;
use crate::basics::Millis;
use crate::games::tetris::rules::Objective;

/// How fast and how well the computer plays.
pub struct Strength {
    /// Its pace.
    pub pieces_a_minute: u64,
    /// How many previews it looks at.
    pub(super) previews: usize,
    pub(super) holds: bool,
    /// The positions that it judges for a piece.
    pub(super) budget: usize,
    /// How many pieces in a hundred it puts in a place that is not the best.
    pub(super) slips: usize,
    stacking: &'static Stacking,
}

static ALL: [Strength; 5] = [
    Strength {
        pieces_a_minute: 30,
        previews: 0,
        holds: false,
        budget: 100,
        slips: 40,
        stacking: &LOW,
    },
    Strength {
        pieces_a_minute: 48,
        previews: 1,
        holds: false,
        budget: 400,
        slips: 4,
        stacking: &FOURS,
    },
    Strength {
        pieces_a_minute: 72,
        previews: 2,
        holds: true,
        budget: 1200,
        slips: 0,
        stacking: &FOURS,
    },
    Strength {
        pieces_a_minute: 100,
        previews: 3,
        holds: true,
        budget: 3000,
        slips: 0,
        stacking: &SPINS,
    },
    Strength {
        pieces_a_minute: 150,
        previews: 12,
        holds: true,
        budget: 40_000,
        slips: 0,
        stacking: &SPINS,
    },
];

impl Strength {
    /// The last of them.
    pub const STRONGEST: &Self = &ALL[ALL.len() - 1];

    /// The strength of this number, from 1.
    pub fn of(number: u8) -> Option<&'static Self> {
        ALL.get(usize::from(number.checked_sub(1)?))
    }

    /// The time from one hard drop to the next.
    pub(super) fn period(&self) -> Millis {
        60_000 / self.pieces_a_minute
    }

    pub(super) fn judge(&self, objective: Objective) -> &'static dyn Judge {
        match objective {
            Objective::Dig(_) => &DIGGING,
            // A sprint is won by leaving the least behind.
            _ if objective.sprint().is_some() => &LOW,
            _ => self.stacking,
        }
    }
}
