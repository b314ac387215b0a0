//! Sums that are written outside the grid.

use super::{Constraint, Rule};

pub static LITTLE_KILLER: Rule = Rule {
    key: "littlekillersum",
    name: "little killer",
    fields: &["cell", "cells", "direction", "value"],
    lower: |clue, _, _| clue.outside.and(Some(vec![Constraint::sum(&clue.cells, clue.number()?)])),
};

/// There is a case for each two places that the 1 and the highest digit, the crusts, can have.
pub static SANDWICH: Rule = Rule {
    key: "sandwichsum",
    name: "sandwich",
    fields: &["cell", "value"],
    lower: |clue, shape, _| {
        let (line, sum, side) = (&clue.cells, clue.number()?, shape.side());
        let crusts = shape.digits_where(|digit| digit == 1 || digit == side as u32);
        let case = |(first, last): (usize, usize)| {
            let digits = |at| if at == first || at == last { crusts } else { !crusts };
            let mut case =
                Vec::from_iter((0..side).map(|at| Constraint::Digits(line[at], digits(at))));
            case.push(Constraint::sum(&line[first + 1..last], sum));
            case
        };
        let places = (0..side).flat_map(|last| (0..last).map(move |first| (first, last)));
        let is_straight = clue.outside?.iter().any(|n| (0..side as i32).contains(n));
        is_straight.then(|| vec![Constraint::Either(places.map(case).collect())])
    },
};
