//! Sums that are written outside the grid.

use super::{Constraint, Rule};

pub static LITTLE_KILLER: Rule = Rule {
    key: "littlekillersum",
    name: "little killer",
    gist: "A number with an arrow is the sum of the diagonal that it points along.",
    fields: &["cell", "cells", "direction", "value"],
    lower: |clue, _, _| clue.outside.and(Some(vec![Constraint::sum(&clue.cells, clue.number()?)])),
};

/// There is a case for each two places that the 1 and the highest digit, the crusts, can have.
pub static SANDWICH: Rule = Rule {
    key: "sandwichsum",
    name: "sandwich",
    gist: "A number beside a row or column is the sum between its 1 and its highest digit.",
    fields: &["cell", "value"],
    lower: |clue, shape, _| {
        let (line, sum, side) = (&clue.cells, clue.number()?, shape.side());
        let crusts = shape.digits_where(|digit| digit == 1 || digit == side as u32);
        let rest = ((side - 2) * (side + 1) / 2) as u32;
        let case = |(first, last): (usize, usize)| {
            let (inside, outside) =
                (&line[first + 1..last], [&line[..first], &line[last + 1..]].concat());
            let mut case = Vec::from([first, last].map(|at| Constraint::Digits(line[at], crusts)));
            case.extend(
                inside.iter().chain(&outside).map(|&cell| Constraint::Digits(cell, !crusts)),
            );
            // The second sum follows from the first, but shows a dead end sooner.
            case.extend([
                Constraint::sum(inside, sum),
                Constraint::sum(&outside, rest.saturating_sub(sum)),
            ]);
            case
        };
        let places = (0..side).flat_map(|last| (0..last).map(move |first| (first, last)));
        let is_straight = clue.outside?.iter().any(|n| (0..side as i32).contains(n));
        is_straight.then(|| vec![Constraint::Either(places.map(case).collect())])
    },
};
