//! Marks between two cells, and the rules that all such marks are shown.

use super::{Clue, Constraint, Rule, Shape};

pub static WHITE: Rule = Rule {
    key: "difference",
    name: "white dot",
    gist: "Digits at a white dot differ by 1, or by the number on it.",
    fields: &["cells", "value"],
    lower: |clue, shape, _| marked(clue, shape, clue.number_or(1)?, |a, b, n| a.abs_diff(b) == n),
};

pub static BLACK: Rule = Rule {
    key: "ratio",
    name: "black dot",
    gist: "One digit at a black dot is the other times 2, or times the number on it.",
    fields: &["cells", "value"],
    lower: |clue, shape, _| marked(clue, shape, clue.number_or(2)?, has_ratio),
};

pub static XV: Rule = Rule {
    key: "xv",
    name: "XV sum",
    gist: "Digits at an X add up to 10, and at a V to 5.",
    fields: &["cells", "value"],
    lower: |clue, shape, _| match &*clue.value {
        "X" | "x" => marked(clue, shape, 10, |a, b, sum| a + b == sum),
        "V" | "v" => marked(clue, shape, 5, |a, b, sum| a + b == sum),
        _ => None,
    },
};

pub static NO_WHITE: Rule = Rule {
    key: "nonconsecutive",
    name: "non-consecutive rule",
    gist: "Digits that share an edge with no dot on it do not differ by 1.",
    fields: &[],
    lower: |_, shape, all| unmarked(shape, all, &[&WHITE, &BLACK], |a, b| a.abs_diff(b) != 1),
};

pub static NO_BLACK: Rule = Rule {
    key: "negative ratio",
    name: "lack of a black dot",
    gist: "Digits that share an edge with no dot on it are not in a black dot's ratio, such as 1 to 2.",
    fields: &[],
    lower: |_, shape, all| {
        let dots = all.iter().filter(|clue| clue.rule == &BLACK);
        let mut ratios: Vec<_> = dots.map(|dot| dot.number_or(2)).collect::<Option<_>>()?;
        ratios.extend(ratios.is_empty().then_some(2));
        unmarked(shape, all, &[&WHITE, &BLACK], |a, b| !ratios.iter().any(|n| has_ratio(a, b, *n)))
    },
};

pub static NO_XV: Rule = Rule {
    key: "negative xv",
    name: "lack of an X or V",
    gist: "Digits that share an edge with no X or V on it do not add up to 5 or 10.",
    fields: &[],
    lower: |_, shape, all| unmarked(shape, all, &[&XV], |a, b| a + b != 5 && a + b != 10),
};

type Lowered = Option<Vec<Constraint>>;

fn has_ratio(a: u32, b: u32, ratio: u32) -> bool {
    a == b * ratio || b == a * ratio
}

fn marked(clue: &Clue, shape: Shape, value: u32, fits: fn(u32, u32, u32) -> bool) -> Lowered {
    Some(Constraint::pairs(shape, [clue.exactly()?], |a, b| fits(a, b, value)))
}

/// All the side neighbours that have none of these marks between them.
fn unmarked(
    shape: Shape,
    all: &[Clue],
    marks: &[&Rule],
    fits: impl Fn(u32, u32) -> bool,
) -> Lowered {
    let marks = Vec::from_iter(all.iter().filter(|clue| marks.contains(&clue.rule)));
    let is_bare =
        |[a, b]: [usize; 2]| !marks.iter().any(|it| it.cells == [a, b] || it.cells == [b, a]);
    let pairs = (0..shape.cells()).flat_map(|a| shape.neighbours(a).map(move |b| [a, b]));
    let pairs = pairs.filter(|&[a, b]| a < b && is_bare([a, b]));
    Some(Constraint::pairs(shape, pairs, fits))
}
