//! What the strongest computer thinks of a move, for a review.

use super::node::Node;
use super::position::Position;
use super::search::{Search, TOPPED_OUT};
use super::strength::Strength;
use crate::games::tetris::modern::Board;
use crate::games::tetris::moves::Placement;
use crate::games::tetris::rules::Objective;

/// A move beside the computer's own choice.
pub(crate) struct Comparison {
    /// How much worse it is. A line of attack is about 300.
    pub loss: i32,
    /// The move, and the best way on from it with the pieces that are shown.
    pub played: Vec<Placement>,
    pub better: Vec<Placement>,
}

/// A board as the search sees it.
pub(crate) fn node_of(board: &Board, objective: Objective) -> Node {
    Position::root_of(board, Strength::STRONGEST, objective).node
}

/// Weighs a move on a board whose turn has just begun. There is nothing to compare if it is the
/// computer's own, or if all is lost either way.
pub(crate) fn compare(
    board: &Board,
    objective: Objective,
    played: Placement,
) -> Option<Comparison> {
    let strength = Strength::STRONGEST;
    let search = |first: Option<Placement>| {
        let root = Position::root_of(board, strength, objective);
        let mut search = Search::new(root, strength.judge(objective), strength.budget);
        first.into_iter().for_each(|first| search.begin_with(first));
        search.advance(usize::MAX);
        search.best_line()
    };
    let (best, better) = search(None);
    if *better.first()? == played || best < TOPPED_OUT / 2 {
        return None;
    }
    // The move has the whole budget to itself, and so the benefit of any doubt.
    let (worth, played) = search(Some(played));
    Some(Comparison { loss: best - worth, played, better })
}
