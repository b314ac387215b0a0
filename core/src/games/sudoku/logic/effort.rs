//! A person's work, as the number of cells looked at.
//!
//! Most of the time goes into searching, and so it follows how few moves are open at each step
//! more than how hard the hardest is. Among `n` empty cells with `k` open singles, the search for
//! one looks at about `n / k`.

use std::iter::repeat_n;

use super::find::{find, is_box};
use super::technique::GUESS_RATING;
use super::{Step, Technique};
use crate::Rng;
use crate::games::sudoku::model::bits::is_single;
use crate::games::sudoku::model::{Board, Candidate, Candidates};

/// People take the open singles in no fixed order, so this many random solves are averaged.
const SOLVES: u64 = 16;
/// Work is added up in these parts of a look.
const PARTS: usize = 100;
/// How readily a single is seen. People scan boxes first, and seldom notice a naked single, which
/// takes a look at three units.
const IN_BOX: usize = 12;
const IN_LINE: usize = 9;
const NAKED: usize = 1;

/// The work of a puzzle. `steps` say how to go on wherever no single is open.
pub fn effort(puzzle: &Board, steps: &[Step]) -> u32 {
    let work: usize = (0..SOLVES).map(|seed| solve(puzzle, steps, &mut Rng::new(seed))).sum();
    (work / (SOLVES as usize * PARTS)) as u32
}

fn solve(puzzle: &Board, steps: &[Step], rng: &mut Rng) -> usize {
    let (mut board, mut steps, mut work) = (Candidates::new(puzzle), steps.iter(), 0);
    loop {
        let empty = board.grid().cells().iter().filter(|digit| **digit == 0).count();
        let open = open_singles(&board);
        let is_new = |step: &&Step| step.places.iter().chain(&step.removes).any(|c| board.has(*c));
        if let Some(&found) = rng.pick(&open) {
            work += PARTS * IN_BOX * empty / open.len();
            board.place(found);
        } else if let Some(step) = steps.find(is_new) {
            work += technique_work(empty, step.rating);
            step.apply(&mut board);
        } else {
            // Nothing is left, or else it is guessed, with a guess for each row's worth of cells.
            return work
                + empty.div_ceil(board.shape().side()) * technique_work(empty, GUESS_RATING);
        }
    }
}

/// Each open single, as many times as it is likely to be seen.
fn open_singles(board: &Candidates) -> Vec<Candidate> {
    let mut open = Vec::new();
    for unit in board.units() {
        let weight = if is_box(board, unit) { IN_BOX } else { IN_LINE };
        for digit in board.shape().digits().filter(|&digit| is_single(board.places(unit, digit))) {
            open.extend(board.in_unit(unit, digit).flat_map(|found| repeat_n(found, weight)));
        }
    }
    for (technique, weight) in [(Technique::NakedSingle, NAKED), (Technique::CageSum, IN_BOX)] {
        let steps = find(technique, board, &|| false).unwrap_or_default();
        open.extend(
            steps.iter().flat_map(|step| step.places).flat_map(|found| repeat_n(found, weight)),
        );
    }
    open
}

/// One pass over the empty cells for a technique rated 2.5, and more by the square of the rating.
fn technique_work(empty: usize, rating: u8) -> usize {
    PARTS * empty * usize::from(rating).pow(2) / 25_usize.pow(2)
}
