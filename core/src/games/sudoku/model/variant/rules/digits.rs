//! Clues that say which digits some cells have.

use super::{Clue, Constraint, Rule, Shape};
use crate::games::sudoku::model::bits::{bit, ones};

pub static ODD: Rule = Rule {
    key: "odd",
    name: "odd circle",
    gist: "A grey circle holds an odd digit.",
    fields: &["cell"],
    lower: |clue, shape, _| only(clue, shape, |digit| digit % 2 == 1),
};

pub static EVEN: Rule = Rule {
    key: "even",
    name: "even square",
    gist: "A grey square holds an even digit.",
    fields: &["cell"],
    lower: |clue, shape, _| only(clue, shape, |digit| digit % 2 == 0),
};

/// The pencil marks that a setter has put in a cell.
pub static CANDIDATES: Rule = Rule {
    key: "givenPencilMarks",
    name: "list of given candidates",
    gist: "A cell with small digits at its foot holds one of them.",
    fields: &[],
    lower: |clue, shape, _| only(clue, shape, |digit| clue.digits.contains(&(digit as u8))),
};

/// Each digit is in at least as many of the cells as it is written.
pub static QUADRUPLE: Rule = Rule {
    key: "quadruple",
    name: "quadruple",
    gist: "The digits in a small circle are in the four cells round it.",
    fields: &["cells", "values"],
    lower: |clue, shape, _| {
        let cells: [usize; 4] = clue.exactly().filter(|_| clue.digits.len() <= 4)?;
        let present = |digit: u8| {
            let count = clue.digits.iter().filter(|it| **it == digit).count() as u32;
            let places = (0..16_u32).filter(|places| places.count_ones() == count);
            let case =
                |places| ones(places).map(|at| Constraint::Digits(cells[at], bit(digit))).collect();
            Constraint::Either(places.map(case).collect())
        };
        Some(shape.digits().filter(|digit| clue.digits.contains(digit)).map(present).collect())
    },
};

fn only(clue: &Clue, shape: Shape, fits: impl Fn(u32) -> bool) -> Option<Vec<Constraint>> {
    let ([cell], digits) = (clue.exactly()?, shape.digits_where(fits));
    (digits != 0).then(|| vec![Constraint::Digits(cell, digits)])
}
