//! Lines whose digits rise, jump, run or lie between their ends.

use super::{Constraint, Rule};

pub static THERMOMETER: Rule = Rule {
    key: "thermometer",
    name: "thermometer",
    gist: "Digits rise along a thermometer from its bulb.",
    fields: &["lines"],
    lower: |clue, shape, _| Some(Constraint::pairs(shape, clue.steps(), |a, b| a < b)),
};

pub static WHISPERS: Rule = Rule {
    key: "whispers",
    name: "whisper line",
    gist: "Neighbours on a green whisper line differ by at least half the grid's size, or by its number.",
    fields: &["lines", "value"],
    lower: |clue, shape, _| {
        let gap = clue.number_or(shape.side().div_ceil(2) as u32)?;
        Some(Constraint::pairs(shape, clue.steps(), |a, b| a.abs_diff(b) >= gap))
    },
};

/// So many different digits are a run if no two are as many apart.
pub static RENBAN: Rule = Rule {
    key: "renban",
    name: "renban line",
    gist: "A pink renban line holds a run of consecutive digits, in any order.",
    fields: &["lines"],
    lower: |clue, shape, _| {
        let mut all = Vec::new();
        for line in &clue.lines {
            let distinct = Constraint::distinct(line, shape)?;
            let cells = distinct.cells();
            let are_near = |a: u32, b: u32| a != b && a.abs_diff(b) < cells.len() as u32;
            let pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| [a, b]));
            all.extend(Constraint::pairs(shape, pairs.filter(|[a, b]| a < b), are_near));
            all.push(distinct);
        }
        Some(all)
    },
};

pub static BETWEEN: Rule = Rule {
    key: "betweenline",
    name: "between line",
    gist: "The digits on a between line lie between those in its two circles.",
    fields: &["lines"],
    lower: |clue, shape, _| {
        let between = |line: &Vec<usize>| {
            let [first, inner @ .., last] = &line[..] else { return None };
            let rising = |low: usize, high: usize| {
                let pairs = inner.iter().flat_map(|&cell| [[low, cell], [cell, high]]);
                Constraint::pairs(shape, pairs, |a, b| a < b)
            };
            Some(Constraint::Either(vec![rising(*first, *last), rising(*last, *first)]))
        };
        Some(clue.lines.iter().filter_map(between).collect())
    },
};
