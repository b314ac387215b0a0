//! Cells that are below or above each side neighbour that lacks the same mark.

use super::{Clue, Constraint, Rule, Shape};

pub static MINIMUM: Rule = Rule { key: "minimum", name: "minimum", fields: &["cell"], lower };
pub static MAXIMUM: Rule = Rule { key: "maximum", name: "maximum", fields: &["cell"], lower };

fn lower(clue: &Clue, shape: Shape, all: &[Clue]) -> Option<Vec<Constraint>> {
    let [cell] = clue.exactly()?;
    let is_bare = |next: &usize| !all.iter().any(|it| it.rule == clue.rule && it.cells == [*next]);
    let rising = |next| if clue.rule == &MINIMUM { [cell, next] } else { [next, cell] };
    let pairs = shape.neighbours(cell).filter(is_bare).map(rising);
    Some(pairs.map(|pair| Constraint::pair(shape, pair, |a, b| a < b)).collect())
}
