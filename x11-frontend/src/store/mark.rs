//! What a game is ranked by.

use std::cmp::Reverse;

use squares_core::{Millis, Mode, Ranking};

/// How well a game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub won: bool,
    pub stars: u8,
    /// The score, less what was carried over from earlier levels.
    pub points: u64,
    pub time: Millis,
    /// Shown beside the time in a mode that counts them, and no part of the rank.
    pub pieces: Option<usize>,
    /// The same for finesse faults.
    pub faults: Option<usize>,
}

/// Of two games with one setup, the better has the greater rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(bool, u8, u64, Reverse<Millis>);

impl Mark {
    /// None if it has nothing to be ranked by: no points, or no win against the clock.
    pub fn rank(self, mode: &Mode) -> Option<Rank> {
        let won_first = self.won && mode.is_played_to_win();
        match mode.ranking {
            // Of two with the same points, the one that reached its goal is the better.
            Ranking::Score => (won_first || self.stars > 0 || self.points > 0).then_some(Rank(
                won_first,
                self.stars,
                self.points,
                Reverse((!self.won).into()),
            )),
            Ranking::Time => self.won.then_some(Rank(true, self.stars, 0, Reverse(self.time))),
            Ranking::Unranked => None,
        }
    }
}
