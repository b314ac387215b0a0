//! Cells that are below or above each side neighbour that lacks the same mark.

use super::{Clue, Constraint, Rule, Shape};

pub static MINIMUM: Rule = Rule {
    key: "minimum",
    name: "minimum",
    gist: "A cell with arrows pointing in is less than the neighbours that they come from.",
    fields: &["cell"],
    lower,
};
pub static MAXIMUM: Rule = Rule {
    key: "maximum",
    name: "maximum",
    gist: "A cell with arrows pointing out is greater than the neighbours that they point at.",
    fields: &["cell"],
    lower,
};

fn lower(clue: &Clue, shape: Shape, all: &[Clue]) -> Option<Vec<Constraint>> {
    let [cell] = clue.exactly()?;
    let is_bare = |next: &usize| !all.iter().any(|it| it.rule == clue.rule && it.cells == [*next]);
    let rising = |next| if clue.rule == &MINIMUM { [cell, next] } else { [next, cell] };
    let pairs = shape.neighbours(cell).filter(is_bare).map(rising);
    Some(Constraint::pairs(shape, pairs, |a, b| a < b))
}
