//! A puzzle as an exact cover problem: sets of literals, of which exactly one holds in each.
//!
//! Each candidate is a variable. Every empty cell has one digit, and every unit has each missing
//! digit in one place.

use super::clauses::Literal;
use crate::games::sudoku::model::bits::{bit, digits};
use crate::games::sudoku::model::{Board, Candidate, possible_digits};

pub struct Cover {
    /// What the variables stand for.
    pub candidates: Vec<Candidate>,
    /// An empty one cannot be met.
    pub sets: Vec<Vec<Literal>>,
}

impl Cover {
    pub fn new(puzzle: &Board) -> Self {
        let (geometry, mut candidates) = (puzzle.geometry(), Vec::new());
        // The literals of each cell's candidates.
        let mut in_cell = vec![Vec::new(); geometry.cells()];
        for (cell, possible) in possible_digits(puzzle).into_iter().enumerate() {
            for digit in digits(possible) {
                in_cell[cell].push((digit, Literal::chosen(candidates.len())));
                candidates.push(Candidate { cell, digit });
            }
        }
        let places = |cells: &[usize], digit: u8| -> Vec<_> {
            let all = cells.iter().flat_map(|&cell| &in_cell[cell]);
            all.filter(|(own, _)| *own == digit).map(|(_, literal)| *literal).collect()
        };
        let mut cover = Self { candidates, sets: Vec::new() };
        for cell in (0..geometry.cells()).filter(|&cell| puzzle[cell] == 0) {
            cover.sets.push(in_cell[cell].iter().map(|(_, literal)| *literal).collect());
        }
        for cells in geometry.units().map(|unit| geometry.members(unit)) {
            let held = puzzle.digits_in(cells);
            let missing = geometry.digits().filter(|&digit| held & bit(digit) == 0);
            cover.sets.extend(missing.map(|digit| places(cells, digit)));
        }
        cover
    }
}
