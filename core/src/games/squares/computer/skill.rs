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
    /// How it looks ahead with dealt squares: when it fights a round, and when it plays for score.
    pub(super) fighting: (Beam, &'static Weights),
    pub(super) scoring: (Beam, &'static Weights),
    /// Whether it now and then misses by a column, with dealt squares.
    pub(super) slips: bool,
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
        let sight = |depth, width, weights| (Beam { depth, width }, weights);
        let [fighting, scoring] = match strength {
            1 => [sight(1, 1, &Weights::CAUTIOUS); 2],
            2 => [sight(2, 9, &Weights::WARY); 2],
            _ => [sight(4, 48, &Weights::FIGHTING), sight(7, 48, &Weights::SCORING)],
        };
        let (beam, slips) = (Beam { depth, width }, strength == 1);
        Some(Self { beam, opening, fighting, scoring, slips, thought, key })
    }

    pub(super) fn strongest() -> Self {
        (1..).map_while(Self::of).last().expect("there is a strength 1")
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
