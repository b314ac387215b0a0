//! The stars that are still to be had in a level. In one that teaches they are worked out after each
//! move, on another thread. Elsewhere that would solve the level, so the meter only counts squares.

use squares_core::games::squares::{Board, Power, Puzzle};

use super::hint::Position;
use crate::view::{Context, Latest};

#[derive(Default)]
pub struct StarMeter(Latest<Position, u8>);

impl StarMeter {
    pub fn update(&mut self, puzzle: &Puzzle, board: &Board, context: &Context) {
        if board.cascade().is_none() && !puzzle.is_won() {
            self.0.ask(Position::of(puzzle, board), || {
                let search = puzzle.stars_job();
                context.spawn(|_| search())
            });
        }
    }

    /// Until the search is done it keeps to its last answer, and to what counting squares tells.
    pub fn stars(&self, puzzle: &Puzzle, board: &Board, ended: bool) -> u8 {
        let may_need_none =
            ended || board.cascade().is_some() || board.hand().count(Power::Quake) > 0;
        let by_count = puzzle.stars_for(board.drops().len() + usize::from(!may_need_none));
        match self.0.last() {
            _ if ended && !puzzle.is_won() => 0,
            Some(stars) if !ended => by_count.min(stars),
            _ => by_count,
        }
    }
}
