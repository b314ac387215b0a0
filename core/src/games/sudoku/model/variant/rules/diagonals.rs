//! One diagonal with no digit twice.

use super::{Constraint, Rule, Shape};

pub static RISING: Rule = Rule {
    key: "diagonal+",
    name: "diagonal",
    gist: "No digit repeats on a marked diagonal.",
    fields: &[],
    lower: |_, shape, _| diagonal(shape, shape.side() - 1, shape.side() - 1),
};

pub static FALLING: Rule =
    Rule { key: "diagonal-", lower: |_, shape, _| diagonal(shape, 0, shape.side() + 1), ..RISING };

fn diagonal(shape: Shape, first: usize, step: usize) -> Option<Vec<Constraint>> {
    Some(vec![Constraint::Distinct((first..).step_by(step).take(shape.side()).collect())])
}
