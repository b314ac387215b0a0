//! Cages and regions: sets of cells with no digit twice.

use super::{Clue, Constraint, Rule, Shape};

pub static KILLER: Rule = Rule {
    key: "killercage",
    name: "cage",
    gist: "A cage's digits differ, and add up to its sum if it has one.",
    fields: &["cells", "value"],
    lower: |clue, shape, _| {
        let sum = if clue.value.is_empty() { None } else { Some(clue.number()?) };
        let sum = sum.map(|sum| Constraint::sum(&clue.cells, sum));
        Some(distinct(clue, shape, &[])?.into_iter().chain(sum).collect())
    },
};

pub static EXTRA_REGION: Rule = Rule {
    key: "extraregion",
    name: "extra region",
    gist: "No digit repeats in a shaded extra region.",
    fields: &["cells"],
    lower: distinct,
};

/// A region, where some cells are in none.
pub static REGION: Rule = Rule {
    key: "region",
    name: "region",
    gist: "No digit repeats in a region.",
    fields: &[],
    lower: distinct,
};

/// The cells at the same place in their boxes.
pub static DISJOINT_GROUPS: Rule = Rule {
    key: "disjointgroups",
    name: "disjoint group",
    gist: "Cells at the same place in their boxes have different digits.",
    fields: &[],
    lower: |_, shape, _| {
        let ([rows, columns], side) = (shape.boxes()?, shape.side());
        let place = |cell: usize| cell / side % rows * columns + cell % columns;
        let group = |at| (0..shape.cells()).filter(|&cell| place(cell) == at).collect();
        Some((0..side).map(group).map(Constraint::Distinct).collect())
    },
};

fn distinct(clue: &Clue, shape: Shape, _: &[Clue]) -> Option<Vec<Constraint>> {
    Some(vec![Constraint::distinct(&clue.cells, shape)?])
}
