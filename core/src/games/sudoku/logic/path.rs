//! The way to the next digit or to the end, without the steps that lead nowhere.

use super::find::find;
use super::{Ladder, Step, Technique};
use crate::games::sudoku::model::{Board, Candidate, Candidates};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// Takes the easiest steps and adds them to `taken`, until some would place a digit. It gives
/// those, or none if the ladder has no more.
pub fn to_next_digit(
    board: &mut Candidates,
    mut ladder: Ladder,
    taken: &mut Vec<Step>,
    should_stop: ShouldStop,
) -> Result<Vec<Step>, Stopped> {
    while !should_stop() {
        let mut found = ladder.easiest(board, should_stop)?;
        if found.is_empty() || found.iter().any(|step| step.places.is_some()) {
            found.retain(|step| step.places.is_some());
            return Ok(found);
        }
        if found[0].technique >= Technique::Nishio {
            let Some(patience) = ladder.patience.checked_sub(1) else { return Ok(Vec::new()) };
            ladder.patience = patience;
        }
        for mut step in found {
            step.removes.retain(|candidate| board.has(*candidate));
            // A pattern that has just lost a part is still right, but would puzzle a reader.
            let is_whole = step.parts.iter().all(|part| board.has(*part));
            if !step.removes.is_empty() && is_whole {
                step.apply(board);
                taken.push(step);
            }
        }
    }
    Err(Stopped)
}

/// Every step that it takes to fill the board, or to get as far as the ladder goes.
pub fn to_end(
    board: &mut Candidates,
    ladder: Ladder,
    should_stop: ShouldStop,
) -> Result<Vec<Step>, Stopped> {
    let mut taken = Vec::new();
    while !board.grid().is_full() {
        let mut placing = to_next_digit(board, ladder, &mut taken, should_stop)?.into_iter();
        let Some(step) = placing.next() else { break };
        step.apply(board);
        taken.push(step);
    }
    Ok(taken)
}

/// The step that is left when no technique goes on. It is in a cell with the fewest candidates,
/// where a digit is likeliest to unlock others, and the nearest of those by `distance`.
pub fn trial(
    board: &Candidates,
    solution: &Board,
    distance: &dyn Fn(usize) -> usize,
) -> Option<Step> {
    let empty = solution.filled().filter(|&(cell, _)| board.grid()[cell] == 0);
    let (cell, digit) =
        empty.min_by_key(|&(cell, _)| (board.digits(cell).count_ones(), distance(cell)))?;
    let step = Step::of(Technique::Trial, board.in_cell(cell));
    Some(Step { places: Some(Candidate { cell, digit }), ..step })
}

/// The steps that place a digit, and those that they need. What `is_known` to be gone needs none.
pub fn needed(
    steps: Vec<Step>,
    start: &Candidates,
    is_known: &dyn Fn(Candidate) -> bool,
) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    for step in steps.into_iter().rev() {
        let is_needed = |&gone: &Candidate| {
            !is_known(gone) && kept.iter().any(|later| later.depends_on(gone, start))
        };
        if step.places.is_some() || step.removes.iter().any(is_needed) {
            kept.push(step);
        }
    }
    kept.reverse();
    // The steps left out may have removed what these would, and the reader has not seen them.
    let mut board = start.clone();
    kept.retain_mut(|step| {
        extend_removals(step, &board);
        step.removes.retain(|gone| board.has(*gone));
        step.apply(&mut board);
        step.places.is_some() || !step.removes.is_empty()
    });
    kept
}

/// Takes in whatever more the same pattern removes from a board with more candidates.
fn extend_removals(step: &mut Step, board: &Candidates) {
    // Chains are slow to find, and only the shortest are.
    if step.places.is_none() && step.chains.is_empty() {
        let is_same = |other: &Step| other.groups == step.groups && other.parts == step.parts;
        let found = find(step.technique, board, &|| false).unwrap_or_default();
        let covers = |other: &Step| step.removes.iter().all(|c| other.removes.contains(c));
        if let Some(same) = found.into_iter().find(|other| is_same(other) && covers(other)) {
            step.removes = same.removes;
        }
    }
}
