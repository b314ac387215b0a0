//! New levels: seeded wells are drawn until one takes exactly par, and takes thought.
//!
//! A seed or a date gives the same level in every version. So the draws here stay as they are,
//! and a well is judged only by facts that any exact solver agrees on. No search needs a limit,
//! since none is deeper than par.

use std::ops::RangeInclusive;

use super::bound::squares_needed;
use super::level::Goal;
use super::position::{Move, Position};
use super::solver::{Solver, Verdict};
use crate::basics::{Date, Rng};
use crate::blocks::{Stack, Well};
use crate::games::squares::rules::{Cell, Hand, LAST_COLUMN, lowest_places};

/// The pars that a new level can have.
pub const PARS: RangeInclusive<usize> = 2..=8;
/// The daily level's par, from Monday on.
const WEEK: [usize; 7] = [3, 4, 4, 5, 5, 6, 7];
/// The budget is this much above par: enough for a win with one star.
const SPARE_SQUARES: usize = 2;
/// Counting cells says little about marks, so a longer level with them is slow to solve.
const LONGEST_WITH_MARKS: usize = 5;
const MARKS: usize = 3;
const MOST_HOLES: usize = 2;

/// The file of a level whose shortest solution has `par` squares, and which cannot be won by
/// dropping each square in a lowest place. A par outside [`PARS`] is taken as the nearest.
pub fn level_file(seed: u64, par: usize) -> String {
    let par = par.clamp(*PARS.start(), *PARS.end());
    file(&format!("Par {par}, seed {seed}"), par, Rng::stream(seed, par as u64))
}

/// The file of a day's level. They grow harder through the week.
pub fn daily_level_file(date: Date) -> String {
    // No par has this stream, so a day's number as a seed does not give its level away.
    file(&date.to_string(), WEEK[date.weekday()], Rng::stream(date.0.into(), 1))
}

fn file(name: &str, par: usize, mut rng: Rng) -> String {
    let rows = par / 2 + 3 + rng.below(2);
    let goal = match rng.below(4) {
        0 => Goal::Empty,
        1 if par <= LONGEST_WITH_MARKS => Goal::Marks,
        _ => Goal::Rows(rows),
    };
    let stack = std::iter::repeat_with(|| draw_well(goal, rows, par, &mut rng))
        .flatten()
        .find(|stack| is_a_puzzle(stack, goal, par))
        .expect("the draws have no end");
    let advice = match goal {
        Goal::Rows(_) => "Bring every column up to the goal before you let a row fill.",
        Goal::Empty => "The last cascade must find the same number of cells in every column.",
        Goal::Marks => "A cascade takes each column's lowest cells. Count up to the marks.",
    };
    let height = stack.well().highest();
    let (squares, well) = (par + SPARE_SQUARES, stack.lines(height, Cell::letter).join("\n"));
    format!("name {name}\nadvice {advice}\ngoal {goal}\nsquares {squares}\npar {par}\n\n{well}\n")
}

/// A well with holes, whose columns `par` squares would bring up to `rows` cells.
fn draw_well(goal: Goal, rows: usize, par: usize, rng: &mut Rng) -> Option<Stack<Cell>> {
    let mut counts = [rows; Well::COLUMNS];
    if goal != Goal::Empty {
        counts.iter_mut().for_each(|count| *count += rng.below(2));
    }
    for _ in 0..par {
        let left = rng.below(LAST_COLUMN + 1);
        for count in &mut counts[left..left + 2] {
            *count = count.checked_sub(2)?;
        }
    }
    let mut stack = Stack::default();
    for (column, count) in counts.into_iter().enumerate() {
        let mut places: Vec<_> = (0..count + rng.below(MOST_HOLES + 1)).collect();
        rng.shuffle(&mut places);
        places[..count].iter().for_each(|row| stack.put(*row, column, Cell::Stone));
    }
    if goal == Goal::Marks {
        let mut cells: Vec<_> = stack.cells().collect();
        rng.shuffle(&mut cells);
        cells.iter().take(MARKS).for_each(|(row, column, _)| stack.put(*row, *column, Cell::Mark));
    }
    stack.well().full_rows().is_empty().then_some(stack)
}

fn is_a_puzzle(stack: &Stack<Cell>, goal: Goal, par: usize) -> bool {
    let start = |squares| Position::new(stack, Hand::default(), squares);
    let verdict = Solver::new(goal, u64::MAX).solve(&start(par));
    matches!(verdict, Verdict::Solved(moves) if moves.len() == par)
        && !lowest_places_win(&start(par + SPARE_SQUARES), goal)
}

/// Whether dropping each square in a lowest place wins, with any choice between equals.
fn lowest_places_win(position: &Position, goal: Goal) -> bool {
    squares_needed(position, goal).is_some_and(|needed| needed <= position.squares_left)
        && lowest_places(&position.well).any(|column| {
            let mut next = *position;
            let rows = next.play(Move::Drop(column));
            next.meets(goal, rows) || lowest_places_win(&next, goal)
        })
}
