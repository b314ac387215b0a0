//! Which way round a puzzle's boxes lie, where only its digits are known.

use std::cell::Cell;

use crate::games::sudoku::model::{Board, Geometry, Shape};

/// How often the solver may ask whether to stop while it tries boxes one way round.
const PATIENCE: u32 = 10_000;

/// Oblong boxes are taken as wider than tall, as in `usual`. This gives the puzzle with them turned
/// if it has one solution only that way.
pub fn with_boxes_turned(usual: &Geometry, digits: &[u8]) -> Option<Board> {
    let [rows, columns] = usual.shape().boxes().filter(|[rows, columns]| rows != columns)?;
    let board = |geometry: Geometry| Board::new(geometry, digits.to_vec()).ok();
    let count = |board: &Board| {
        let asked = Cell::new(0);
        let solutions = board.solutions(2, &|| asked.replace(asked.get() + 1) > PATIENCE);
        solutions.ok().map(|found| found.count)
    };
    let tall = Shape::boxed(columns, rows)?.with_diagonals(usual.shape().is_diagonal());
    let tall = board(Geometry::regular(tall)?)?;
    let is_usual =
        board(usual.clone()).is_some_and(|wide| count(&wide).is_none_or(|count| count == 1));
    (!is_usual && count(&tall) == Some(1)).then_some(tall)
}
