//! What a setter's clue shows by itself. It works from the constraints, and so knows no rule.

use std::slice;

use super::completions::completions;
use crate::games::sudoku::logic::step::ClueUse;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::{bit, sorted_set};
use crate::games::sudoku::model::{Candidate, Candidates, Constraint};

/// What a solver takes in at a glance: a clue, or one constraint of a rule for the whole grid.
/// Sets with no repeat are left out, as their cells see each other.
pub fn all<'a>(board: &Candidates<'a>) -> Vec<(ClueUse, &'a [Constraint])> {
    let mut all = Vec::new();
    for clue in board.geometry().clues() {
        let drawn = [clue.cells.clone(), clue.lines.concat()].concat();
        let parts = match drawn.is_empty() {
            true => clue.constraints.iter().map(slice::from_ref).collect(),
            false => vec![&clue.constraints[..]],
        };
        for part in parts {
            if part.iter().any(|it| !matches!(it, Constraint::Distinct(_))) {
                let cells = sorted_set(part.iter().flat_map(Constraint::cells));
                let path = if drawn.is_empty() { &cells } else { &drawn };
                let ends = [path[0], path[path.len() - 1]];
                all.push((ClueUse { rule: clue.rule, ends, cells }, part));
            }
        }
    }
    all
}

/// For each cell, its digit or else its candidates.
pub fn sets(board: &Candidates) -> Vec<u32> {
    let mut sets = Vec::from_iter((0..board.shape().cells()).map(|cell| board.digits(cell)));
    board.grid().filled().for_each(|(cell, digit)| sets[cell] = bit(digit));
    sets
}

/// The candidates that are in no completion of a clue, or that would leave it none.
pub fn find(board: &Candidates, technique: Technique) -> Vec<Step> {
    let (mut steps, all) = (Vec::new(), all(board));
    let sets = if all.is_empty() { Vec::new() } else { sets(board) };
    for (clue, constraints) in all {
        let complete = |sets: Vec<u32>| completions(board, &clue.cells, constraints, sets);
        let own = Vec::from_iter(clue.cells.iter().flat_map(|&cell| board.in_cell(cell)));
        let ways = complete(sets.clone());
        let step = |parts| Step { clues: vec![clue.clone()], ..Step::of(technique, parts) };
        if ways.is_empty() {
            continue;
        }
        if technique == Technique::Clue {
            let fits = |one: &Candidate| ways.iter().any(|way| way[one.cell] & bit(one.digit) != 0);
            let (kept, gone): (Vec<_>, Vec<_>) = own.into_iter().partition(fits);
            steps.extend(Step::removing(gone, || step(kept)));
            continue;
        }
        // A digit may be needed only if each completion so far has it.
        let held = |way: &Vec<u32>| own.iter().fold(0, |all, one| all | way[one.cell]);
        let (common, mut tried) = (ways.iter().fold(!0, |all, way| all & held(way)), Vec::new());
        let suspects = own.iter().filter(|one| common & bit(one.digit) != 0);
        for Candidate { cell, digit } in suspects.flat_map(|&one| board.peers(one)) {
            let is_seen = |one: &Candidate| one.digit == digit && board.sees(cell, one.cell);
            let places = Vec::from_iter(own.iter().copied().filter(is_seen));
            let has_it = |way: &Vec<u32>| places.iter().any(|one| way[one.cell] & bit(digit) != 0);
            if ways.iter().all(has_it) && !tried.contains(&places) {
                let mut without = sets.clone();
                places.iter().for_each(|place| without[place.cell] &= !bit(digit));
                if complete(without).is_empty() {
                    steps
                        .extend(Step::removing(board.seeing_all(&places), || step(places.clone())));
                }
                tried.push(places);
            }
        }
    }
    steps
}
