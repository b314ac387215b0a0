//! The strengths of the computer player.
//!
//! Records of rules 1 replay its keys with whole squares, so those numbers must never change.

use super::beam::Beam;
use super::planner::Style;
use super::weights::Weights;
use crate::basics::Millis;
use crate::games::squares::rules::Board;

/// No one answers a new square sooner.
pub(super) const REFLEX: Millis = 200;

/// How well the computer plays.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// How it looks ahead with whole squares.
    pub(super) beam: Beam,
    /// Its style until its first clear, while it has room and time to spare.
    pub(super) opening: Style,
    /// How it looks ahead with dealt squares.
    pub(super) foresight: Foresight,
    /// The least time from a new square to the first key, unless the square is about to land.
    pub(super) thought: Millis,
    /// The time from key to key.
    pub(super) key: Millis,
}

impl Skill {
    /// The skill of a strength, from 1.
    pub fn of(strength: u8) -> Option<Self> {
        let (depth, width, opening, thought, key) = match strength {
            1 => (2, 2, Style::STEADY, 1800, 350),
            2 => (4, 5, Style::STEADY, 600, 170),
            3 => (8, 16, Style::BOLD, 300, 110),
            _ => return None,
        };
        let foresight = Foresight::OF_STRENGTHS[usize::from(strength) - 1];
        Some(Self { beam: Beam { depth, width }, opening, foresight, thought, key })
    }

    pub(super) fn strongest() -> Self {
        Self::of(Foresight::OF_STRENGTHS.len() as u8).expect("each foresight has a strength")
    }

    /// The same, but staying low from the start. In Rising a high stack is pushed over the top.
    pub fn steady(self) -> Self {
        Self { opening: Style::STEADY, ..self }
    }

    /// Its style on a board with whole squares.
    pub(super) fn style(self, board: &Board) -> Style {
        if board.rows() == 0 { self.opening } else { Style::STEADY }
    }

    /// About how long it takes over a square.
    pub(super) fn usual_turn(self) -> Millis {
        self.thought + 3 * self.key
    }
}

/// How a strength plans when it fights a round, and when it plays for score.
#[derive(Clone, Copy, Debug)]
pub(super) struct Foresight {
    pub fighting: (Beam, &'static Weights),
    pub scoring: (Beam, &'static Weights),
    pub slips: bool,
}

impl Foresight {
    pub const OF_STRENGTHS: [Self; 3] = {
        let one = (Beam { depth: 1, width: 1 }, &Weights::CAUTIOUS);
        let two = (Beam { depth: 2, width: 9 }, &Weights::WARY);
        [
            Self { fighting: one, scoring: one, slips: true },
            Self { fighting: two, scoring: two, slips: false },
            Self {
                fighting: (Beam { depth: 4, width: 48 }, &Weights::FIGHTING),
                scoring: (Beam { depth: 7, width: 48 }, &Weights::SCORING),
                slips: false,
            },
        ]
    };
}
