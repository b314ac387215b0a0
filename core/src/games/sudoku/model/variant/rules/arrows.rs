//! Arrows: each shaft adds up to the bulb, which is read as one number.

use super::{Constraint, Rule};

pub static ARROW: Rule = Rule {
    key: "arrow",
    name: "arrow",
    gist: "An arrow's digits add up to the number in its circle.",
    fields: &["cells", "lines"],
    lower: |clue, shape, _| {
        // Beyond 9, setters differ on how digits make a number.
        let longest = if shape.side() <= 9 { 4 } else { 1 };
        (1..=longest).contains(&clue.cells.len()).then_some(())?;
        let bulb = clue.cells.iter().rev().copied().zip([-1, -10, -100, -1000]);
        let sum = |shaft: &[usize]| {
            Constraint::Sum(shaft.iter().map(|&cell| (cell, 1)).chain(bulb.clone()).collect(), 0)
        };
        Some(clue.lines.iter().filter(|line| line.len() > 1).map(|line| sum(&line[1..])).collect())
    },
};
