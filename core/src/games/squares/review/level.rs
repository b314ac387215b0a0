//! A move in a level, against a shortest win.

use super::step::step;
use crate::engine::{Grade, Reason, Remark};
use crate::games::squares::levels::{Move, Position, Solver, Verdict};
use crate::games::squares::modes::Puzzle;
use crate::games::squares::rules::{Board, Shape};
use crate::text::counted;

/// The positions looked at for one move: a moment's work. What it cannot prove, it does not say.
const LIMIT: u64 = 2_000_000;

pub(super) fn weigh(puzzle: &Puzzle, board: &Board, played: Move) -> Option<Remark> {
    let start = Position::new(board.stack(), board.hand(), puzzle.squares_left());
    let (goal, mut after) = (puzzle.level().goal, start);
    let mut solver = Solver::new(goal, LIMIT);
    let Verdict::Solved(win) = solver.solve(&start) else { return None };
    let rows = after.play(played);
    let to_come = match (!after.meets(goal, rows)).then(|| solver.solve(&after)) {
        None => Some(0),
        Some(Verdict::Solved(moves)) => Some(Move::squares_in(&moves)),
        Some(Verdict::GaveUp { at_least }) => Some(at_least),
        Some(Verdict::Impossible) => None,
    };
    let (better, needed) = (Move::squares_in(&win), to_come.map(|more| more + played.squares()));
    let stars = |squares| puzzle.stars_for(board.drops().len() + squares);
    let (grade, measure, this) = match needed {
        None => (Grade::Blunder, "dead_end", "After this the level could not be won".into()),
        Some(needed) if needed <= better => return None,
        Some(needed) => (
            if stars(needed) < stars(better) { Grade::Mistake } else { Grade::Inaccuracy },
            "squares",
            format!("This way a win takes at least {} from here", counted(needed, "square")),
        ),
    };
    let line = |moves: &[Move]| {
        let mut position = start;
        Vec::from_iter(moves.iter().map(|made| {
            let (well, rows) = (position.well, position.play(*made));
            step(&well, Shape::Whole, *made, rows)
        }))
    };
    let steps = line(&win);
    let instead = match win[0] {
        Move::Drop(_) => format!("a drop in {}", steps[0].place()),
        Move::Bomb(_) => format!("a bomb in {}", steps[0].place()),
        Move::Quake => "a quake".into(),
    };
    let sentence = format!("{this}; {instead} began a win in {}.", counted(better, "square"));
    let reason = Reason { measure, played: needed.unwrap_or(0), better, sentence };
    Some(Remark { grade, reason, well: start.well, played: line(&[played]), better: steps })
}
