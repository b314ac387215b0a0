//! The weak links that a setter's clues make, and the credit that a step owes to such rules.

use std::collections::BTreeMap;

use super::clues;
use super::completions::settle;
use crate::games::sudoku::logic::step::{ClueUse, excludes};
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::bit;
use crate::games::sudoku::model::{Candidate, Candidates, Group};

/// The candidates that cannot both be true, though they share no cell and do not see each other.
#[derive(Default)]
pub struct Links {
    clues: Vec<ClueUse>,
    /// For each candidate, its rivals, each with the number of a clue that makes it one.
    rivals: BTreeMap<Candidate, BTreeMap<Candidate, usize>>,
}

impl Links {
    pub fn new(board: &Candidates) -> Self {
        let (mut links, sets) = (Self::default(), clues::sets(board));
        for (number, (clue, constraints)) in clues::all(board).into_iter().enumerate() {
            let own = Vec::from_iter(clue.cells.iter().flat_map(|&cell| board.in_cell(cell)));
            for &one in &own {
                let mut left = sets.clone();
                left[one.cell] = bit(one.digit);
                let can_be = settle(board, &clue.cells, &Vec::from_iter(constraints), &mut left);
                let is_gone = |it: &&Candidate| can_be && left[it.cell] & bit(it.digit) == 0;
                for &other in own.iter().filter(is_gone).filter(|it| !excludes(board, one, **it)) {
                    links.rivals.entry(one).or_default().insert(other, number);
                    links.rivals.entry(other).or_default().insert(one, number);
                }
            }
            links.clues.push(clue);
        }
        links
    }

    pub fn rivals(&self, of: Candidate) -> impl Iterator<Item = Candidate> {
        self.rivals.get(&of).into_iter().flat_map(|rivals| rivals.keys().copied())
    }

    /// Adds the clues that a step's links pass through, and the sets that alone let two cells see
    /// each other, such as a knight's move.
    pub fn credit(&self, step: &mut Step, board: &Candidates) {
        let (grid, geometry) = (board.grid(), board.geometry());
        let mut reasons: Vec<Vec<Group>> = Vec::new();
        for (a, b) in weak_links(step) {
            if let Some(&number) = self.rivals.get(&a).and_then(|rivals| rivals.get(&b)) {
                step.clues.push(self.clues[number].clone());
            } else if a.digit == b.digit && a.cell != b.cell {
                let has_both = |group: &Group| geometry.cells_of(*group).contains(&b.cell);
                reasons.push(geometry.groups_of(a.cell).filter(has_both).collect());
            }
        }
        if matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle) {
            let empty = (0..geometry.cells()).filter(|&cell| grid[cell] == 0);
            let all = empty
                .flat_map(|cell| geometry.digits().map(move |digit| Candidate { cell, digit }));
            for gone in all.filter(|gone| step.depends_on(*gone, board)) {
                reasons.push(grid.holders(gone.cell, gone.digit).map(|(group, _)| group).collect());
            }
        }
        reasons.retain(|groups| groups.iter().all(|group| matches!(group, Group::Set(..))));
        step.sets = reasons.iter().filter_map(|groups| Some(groups.first()?.noun())).collect();
    }
}

/// The pairs of candidates that a step may take to rule each other out.
fn weak_links(step: &Step) -> Vec<(Candidate, Candidate)> {
    let mut links = Vec::new();
    let mut join = |from: &[Candidate], to: &[Candidate]| {
        links.extend(from.iter().flat_map(|&a| to.iter().map(move |&b| (a, b))));
    };
    for chain in &step.chains {
        let at = |claim: usize| Vec::from_iter(chain[claim].candidates());
        for (number, claim) in chain.iter().enumerate().filter(|(_, claim)| !claim.holds) {
            claim.causes.iter().for_each(|&cause| join(&at(cause), &at(number)));
        }
        if step.technique < Technique::Nishio {
            join(&[at(0), at(chain.len() - 1)].concat(), &step.removes);
        }
    }
    if step.chains.is_empty() && step.technique != Technique::Clue {
        join(&step.parts, &[&step.parts[..], &step.removes].concat());
    }
    links
}
