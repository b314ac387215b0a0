//! Which cells cannot have the same digit.

use crate::games::sudoku::model::bits::ones;
use crate::games::sudoku::model::{Constraint, Geometry, Shape};

/// Cells that share a unit, a cage or a set, or are a pair that allows no two equal digits.
pub struct Peers {
    lists: Vec<Vec<usize>>,
    table: Vec<Vec<bool>>,
}

impl Peers {
    pub fn new(geometry: &Geometry) -> Self {
        let cells = || 0..geometry.cells();
        let mut table =
            Vec::from_iter(cells().map(|a| Vec::from_iter(cells().map(|b| geometry.sees(a, b)))));
        for constraint in geometry.clues().iter().flat_map(|clue| &clue.constraints) {
            if let &Constraint::Pair([a, b], ref partners) = constraint
                && a != b
                && partners.iter().enumerate().all(|(at, set)| set >> at & 1 == 0)
            {
                (table[a][b], table[b][a]) = (true, true);
            }
        }
        let lists = table.iter().map(|row| cells().filter(|&cell| row[cell]).collect()).collect();
        Self { lists, table }
    }

    pub fn of(&self, cell: usize) -> &[usize] {
        &self.lists[cell]
    }

    pub fn sees_all(&self, cell: usize, others: &[usize]) -> bool {
        others.iter().all(|&other| self.table[cell][other])
    }

    /// Each of these digits is in one of the cells, so no cell that sees all its places has it.
    pub fn require(&self, digits: u32, cells: &[usize], sets: &mut [u32]) {
        let mut places = [0; Shape::MAX_SIDE];
        for digit in ones(digits).map(|at| 1 << at) {
            let mut count = 0;
            for &cell in cells {
                places[count] = cell;
                count += usize::from(sets[cell] & digit != 0);
            }
            let [first, others @ ..] = &places[..count] else { continue };
            if others.is_empty() {
                sets[*first] = digit;
                continue;
            }
            for &peer in self.of(*first) {
                if sets[peer] & digit != 0 && self.sees_all(peer, others) {
                    sets[peer] &= !digit;
                }
            }
        }
    }
}
