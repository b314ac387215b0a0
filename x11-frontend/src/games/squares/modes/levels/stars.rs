//! The stars that are still to be had in a level, worked out on another thread after each move.

use squares_core::games::squares::{Board, Puzzle};

use super::hint::Position;
use crate::view::{Context, Job};

#[derive(Default)]
pub struct StarMeter {
    /// There is one job at a time, however fast the player moves.
    job: Option<(Position, Job<u8>)>,
    answer: Option<(Position, u8)>,
}

impl StarMeter {
    pub fn update(&mut self, puzzle: &Puzzle, board: &Board, context: &Context) {
        if let Some(stars) = self.job.as_ref().and_then(|(_, job)| job.take()) {
            self.answer = self.job.take().map(|(position, _)| (position, stars));
        }
        let present = Position::of(puzzle, board);
        let known = self.answer.as_ref().is_some_and(|(position, _)| *position == present);
        if !known && self.job.is_none() && board.cascade().is_none() && !puzzle.is_won() {
            let search = puzzle.stars_job();
            self.job = Some((present, context.spawn(|_| search())));
        }
    }

    /// Until the search is done it keeps to its last answer, and to what counting squares tells.
    pub fn stars(&self, puzzle: &Puzzle, board: &Board, ended: bool) -> u8 {
        let by_count = puzzle.stars_for(board.drops().len());
        match &self.answer {
            _ if ended && !puzzle.is_won() => 0,
            Some((_, stars)) if !ended => by_count.min(*stars),
            _ => by_count,
        }
    }
}
