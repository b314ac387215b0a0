//! A puzzle as an exact cover problem: sets of literals, of which exactly one holds in each.
//!
//! Each candidate is a variable. Every empty cell has one digit, and every unit has each missing
//! digit in one place. A cage adds a variable for each of its combinations, and one for each digit
//! that says whether the cage has it.

use super::clauses::Literal;
use crate::games::sudoku::model::bits::{bit, digits};
use crate::games::sudoku::model::{Board, Cage, Candidate, possible_digits};

pub struct Cover {
    /// What the first variables stand for.
    pub candidates: Vec<Candidate>,
    pub variables: usize,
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
        let mut cover = Self { variables: candidates.len(), candidates, sets: Vec::new() };
        for cell in (0..geometry.cells()).filter(|&cell| puzzle[cell] == 0) {
            cover.sets.push(in_cell[cell].iter().map(|(_, literal)| *literal).collect());
        }
        for cells in geometry.units().map(|unit| geometry.members(unit)) {
            let held = puzzle.digits_in(cells);
            let missing = geometry.digits().filter(|&digit| held & bit(digit) == 0);
            cover.sets.extend(missing.map(|digit| places(cells, digit)));
        }
        for cage in geometry.cages() {
            cover.add_cage(puzzle, cage, |digit| places(cage.cells(), digit));
        }
        cover
    }

    fn add_cage(&mut self, puzzle: &Board, cage: &Cage, places: impl Fn(u8) -> Vec<Literal>) {
        let held = puzzle.digits_in(cage.cells());
        let possible = cage.combinations().iter().filter(|&&digits| held & !digits == 0);
        let combinations: Vec<_> = possible.map(|&digits| (digits, self.variable())).collect();
        self.sets.push(combinations.iter().map(|(_, literal)| *literal).collect());
        for digit in puzzle.shape().digits().filter(|&digit| held & bit(digit) == 0) {
            let has = self.variable();
            let those = |with: bool| {
                let those =
                    combinations.iter().filter(move |(set, _)| (set & bit(digit) != 0) == with);
                those.map(|(_, literal)| *literal)
            };
            // The cage lacks the digit, or else has it in one cell and by one combination.
            self.sets.push(places(digit).into_iter().chain([!has]).collect());
            self.sets.push(those(true).chain([!has]).collect());
            self.sets.push(those(false).chain([has]).collect());
        }
    }

    fn variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::chosen(self.variables - 1)
    }
}
