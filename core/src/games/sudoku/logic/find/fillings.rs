//! The ways to make a total from the candidates of some cells.

use std::collections::BTreeMap;

use crate::games::sudoku::model::bits::bit;
use crate::games::sudoku::model::{Candidate, Candidates};

/// How many partial fillings are tried. Nobody would list more.
const BUDGET: u32 = 20_000;

/// The ways to fill some cells from their candidates so that they make a total.
pub struct Fillings<'a> {
    board: &'a Candidates<'a>,
    cells: &'a [usize],
    /// For each cell, the digits that it has in some filling.
    pub possible: Vec<u32>,
    /// The sets of digits that fillings use; none if a digit may come twice.
    pub ways: Vec<u32>,
    /// Whether all cells see each other. Then only the set of digits so far matters.
    is_distinct: bool,
    known: BTreeMap<u32, bool>,
    budget: u32,
}

impl<'a> Fillings<'a> {
    /// `None` if there is no filling, or too many to try.
    pub fn new(board: &'a Candidates, cells: &'a [usize], total: u32) -> Option<Self> {
        let is_distinct = cells.iter().all(|&a| cells.iter().all(|&b| a == b || board.sees(a, b)));
        let (possible, ways, known) = (vec![0; cells.len()], Vec::new(), BTreeMap::new());
        let mut own = Self { board, cells, possible, ways, is_distinct, known, budget: BUDGET };
        let can_fill = own.fill(&mut Vec::new(), total);
        own.ways.sort_unstable_by_key(|way| std::cmp::Reverse(way.reverse_bits()));
        own.ways.dedup();
        (can_fill && own.budget > 0).then_some(own)
    }

    /// Whether the cells after those `chosen` can make `left`.
    fn fill(&mut self, chosen: &mut Vec<Candidate>, left: u32) -> bool {
        let (board, at) = (self.board, chosen.len());
        let used = chosen.iter().fold(0, |set, one| set | bit(one.digit));
        let Some(&cell) = self.cells.get(at) else {
            self.ways.extend(self.is_distinct.then_some(used));
            return true;
        };
        let is_worth_keeping = self.is_distinct && at >= 2 && at + 1 < self.cells.len();
        if let Some(&can_fill) = self.known.get(&used).filter(|_| is_worth_keeping) {
            return can_fill;
        }
        self.budget = self.budget.saturating_sub(1);
        let rest = self.cells[at + 1..].iter().map(|&later| board.digits(later));
        let least: u32 = rest.clone().map(|set| set.trailing_zeros() + 1).sum();
        let most: u32 = rest.map(|set| 32 - set.leading_zeros()).sum();
        let mut can_fill = false;
        for one in board.in_cell(cell) {
            let digit = u32::from(one.digit);
            let clashes =
                |other: &Candidate| other.digit == one.digit && board.sees(other.cell, cell);
            if (digit + least..=digit + most).contains(&left)
                && self.budget > 0
                && !chosen.iter().any(clashes)
            {
                chosen.push(one);
                if self.fill(chosen, left - digit) {
                    self.possible[at] |= bit(one.digit);
                    can_fill = true;
                }
                chosen.pop();
            }
        }
        if is_worth_keeping {
            self.known.insert(used, can_fill);
        }
        can_fill
    }
}
