//! The computer player: a search for the best move, and a pilot that presses its keys.

mod hands;
mod judges;
mod node;
mod pilot;
mod position;
mod search;
mod strength;
mod thinker;
mod weigh;

pub(super) use pilot::{Mind, Pilot, Thought};
pub use position::Position;
pub use strength::Strength;
pub(super) use weigh::{Comparison, compare, node_of};

use super::moves::Move;
use super::rules::Objective;
use crate::engine::Setup;
use crate::seats::{Controller, Seat};
use search::Search;
use thinker::Thinker;

/// The strongest player's move. It takes about as long as a third of a frame, all at once.
pub fn suggest(position: &Position) -> Option<Move> {
    suggestions(position).into_iter().next()
}

/// The strongest player's moves, best first.
pub(super) fn suggestions(position: &Position) -> Vec<Move> {
    let strength = Strength::STRONGEST;
    let judge = strength.judge(Objective::Outlast);
    let mut search = Search::new(position.root(strength), judge, strength.budget);
    search.advance(usize::MAX);
    search.first_moves().into_iter().map(|placement| position.move_to(placement)).collect()
}

/// The computer for a seat, if the mode has the modern rules and there is such a strength.
pub(super) fn controller(setup: &Setup, seat: Seat, strength: u8) -> Option<Box<dyn Controller>> {
    let strength = Strength::of(strength)?;
    let thinker = Thinker::new(setup, seat, strength)?;
    Some(Box::new(Pilot::new(seat, strength, Box::new(thinker))))
}
