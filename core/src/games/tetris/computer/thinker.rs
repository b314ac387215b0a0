//! The computer's thinking, in slices that are spread over game time.

use super::pilot::{Mind, Thought};
use super::position::Position;
use super::search::Search;
use super::strength::Strength;
use crate::basics::{Millis, Rng};
use crate::engine::Setup;
use crate::games::tetris::modern::Board;
use crate::games::tetris::rules::Objective;
use crate::seats::Seat;

/// It judges this many positions at once, which takes about half a millisecond, and then rests.
const SLICE: usize = 2500;
const REST: Millis = 8;
/// A slip is one of this many next best moves.
const SLIPS: usize = 3;

pub struct Thinker {
    strength: &'static Strength,
    objective: Objective,
    rng: Rng,
    /// The rank of the move that it makes with its first piece, if that is not left to the search.
    opening: Option<usize>,
    search: Option<Search>,
}

impl Thinker {
    pub fn new(setup: &Setup, seat: Seat, strength: &'static Strength) -> Option<Self> {
        // Streams 0 and 1 deal the pieces and the holes.
        let rng = Rng::stream(setup.seed, 2 + seat.index() as u64);
        // With the same pieces, several would otherwise all play the same game.
        let opening = (setup.seat_count() > 2).then_some(seat.index());
        Some(Self { strength, objective: Objective::of(setup).ok()?, rng, opening, search: None })
    }

    /// A search that is small enough to end within `time`.
    fn search(&self, board: &Board, time: Millis) -> Search {
        let mut root = Position::root_of(board, self.strength, self.objective);
        if self.opening.is_some() {
            // A deep search keeps too few first moves, and by the hold two can come to the same.
            root.coming.truncate(1);
            root.may_swap = false;
        }
        let budget = self.strength.budget.min(SLICE * (1 + (time / REST) as usize));
        Search::new(root, self.strength.judge(self.objective), budget)
    }
}

impl Mind for Thinker {
    fn begin(&mut self) {
        self.search = None;
    }

    fn think(&mut self, board: &Board, now: Millis, until: Millis) -> Thought {
        let time = until.saturating_sub(now);
        let mut search = self.search.take().unwrap_or_else(|| self.search(board, time));
        // The budget leaves the last slice no more than any other.
        search.advance(if time < REST { usize::MAX } else { SLICE });
        if !search.is_done() {
            self.search = Some(search);
            return Thought::Until(now + REST);
        }
        let moves = search.first_moves();
        let slips = self.rng.below(100) < self.strength.slips;
        let rank = if slips { 1 + self.rng.below(SLIPS) } else { 0 };
        let rank = rank + self.opening.take().unwrap_or(0);
        let chosen = moves.get(rank).or(moves.last());
        Thought::Play(chosen.map(|placement| Position::of(board).move_to(*placement)))
    }
}
