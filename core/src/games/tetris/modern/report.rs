//! A modern game as JSON and as text.

use serde_json::json;

use super::board::Board;
use super::state::Modern;
use super::tally::Clear;
use crate::blocks::{rival_fields, side_by_side};
use crate::engine::Fields;
use crate::games::tetris::pieces::Shape;
use crate::games::tetris::rules::Objective;

impl Modern {
    pub(crate) fn fields(&self) -> Fields {
        let rivals = self.boards[1..].iter().map(|board| {
            let score = ("score", json!(board.score()));
            of_board(board, self.objective()).into_iter().chain([score]).collect()
        });
        [of_board(self.board(), self.objective()), rival_fields(rivals)].concat()
    }

    pub(crate) fn drawing(&self) -> String {
        let well = |board: &Board| board.field().picture(board.piece());
        match self.round {
            Some(_) => {
                side_by_side("pending", self.boards.iter().map(|it| (well(it), it.pending())))
            }
            None => well(self.board()),
        }
    }
}

fn of_board(board: &Board, objective: Objective) -> Fields {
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
