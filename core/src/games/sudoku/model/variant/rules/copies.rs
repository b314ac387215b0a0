//! Cells that have the same digit.

use super::{Constraint, Rule, Shape};

pub static CLONE: Rule = Rule {
    key: "clone",
    name: "clone",
    gist: "A shaded shape and its clone have the same digits in the same places.",
    fields: &["cells", "cloneCells"],
    lower: |clue, shape, _| {
        let copy = clue.lines.first().filter(|copy| copy.len() == clue.cells.len())?;
        Some(equal(shape, clue.cells.iter().zip(copy)))
    },
};

pub static PALINDROME: Rule = Rule {
    key: "palindrome",
    name: "palindrome",
    gist: "A grey palindrome line reads the same from both ends.",
    fields: &["lines"],
    lower: |clue, shape, _| {
        let pairs = clue.lines.iter().flat_map(|it| it[..it.len() / 2].iter().zip(it.iter().rev()));
        Some(equal(shape, pairs))
    },
};

fn equal<'a>(shape: Shape, pairs: impl Iterator<Item = (&'a usize, &'a usize)>) -> Vec<Constraint> {
    Constraint::pairs(shape, pairs.map(|(a, b)| [*a, *b]), |a, b| a == b)
}
