//! Practice's way back.

use std::collections::VecDeque;
use std::sync::Arc;

use super::board::Board;
use crate::basics::Millis;
use crate::engine::Status;

/// How many pieces can be taken back.
const DEPTH: usize = 200;

/// The board as each of the latest pieces appeared, the one in play last. It is never empty, and
/// snapshots of the game share what is in it.
#[derive(Clone, Debug)]
pub struct History(VecDeque<Arc<Board>>);

impl History {
    pub fn new(board: &Board) -> Self {
        Self([Arc::new(board.clone())].into())
    }

    /// Notes the board after a lock. If that lost the game, an undo returns to the piece that did.
    pub fn note(&mut self, board: &Board) {
        if board.status() == Status::Playing {
            self.0.push_back(Arc::new(board.clone()));
            self.0.drain(..self.0.len().saturating_sub(DEPTH + 1));
        }
    }

    /// Takes back the last piece that landed. With none left, the one in play starts again.
    pub fn undo(&mut self, now: Millis, board: &mut Board) {
        if board.status() == Status::Playing && self.0.len() > 1 {
            self.0.pop_back();
        }
        self.retry(now, board);
    }

    /// Starts the piece in play again, from before any hold.
    pub fn retry(&self, now: Millis, board: &mut Board) {
        if let Some(earlier) = self.0.back() {
            board.return_to(now, earlier);
        }
    }
}
