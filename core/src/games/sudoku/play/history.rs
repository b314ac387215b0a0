//! The moves of a game, to take back and to make again.
//!
//! One move can change every cell, and a game may have millions. So a move is kept as what was
//! asked, and an earlier position is found again by replaying a few moves from one that was kept.

use std::sync::Arc;

use super::action::Refusal;
use super::position::{Move, Position};
use crate::basics::Log;

/// One position in so many is kept for good.
const SPAN: usize = 64;

#[derive(Clone, Debug)]
pub struct History {
    now: Arc<Position>,
    done: Log<Move>,
    undone: Log<Move>,
    /// The position before the first move, and before every [`SPAN`]th after it.
    kept: Log<Arc<Position>>,
    /// The positions before the latest moves, so that most are taken back without a replay.
    recent: Vec<Arc<Position>>,
}

impl History {
    pub fn new(start: Position) -> Self {
        let (done, undone, kept) = (Log::default(), Log::default(), Log::default());
        Self { now: Arc::new(start), done, undone, kept, recent: Vec::new() }
    }

    pub fn now(&self) -> &Position {
        &self.now
    }

    /// How many moves there are to take back.
    pub fn moves(&self) -> usize {
        self.done.len()
    }

    /// Makes a move, and says whether it changed anything. One that does not is no move.
    pub fn make(&mut self, wanted: Move) -> Result<bool, Refusal> {
        let next = self.now.after(&wanted)?;
        let is_change = next != *self.now;
        if is_change {
            self.undone = Log::default();
            self.push(wanted, next);
        }
        Ok(is_change)
    }

    /// Takes back the latest move, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        let taken = self.done.pop()?;
        let span = self.done.len() / SPAN;
        if self.recent.is_empty() {
            self.recent.extend(self.kept.iter_from(span).next().cloned());
            for made in self.done.iter_from(span * SPAN) {
                self.recent.push(Arc::new(again(self.recent.last()?, made)));
            }
        }
        if self.done.len() == span * SPAN {
            self.kept.pop();
        }
        self.now = self.recent.pop()?;
        self.undone.push(taken);
        Some(taken)
    }

    /// Makes again the move last taken back, and gives it.
    pub fn redo(&mut self) -> Option<Move> {
        let made = self.undone.pop()?;
        self.push(made, again(&self.now, &made));
        Some(made)
    }

    fn push(&mut self, made: Move, next: Position) {
        let before = std::mem::replace(&mut self.now, Arc::new(next));
        if self.done.len().is_multiple_of(SPAN) {
            self.kept.push(Arc::clone(&before));
        }
        // A whole span stays, or moving and undoing by turns would replay one each time.
        if self.recent.len() == 2 * SPAN {
            self.recent.drain(..SPAN);
        }
        self.recent.push(before);
        self.done.push(made);
    }
}

fn again(position: &Position, made: &Move) -> Position {
    position.after(made).expect("it was made in this position before")
}
