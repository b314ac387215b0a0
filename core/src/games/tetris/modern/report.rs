//! A modern board as JSON.

use serde_json::json;

use super::board::Board;
use super::tally::Clear;
use crate::engine::Fields;
use crate::games::tetris::pieces::Shape;
use crate::games::tetris::rules::Objective;

pub fn fields(board: &Board, objective: Objective) -> Fields {
    let (mut fields, tally) = (board.field().report(board.piece()), board.tally());
    let next = String::from_iter(board.previews().iter().map(|shape| shape.letter()));
    fields.extend([
        ("level", json!(board.level())),
        ("hold", json!(board.held().map(Shape::letter))),
        ("next", json!(next)),
        ("attack", json!(tally.attack)),
        ("keys", json!(tally.keys)),
        ("faults", json!(tally.faults)),
        ("clears", Clear::ALL.iter().map(|(kind, name)| (*name, tally.clears(*kind))).collect()),
        ("splits", json!(tally.splits)),
    ]);
    fields.extend(match objective {
        Objective::Outlast => Some(("pending", json!(board.pending()))),
        Objective::Dig(_) => Some(("garbage_left", json!(board.garbage_left()))),
        _ => None,
    });
    fields
}
