//! What a run of placements does on a board.

use crate::blocks::Well;
use crate::engine::Step;
use crate::games::tetris::computer::{Position, node_of};
use crate::games::tetris::modern::{Board, Scorer, Spin};
use crate::games::tetris::moves::{Key, Placement, Space, Spot, any_route};
use crate::games::tetris::rules::Objective;

/// A run of moves, as far as the game would last.
#[derive(Default)]
pub(super) struct Line {
    pub steps: Vec<Step>,
    /// What it has gained towards the mode's goal after each: lines of attack in a round, rows in
    /// a race, and otherwise the points of its clears and spins.
    pub gains: Vec<usize>,
    /// What each is called, if it is a clear to aim for.
    pub feats: Vec<Option<&'static str>>,
    /// What the first move leaves, and whether that ends the game.
    pub well: Well,
    pub tops_out: bool,
}

impl Line {
    pub fn new(board: &Board, objective: Objective, placements: &[Placement]) -> Self {
        let (mut position, mut node) = (Position::of(board), node_of(board, objective));
        let mut line = Self::default();
        let mut scorer =
            Scorer { score: 0, difficult: board.back_to_back(), streak: board.combo() };
        let (mut lines, mut gained) = (board.field().lines(), 0);
        for &placement @ Placement { spot, spin } in placements {
            let hold = position.needs_hold(spot.shape) == Some(true);
            // A key that was held over may have moved the first piece already.
            let start = board.pose().filter(|_| line.steps.is_empty() && !hold).map(Spot::of_pose);
            let actions = actions(&Space::new(&node.grid, spot.shape), start, placement, hold);
            let (lock, piece) = (node.lock(placement), spot.piece());
            let perfect = node.grid.is_empty() && lock.lines > 0;
            let award = scorer.lock(0, board.level_after(lines), lock.lines, spin, perfect);
            position.play(piece, spin);
            lines += lock.lines;
            gained += match objective {
                Objective::Outlast => lock.attack.into(),
                Objective::Dig(_) => lock.dug.into(),
                _ if objective.sprint().is_some() => lock.lines,
                _ => award.points as usize,
            };
            let tops_out = node.is_topped_out(spot.row);
            if line.steps.is_empty() {
                (line.well, line.tops_out) = (position.well, tops_out);
            }
            line.steps.push(Step { cells: piece.cells.into(), actions, clears: lock.lines > 0 });
            line.gains.push(gained);
            line.feats.push(match (lock.lines, spin) {
                _ if perfect => Some("perfect clear"),
                (4, _) => Some("tetris"),
                (1.., Spin::Full) => Some("T-spin"),
                _ => None,
            });
            let wins = match objective {
                Objective::Lines(goal) => lines >= goal,
                Objective::Dig(_) => node.garbage == 0,
                _ => false,
            };
            if tops_out || wins {
                break;
            }
        }
        line
    }
}

/// The taps that take a new piece to its place.
fn actions(space: &Space, start: Option<Spot>, target: Placement, hold: bool) -> Vec<String> {
    let mut actions = Vec::from_iter(hold.then(|| "hold".into()));
    if let Some(mut at) = start.or(space.entry()) {
        for (key, to) in any_route(space, at, target).unwrap_or_default() {
            let taps = if key == Key::FarDown { at.row - to.row } else { 1 };
            actions.resize(actions.len() + usize::from(taps), key.action().into());
            at = to;
        }
    }
    actions.push("drop".into());
    actions
}
