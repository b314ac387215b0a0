//! The whole way from a position to the solution.

use super::{Ladder, Step, path};
use crate::games::sudoku::model::bits::bit;
use crate::games::sudoku::model::{Board, Candidate, Candidates, Progress};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// The way on from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The cells with a wrong digit, or with candidates that lack the true one. They start afresh.
    pub wrong: Vec<usize>,
    /// The easiest step each time, and trial and error where there is none.
    pub steps: Vec<Step>,
    /// Whether they fill the grid. Once it has come to trial and error, a stop only cuts them short.
    pub is_whole: bool,
}

/// Goes on from what a player has done to a puzzle that has one solution.
pub fn explain(
    puzzle: &Board,
    progress: Option<&Progress>,
    solution: &Board,
    should_stop: ShouldStop,
) -> Result<Explanation, Stopped> {
    let (mut start, mut wrong) = (Candidates::new(puzzle), Vec::new());
    for (cell, right) in solution.filled().filter(|&(cell, _)| puzzle[cell] == 0) {
        let (placed, marks) = progress.map_or((0, 0), |own| (own.placed[cell], own.marks[cell]));
        let allowed = if placed == 0 { marks } else { bit(placed) };
        match (allowed, allowed & bit(right)) {
            (0, _) => {}
            (_, 0) => wrong.push(cell),
            _ if placed != 0 => start.place(Candidate { cell, digit: right }),
            _ => start
                .in_cell(cell)
                .filter(|c| marks & bit(c.digit) == 0)
                .for_each(|c| start.remove(c)),
        }
    }
    let (mut board, ladder) = (start.clone(), Ladder::whole(true));
    let (mut steps, mut is_whole) = (path::to_end(&mut board, ladder, should_stop)?, true);
    while is_whole && let Some(trial) = path::trial(&board, solution, &|cell| cell) {
        trial.apply(&mut board);
        steps.push(trial);
        let more = path::to_end(&mut board, ladder, should_stop);
        is_whole = more.is_ok();
        steps.extend(more.unwrap_or_default());
    }
    Ok(Explanation { wrong, steps: path::needed(steps, &start, &|_| false), is_whole })
}
