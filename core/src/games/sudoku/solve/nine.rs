//! The search for the classic 9x9: backtracking, with all nine boxes worked on at once.
//!
//! The state is the candidates of the nine places in a box, each for every box. One round of
//! propagation takes in the whole grid with no branch, so there is none to mispredict.
//!
//! A triad is where a line crosses a box. A digit takes three triads of a band, one in each row and
//! each box, and likewise three of a stack. Keeping only the triads that can be so used is pointing
//! and claiming, and carries each single along its row and column.

use std::array::from_fn;
use std::ops::{Add, BitOr};

use super::boxes::{Boxes, DIGITS};
use super::{ShouldStop, Solutions, Stopped};
use crate::games::sudoku::model::{Board, Geometry};

/// The guesses between two questions whether to stop: some milliseconds' worth, and far more
/// than the hardest proper puzzles need.
const GUESSES_PER_CHECK: u64 = 1 << 14;

/// A cell's score has a bit for being open, one for having at most three candidates, and one for
/// having two. Its peers add up to 63. These weights gave the fewest guesses on hard puzzles.
const OPEN_BIT: usize = 7;
const FEW_BIT: usize = 5;
const PAIR_BIT: usize = 3;

pub(super) fn search(
    puzzle: &Board,
    solutions: &mut Solutions,
    stop: ShouldStop,
) -> Result<(), Stopped> {
    State::new(puzzle.cells()).backtrack(solutions, &mut 0, stop)
}

/// The candidates by place in the box, in reading order.
#[derive(Clone, Copy)]
struct State([Boxes; 9]);

fn cell_at(place: usize, band: usize, stack: usize) -> usize {
    (3 * band + place / 3) * 9 + 3 * stack + place % 3
}

impl State {
    fn new(cells: &[u8]) -> Self {
        const SETS: [u32; 16] = [DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let set = |cell: usize| SETS[usize::from(cells[..81][cell] % 16)];
        Self(from_fn(|place| Boxes::new(|band, stack| set(cell_at(place, band, stack)))))
    }

    fn backtrack(
        &mut self,
        solutions: &mut Solutions,
        guesses: &mut u64,
        stop: ShouldStop,
    ) -> Result<(), Stopped> {
        while !solutions.is_enough() && self.propagate() {
            let Some([place, band, stack]) = self.best_cell() else {
                solutions.add(|| self.solution());
                break;
            };
            *guesses += 1;
            if guesses.is_multiple_of(GUESSES_PER_CHECK) && stop() {
                return Err(Stopped);
            }
            let digits = self.0[place].get(band, stack);
            let rest = digits & (digits - 1);
            let mut guess = *self;
            guess.0[place] = self.0[place] ^ Boxes::only(band, stack, rest);
            guess.backtrack(solutions, guesses, stop)?;
            self.0[place] = self.0[place] ^ Boxes::only(band, stack, digits ^ rest);
        }
        Ok(())
    }

    /// Propagates singles and locked candidates, and says whether there may still be a solution.
    fn propagate(&mut self) -> bool {
        loop {
            let before = self.0;
            let empty_cells = self.apply_naked_singles();
            self.keep_usable_triads();
            let placeless_digits = self.apply_hidden_singles();
            if !(empty_cells | placeless_digits).is_none() {
                return false;
            }
            if (0..9).fold(Boxes::NONE, |all, at| all | before[at] ^ self.0[at]).is_none() {
                return true;
            }
        }
    }

    /// Takes the digit of each solved cell from the rest of its box. Marks boxes with an empty cell.
    fn apply_naked_singles(&mut self) -> Boxes {
        let (mut open, mut solved, mut borrows) = ([Boxes::NONE; 9], Boxes::NONE, Boxes::NONE);
        for (&digits, open) in self.0.iter().zip(&mut open) {
            // Only an empty set borrows from its guard bit.
            let less = digits - Boxes::ONE;
            *open = (digits & less).all_if_any();
            (solved, borrows) = (solved | digits & !*open, borrows | less);
        }
        for (digits, open) in self.0.iter_mut().zip(open) {
            *digits = *digits & !(solved & open);
        }
        borrows & Boxes::GUARD
    }

    fn keep_usable_triads(&mut self) {
        let [rows, columns] = triads(self.0, Boxes::bitor);
        let (rows, columns) =
            (usable(rows, Boxes::others_in_band), usable(columns, Boxes::others_in_stack));
        for (place, digits) in self.0.iter_mut().enumerate() {
            *digits = *digits & rows[place / 3] & columns[place % 3];
        }
    }

    /// Leaves alone in its cell each digit that has one place in its box. Gives those that have none.
    fn apply_hidden_singles(&mut self) -> Boxes {
        let [rows, columns] = triads(self.0, Boxes::bitor);
        let in_two = |[a, b, c]: [Boxes; 3]| a & b | c & (a | b);
        let spread = in_two(rows) | in_two(columns);
        for digits in &mut self.0 {
            *digits = *digits & !(spread & (*digits & !spread).all_if_any());
        }
        (rows[0] | rows[1] | rows[2]) ^ Boxes::ALL
    }

    /// The place, band and stack of the cell to guess in, unless all are solved.
    fn best_cell(&self) -> Option<[usize; 3]> {
        if self.0.iter().fold(Boxes::NONE, |open, digits| open | digits.but_lowest()).is_none() {
            return None;
        }
        let scores = self.scores();
        let in_boxes = scores.into_iter().fold(Boxes::NONE, Boxes::max);
        let best_box = highest(|at| in_boxes.get(at / 3, at % 3));
        let (band, stack) = (best_box / 3, best_box % 3);
        Some([highest(|place| scores[place].get(band, stack)), band, stack])
    }

    /// How good each cell is to guess in. Of those with few candidates, the one that sees the most
    /// open cells has the most effect; a peer with two counts for more, as it may be solved.
    fn scores(&self) -> [Boxes; 9] {
        let (mut weights, mut scores) = ([Boxes::NONE; 9], [Boxes::NONE; 9]);
        for place in 0..9 {
            let rest = self.0[place].but_lowest();
            let open = rest.one_if_any();
            let pair = open ^ rest.but_lowest().one_if_any();
            let few = open ^ rest.but_lowest().but_lowest().one_if_any();
            weights[place] = open << 1 | pair;
            scores[place] = open << OPEN_BIT | few << FEW_BIT | pair << PAIR_BIT;
        }
        let [rows, columns] = triads(weights, Boxes::add);
        let (in_box, sum) = (rows[0] + rows[1] + rows[2], |[a, b]: [Boxes; 2]| a + b);
        let rows = rows.map(|row| in_box + sum(row.others_in_band()));
        let columns = columns.map(|column| sum(column.others_in_stack()));
        for (place, score) in scores.iter_mut().enumerate() {
            *score = *score + rows[place / 3] + columns[place % 3];
        }
        scores
    }

    fn solution(&self) -> Board {
        let mut cells = vec![0; 81];
        for (place, digits) in self.0.into_iter().enumerate() {
            for (band, stack) in (0..9).map(|at| (at / 3, at % 3)) {
                let digit = digits.get(band, stack).trailing_zeros() as u8 + 1;
                cells[cell_at(place, band, stack)] = digit;
            }
        }
        Board::trusted(Geometry::classic(3), cells)
    }
}

/// Which of nine scores is the highest. Each carries its index below it, so there is no branch.
fn highest(score: impl Fn(usize) -> u32) -> usize {
    (0..9).fold(0, |best, at| best.max((score(at) as usize) << 4 | at)) & 15
}

/// Joins the three places of each row of the boxes, and of each column.
fn triads(places: [Boxes; 9], join: impl Fn(Boxes, Boxes) -> Boxes) -> [[Boxes; 3]; 2] {
    let line = |first: usize, step| {
        join(join(places[first], places[first + step]), places[first + 2 * step])
    };
    [[line(0, 1), line(3, 1), line(6, 1)], [line(0, 3), line(1, 3), line(2, 3)]]
}

/// For each of three parallel triads, the digits that the other two boxes along them can have on
/// the other two lines.
fn usable([a, b, c]: [Boxes; 3], others: impl Fn(Boxes) -> [Boxes; 2]) -> [Boxes; 3] {
    let (a, b, c) = (others(a), others(b), others(c));
    let shared_out = |one: [Boxes; 2], other: [Boxes; 2]| one[0] & other[1] | one[1] & other[0];
    [shared_out(b, c), shared_out(a, c), shared_out(a, b)]
}
