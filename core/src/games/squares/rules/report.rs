//! A board as text and as JSON.

use serde_json::{Value, json};

use super::board::Board;
use super::cell::{Cell, Power};
use super::drop::ROWS;
use super::shape::Shape;
use crate::engine::Fields;

/// The well, with the letters of level files.
pub(crate) fn lines(board: &Board) -> Vec<String> {
    board.stack().lines(ROWS, Cell::letter)
}

pub(crate) fn picture(board: &Board) -> String {
    lines(board).join("\n") + "\n"
}

/// The power-ups in hand, for a picture.
pub(crate) fn hand(board: &Board) -> String {
    let count = |power| board.hand().count(power);
    format!("quakes {}, bombs {}", count(Power::Quake), count(Power::Bomb))
}

/// The fields that every mode has.
pub(crate) fn fields(board: &Board) -> Fields {
    let cells = board.square().into_iter().flat_map(|at| board.shape().cells(at.row, at.column));
    let piece: Vec<_> = cells.map(|(row, column)| from_top(row, column)).collect();
    vec![
        ("board", json!(board.stack().lines(ROWS, |_| 'O'))),
        ("piece", json!(piece)),
        ("drops", json!(board.drops())),
    ]
}

/// The dealt squares that are shown, when this many have yet to land.
pub(crate) fn next(board: &Board, squares_left: usize) -> (&'static str, Value) {
    let shown = board.next_shapes().take(squares_left.saturating_sub(1));
    ("next", shown.map(Shape::name).collect())
}

/// The fields of a mode with power-ups.
pub(crate) fn power_fields(board: &Board) -> Fields {
    let in_well = Power::ALL.map(|power| (power.name(), places(board, Cell::Power(power))));
    vec![
        ("power_ups", in_well.into_iter().collect()),
        ("quakes", json!(board.hand().count(Power::Quake))),
        ("bombs", json!(board.hand().count(Power::Bomb))),
    ]
}

/// Where the cells of one kind are.
pub(crate) fn places(board: &Board, kind: Cell) -> Value {
    let cells = board.stack().cells().filter(|(.., cell)| *cell == kind);
    cells.map(|(row, column, _)| json!(from_top(row, column))).collect()
}

fn from_top(row: usize, column: usize) -> [usize; 2] {
    [ROWS - 1 - row, column]
}
