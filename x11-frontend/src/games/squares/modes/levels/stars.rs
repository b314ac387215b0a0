//! The stars that are still to be had in a level, worked out on another thread after each move.

use squares_core::games::squares::{Board, Puzzle};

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
        let by_count = puzzle.stars_for(board.drops().len());
        match self.0.last() {
            _ if ended && !puzzle.is_won() => 0,
            Some(stars) if !ended => by_count.min(stars),
            _ => by_count,
        }
    }
}
