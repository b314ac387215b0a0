//! Going through a record move by move, to have each weighed.

use super::contents::Record;
use crate::engine::{Cues, MadeMove, Playthrough, Remark, Reviewer, SetupError, TurnEnd};
use crate::seats::{Edge, Seat};
use crate::text::TextError;

/// One seat's moves in a record, in order. Finding them is quick, and the work is in
/// [`Turn::remarks`]. So a review can stop after any move, and go on later.
pub struct Review {
    record: Record,
    seat: Seat,
    reviewer: &'static dyn Reviewer,
    holds_keys: bool,
    played: Playthrough,
    /// How many of the record's inputs have been read.
    read: usize,
    moves: usize,
}

/// One move of a [`Review`].
pub struct Turn {
    /// Its number, from 1. A move that was taken back counts too.
    pub number: usize,
    /// The game as it began.
    pub before: Playthrough,
    after: Playthrough,
    cues: Cues,
    seat: Seat,
    reviewer: &'static dyn Reviewer,
    holds_keys: bool,
}

impl Review {
    /// A review that has yet to find its first move, unless the game or the seat has none.
    pub fn new(record: Record, seat: Seat) -> Result<Self, SetupError> {
        let played = Playthrough::new(record.setup.clone())?;
        let (setup, number) = (played.setup(), seat.number());
        let (game, mode) = (setup.kind.name, setup.mode.name);
        let reviewer = setup
            .reviewer()
            .ok_or_else(|| TextError::whole(format!("{game} {mode} has no review")))?;
        if !setup.has_seat(seat) {
            return Err(TextError::whole(format!("this game has no seat {number}")).into());
        }
        let holds_keys =
            record.inputs.iter().any(|(_, input)| input.seat == seat && input.edge == Edge::Press);
        let played = played.listening();
        Ok(Self { record, seat, reviewer, holds_keys, played, read: 0, moves: 0 })
    }

    /// Makes the game's next change or takes its next input, if either is left.
    fn step(&mut self) -> Option<Cues> {
        let input = self.record.inputs.get(self.read);
        let until = input.map_or(self.record.end, |(time, _)| *time);
        match self.played.next_change().filter(|due| *due <= until) {
            Some(due) => self.played.advance_to(due),
            None => {
                self.played.advance_to(until);
                self.played.input(input?.1.clone());
                self.read += 1;
            }
        }
        Some(self.played.take_cues())
    }
}

impl Iterator for Review {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let Self { seat, reviewer, holds_keys, .. } = *self;
        let mut before = None;
        loop {
            if before.is_none() && reviewer.is_choosing(self.played.any_game(), seat) {
                before = Some(self.played.clone());
            }
            let cues = self.step()?;
            if let Some(end) = reviewer.turn_end(&cues, seat)
                && let (Some(before), TurnEnd::Moved) = (before.take(), end)
            {
                self.moves += 1;
                let (number, after) = (self.moves, self.played.clone());
                return Some(Turn { number, before, after, cues, seat, reviewer, holds_keys });
            }
        }
    }
}

impl Turn {
    /// Weighs the move, which takes about as long as a frame. Most moves get no remark.
    pub fn remarks(&self) -> Vec<Remark> {
        let Self { seat, holds_keys, ref cues, .. } = *self;
        let (before, after) = (self.before.any_game(), self.after.any_game());
        let began = self.before.now();
        self.reviewer.weigh(&MadeMove { seat, began, before, after, cues, holds_keys })
    }
}
