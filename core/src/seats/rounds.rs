//! A match of rounds.

use super::places::Places;
use super::seat::Seat;

/// Rounds until one seat has won enough of them. Each round is a game with its own record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    first_to: u32,
    wins: [u32; Seat::MOST],
    rounds: u32,
}

impl Match {
    /// A match that the first to win this many rounds wins.
    pub fn first_to(wins: u32) -> Self {
        Self { first_to: wins, wins: [0; Seat::MOST], rounds: 0 }
    }

    /// A match in which the seats, in order, have won so many of so many rounds.
    pub(crate) fn resumed(first_to: u32, mut wins: impl Iterator<Item = u32>, rounds: u32) -> Self {
        Self { first_to, wins: std::array::from_fn(|_| wins.next().unwrap_or(0)), rounds }
    }

    /// Counts a round. One with no winner is played again.
    pub fn add(&mut self, winner: Option<Seat>) {
        self.rounds += 1;
        if let Some(winner) = winner {
            self.wins[winner.index()] += 1;
        }
    }

    /// How many rounds it takes to win.
    pub fn wins_needed(self) -> u32 {
        self.first_to
    }

    /// How many rounds have been played, draws included.
    pub fn rounds(self) -> u32 {
        self.rounds
    }

    /// How many rounds a seat has won.
    pub fn wins(self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    /// The seat that has won more rounds than any other.
    pub fn leader(self) -> Option<Seat> {
        Places::by(self.wins).winner()
    }

    /// Who has won the match, once one has.
    pub fn winner(self) -> Option<Seat> {
        self.leader().filter(|seat| self.wins(*seat) >= self.first_to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_goes_on_through_draws_until_one_has_enough_wins() {
        let mut played = Match::first_to(2);
        for winner in [3, 0, 1, 0, 2].map(Seat::numbered) {
            played.add(winner);
            assert_eq!(played.winner(), None);
        }
        assert_eq!(played.leader(), None);
        played.add(Seat::numbered(3));
        assert_eq!((played.winner(), played.rounds()), (Seat::numbered(3), 6));
        assert!(Seat::all(3).map(|seat| played.wins(seat)).eq([1, 1, 2]));
    }
}
