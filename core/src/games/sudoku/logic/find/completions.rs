//! The ways to meet some constraints, with no digit twice among cells that see each other.

use crate::games::sudoku::model::bits::{is_single, ones};
use crate::games::sudoku::model::{Candidates, Constraint};

/// How many partial completions are tried. Nobody would list more.
const BUDGET: u32 = 2000;

/// Enough completions to have each digit that is in any, as a set for each cell of the grid. Past
/// the budget they are left unfinished, so a digit that is in none of them is surely false.
pub fn completions(
    board: &Candidates,
    cells: &[usize],
    constraints: &[Constraint],
    sets: Vec<u32>,
) -> Vec<Vec<u32>> {
    let unseen = sets.clone();
    let mut search = Search { board, cells, unseen, budget: BUDGET, found: Vec::new() };
    search.extend(&Vec::from_iter(constraints), sets);
    search.found
}

/// Narrows the sets of these cells as far as goes without trying a digit. False if one runs out.
pub fn settle(board: &Candidates, cells: &[usize], open: &[&Constraint], sets: &mut [u32]) -> bool {
    let size = |sets: &[u32]| cells.iter().map(|&cell| u64::from(sets[cell])).sum::<u64>();
    let mut done = 0_u64;
    loop {
        let before = size(sets);
        if cells.iter().any(|&cell| sets[cell] == 0) || !open.iter().all(|it| it.narrow(sets)) {
            return false;
        }
        for (at, &cell) in cells.iter().enumerate() {
            let mark = 1_u64.checked_shl(at as u32).unwrap_or(0);
            if is_single(sets[cell]) && done & mark == 0 {
                for &other in cells {
                    if other != cell && sets[other] & sets[cell] != 0 && board.sees(cell, other) {
                        sets[other] &= !sets[cell];
                    }
                }
                done |= mark;
            }
        }
        if size(sets) == before {
            return open.iter().all(|it| is_within_reach(board, it, sets));
        }
    }
}

/// A plain sum of different digits lies between that of the lowest and that of the highest.
fn is_within_reach(board: &Candidates, constraint: &Constraint, sets: &[u32]) -> bool {
    let Constraint::Sum(terms, total) = constraint else { return true };
    let offered = terms.iter().fold(0, |all, (cell, _)| all | sets[*cell]);
    let values = || ones(offered).map(|at| at as i32 + 1);
    let spare = (offered.count_ones() as usize).saturating_sub(terms.len());
    let differs = |(at, &(cell, weight)): (usize, &(usize, i32))| {
        weight == 1 && terms[..at].iter().all(|other| board.sees(cell, other.0))
    };
    (values().take(terms.len()).sum()..=values().skip(spare).sum()).contains(total)
        || !terms.iter().enumerate().all(differs)
}

struct Search<'a> {
    board: &'a Candidates<'a>,
    cells: &'a [usize],
    /// For each cell, the digits that are in no completion yet.
    unseen: Vec<u32>,
    budget: u32,
    found: Vec<Vec<u32>>,
}

impl Search<'_> {
    fn extend(&mut self, open: &[&Constraint], mut sets: Vec<u32>) {
        let news = |sets: &[u32], cell: usize| sets[cell] & self.unseen[cell];
        let has_news = |sets: &[u32]| self.cells.iter().any(|&cell| news(sets, cell) != 0);
        if !has_news(&sets) || !settle(self.board, self.cells, open, &mut sets) || !has_news(&sets)
        {
            return;
        }
        self.budget = self.budget.saturating_sub(1);
        let choice = open.iter().position(|it| matches!(it, Constraint::Either(_)));
        let undecided = self.cells.iter().filter(|&&cell| !is_single(sets[cell]));
        let next = undecided.min_by_key(|&&cell| (news(&sets, cell) == 0, sets[cell].count_ones()));
        match (choice.map(|at| (at, open[at])), next.filter(|_| self.budget > 0)) {
            (_, None) => {
                self.cells.iter().for_each(|&cell| self.unseen[cell] &= !sets[cell]);
                self.found.push(sets);
            }
            (Some((at, Constraint::Either(cases))), _) => {
                for case in cases {
                    let rest = open[..at].iter().chain(&open[at + 1..]).copied();
                    self.extend(&Vec::from_iter(case.iter().chain(rest)), sets.clone());
                }
            }
            (_, Some(&cell)) => {
                let new = news(&sets, cell);
                for at in ones(new).chain(ones(sets[cell] & !new)) {
                    let mut tried = sets.clone();
                    tried[cell] = 1 << at;
                    self.extend(open, tried);
                }
            }
        }
    }
}
