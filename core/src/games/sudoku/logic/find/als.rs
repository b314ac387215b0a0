//! Almost locked sets: cells of a unit with one candidate more than cells. Lacking any one of its
//! digits, such a set must use all the others.
//!
//! If every X in one set sees every X in another, one of the two lacks X. So a further digit Z of
//! both is in one of them. The larger wings are this with a single cell as one set.

use super::subsets::each_subset;
use super::wings::bivalue_cells;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::{bit, digits, is_single, ones, sorted_set};
use crate::games::sudoku::model::{Candidate, Candidates};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// The most cells in either set of an ALS-XZ.
const MOST_CELLS: u32 = 4;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Set {
    cells: Vec<usize>,
    digits: u32,
}

impl Set {
    fn all(board: &Candidates, count: u32) -> Vec<Self> {
        let mut sets = Vec::new();
        for members in board.units().map(|unit| board.members(unit)) {
            let options = members.iter().map(|&cell| board.digits(cell));
            each_subset(options, count, count + 1, &mut |places, digits| {
                if digits.count_ones() > count {
                    sets.push(Self { cells: ones(places).map(|at| members[at]).collect(), digits });
                }
            });
        }
        sorted_set(sets)
    }

    fn parts(&self, board: &Candidates) -> impl Iterator<Item = Candidate> {
        self.cells.iter().flat_map(|&cell| board.in_cell(cell))
    }

    fn with(&self, board: &Candidates, digit: u8) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |&cell| Candidate { cell, digit }).filter(|c| board.has(*c))
    }
}

/// A cell with two candidates, and a set of `count` cells.
pub fn wings(board: &Candidates, technique: Technique, count: u32) -> Vec<Step> {
    let (sets, mut steps) = (Set::all(board, count), Vec::new());
    for cell in bivalue_cells(board) {
        let single = Set { cells: vec![cell], digits: board.digits(cell) };
        for set in &sets {
            let widest = set.cells.iter().map(|&cell| board.digits(cell).count_ones()).max();
            // The scale finds a wing harder to see if no cell has all of its digits.
            let hiding = match (technique, widest) {
                (Technique::WxyzWing, Some(3)) | (Technique::VwxyzWing, Some(2 | 4)) => 1,
                (Technique::VwxyzWing, Some(3)) => 2,
                _ => 0,
            };
            let found = step(board, technique, set, &single);
            steps.extend(found.map(|step| step.rated(technique.least_rating() + hiding)));
        }
    }
    steps
}

/// The uses of ALS-XZ with the fewest cells.
pub fn pairs(board: &Candidates, should_stop: ShouldStop) -> Result<Vec<Step>, Stopped> {
    let by_size: Vec<_> = (1..=MOST_CELLS).map(|count| Set::all(board, count)).collect();
    let mut steps = Vec::new();
    for total in 1..=2 * (by_size.len() - 1) {
        for small in total.saturating_sub(by_size.len() - 1)..=total / 2 {
            for a in &by_size[total - small] {
                if should_stop() {
                    return Err(Stopped);
                }
                let others = by_size[small].iter().filter(|b| 2 * small < total || *b < a);
                steps.extend(others.filter_map(|b| step(board, Technique::AlsXz, a, b)));
            }
        }
        if !steps.is_empty() {
            break;
        }
    }
    Ok(steps)
}

fn step(board: &Candidates, technique: Technique, a: &Set, b: &Set) -> Option<Step> {
    let common = a.digits & b.digits;
    if common == 0 || is_single(common) || a.cells.iter().any(|cell| b.cells.contains(cell)) {
        return None;
    }
    let is_restricted = |&digit: &u8| {
        a.with(board, digit).all(|x| b.with(board, digit).all(|y| board.sees(x.cell, y.cell)))
    };
    let restricted = digits(common).filter(is_restricted).map(bit).sum::<u32>();
    let mut removes = Vec::new();
    let mut is_within = |sets: &[&Set], certain: u32| {
        for digit in digits(certain) {
            let places: Vec<_> = sets.iter().flat_map(|set| set.with(board, digit)).collect();
            removes.extend(board.seeing_all(&places));
        }
    };
    if is_single(restricted) {
        is_within(&[a, b], common & !restricted);
    } else if restricted != 0 {
        // With two such digits each set lacks one, and so uses all of its others.
        is_within(&[a, b], restricted);
        is_within(&[a], a.digits & !restricted);
        is_within(&[b], b.digits & !restricted);
    }
    let parts = a.parts(board).chain(b.parts(board));
    let step = || Step { restricted, ..Step::of(technique, parts) };
    Step::removing(removes, || step().contrasting(b.parts(board)))
}
