//! No equal digits are a chess move apart.

use super::{Constraint, Rule, Shape};

pub static KNIGHT: Rule = Rule {
    key: "antiknight",
    name: "knight's move",
    gist: "Cells that are a knight's move apart have different digits.",
    fields: &[],
    lower: |_, shape, _| apart(shape, &[[1, -2], [1, 2], [2, -1], [2, 1]]),
};

pub static KING: Rule = Rule {
    key: "antiking",
    name: "king's move",
    gist: "Cells that touch, even at a corner, have different digits.",
    fields: &[],
    lower: |_, shape, _| apart(shape, &[[1, -1], [1, 1]]),
};

/// The moves are those that go down the grid, and leave the column.
fn apart(shape: Shape, moves: &[[i32; 2]]) -> Option<Vec<Constraint>> {
    let from = |cell| {
        let ends = moves.iter().filter_map(move |&step| shape.beside(cell, step));
        ends.map(move |end| Constraint::Distinct(vec![cell, end]))
    };
    Some((0..shape.cells()).flat_map(from).collect())
}
