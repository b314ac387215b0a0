//! The search for a shortest solution: depth first, allowing one more square each time round.

use std::collections::HashMap;

use super::bound::squares_needed;
use super::level::{Goal, Level};
use super::position::{Move, Position};
use crate::games::squares::rules::{Cell, EXTRA_SQUARES, Hand, Power, TOP_ROW};

/// The most dead ends kept in mind, which holds the search to a few megabytes.
const MEMORY: usize = 14_000;
/// The positions looked at for a hint: a few seconds' work at the most.
const HINT_LIMIT: u64 = 40_000_000;

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, and no win takes fewer squares.
    Solved(Vec<Move>),
    /// Nothing wins within the budget.
    Impossible,
    /// It reached its limit first.
    GaveUp {
        /// No solution has fewer squares than this.
        at_least: usize,
    },
}

/// What to do next in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This move begins a shortest win from here, which takes this many squares.
    Play(Move, usize),
    /// There is no win until this many moves are taken back.
    Undo(usize),
    /// The level cannot be won at all.
    Hopeless,
    /// The solver reached its limit.
    Unknown,
}

/// The hint for the last of the positions that a player has been through.
pub(crate) fn find_hint(goal: Goal, positions: &[Position]) -> Hint {
    let mut solver = Solver::new(goal, HINT_LIMIT);
    for (undone, position) in positions.iter().rev().enumerate() {
        match solver.solve(position) {
            Verdict::Solved(moves) if undone == 0 => {
                return Hint::Play(moves[0], Move::squares_in(&moves));
            }
            Verdict::GaveUp { .. } if undone == 0 => return Hint::Unknown,
            Verdict::Solved(_) | Verdict::GaveUp { .. } => return Hint::Undo(undone),
            Verdict::Impossible => {}
        }
    }
    Hint::Hopeless
}

struct OutOfPositions;

pub(crate) struct Solver {
    goal: Goal,
    positions_left: u64,
    /// Positions, each with a number of squares that is too few to win from it.
    dead_ends: HashMap<Position, usize>,
}

impl Solver {
    pub fn new(goal: Goal, limit: u64) -> Self {
        Self { goal, positions_left: limit, dead_ends: HashMap::new() }
    }

    pub fn solve(&mut self, start: &Position) -> Verdict {
        let Some(least) = squares_needed(start, self.goal) else { return Verdict::Impossible };
        let extras: usize = start.counts_of(Cell::Power(Power::Extra)).sum();
        for squares in least..=start.squares_left + extras * EXTRA_SQUARES {
            match self.search(start, squares, 0) {
                Ok(Some(moves)) => return Verdict::Solved(moves.into_iter().rev().collect()),
                Ok(None) => {}
                Err(OutOfPositions) => return Verdict::GaveUp { at_least: squares },
            }
        }
        Verdict::Impossible
    }

    /// A win with at most `squares`, last move first.
    ///
    /// Two drops that clear nothing and do not touch give the same well in either order, so only
    /// left before right is tried: such a drop is skipped if it is left of `leftmost`. One that
    /// reaches the top rows is not, since it might have barred the way of the other.
    fn search(
        &mut self,
        position: &Position,
        squares: usize,
        leftmost: usize,
    ) -> Result<Option<Vec<Move>>, OutOfPositions> {
        for step in position.moves().filter(|step| step.squares() <= squares) {
            self.positions_left = self.positions_left.checked_sub(1).ok_or(OutOfPositions)?;
            let (mut next, squares) = (*position, squares - step.squares());
            let rows = next.play(step);
            let quiet_column = match step {
                Move::Drop(column) if rows == 0 => Some(column),
                _ if next.meets(self.goal, rows) => return Ok(Some(vec![step])),
                _ => None,
            };
            let tried = |column| column < leftmost && next.well.height(column) <= TOP_ROW;
            if quiet_column.is_some_and(tried)
                || squares_needed(&next, self.goal).is_none_or(|needed| needed > squares)
            {
                continue;
            }
            let found = match quiet_column {
                Some(column) => self.search(&next, squares, column.saturating_sub(1))?,
                None => self.search_once(&next, squares)?,
            };
            if let Some(mut moves) = found {
                moves.push(step);
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// [`search`](Self::search) after a cascade, where many ways lead to the same position.
    fn search_once(
        &mut self,
        position: &Position,
        squares: usize,
    ) -> Result<Option<Vec<Move>>, OutOfPositions> {
        if self.dead_ends.get(position).is_some_and(|too_few| squares <= *too_few) {
            return Ok(None);
        }
        let found = self.search(position, squares, 0)?;
        // The last square is quicker to try again than to look up.
        if found.is_none() && squares > 1 {
            if self.dead_ends.len() == MEMORY {
                self.dead_ends.clear();
            }
            self.dead_ends.insert(*position, squares);
        }
        Ok(found)
    }
}

impl Level {
    /// Looks for a solution with the fewest squares, among at most `limit` positions.
    pub fn solve(&self, limit: u64) -> Verdict {
        let start = Position::new(&self.stack, Hand::default(), self.squares);
        Solver::new(self.goal, limit).solve(&start)
    }
}
