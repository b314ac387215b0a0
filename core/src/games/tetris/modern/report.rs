//! A modern game as JSON and as text.

use serde_json::json;

use super::board::Board;
use super::state::Modern;
use super::tally::Clear;
use crate::engine::Fields;
use crate::games::tetris::pieces::Shape;
use crate::games::tetris::rules::Objective;
use crate::seats::Places;

impl Modern {
    pub(crate) fn fields(&self) -> Fields {
        let mut fields = of_board(self.board(), self.objective());
        if let Some(other) = self.boards.get(1) {
            let score = ("score", json!(other.score()));
            let opponent = of_board(other, self.objective()).into_iter().chain([score]);
            fields.extend([("opponent", opponent.collect()), Places::winner_field(self.places())]);
        }
        fields
    }

    pub(crate) fn drawing(&self) -> String {
        let well = |board: &Board| board.field().picture(board.piece());
        let Some((one, two)) = self.boards.get(1).map(|two| (self.board(), two)) else {
            return well(self.board());
        };
        let (left, right) = (well(one), well(two));
        let rows =
            left.lines().zip(right.lines()).map(|(left, right)| format!("{left}  {right}\n"));
        rows.chain([format!("pending {} and {}\n", one.pending(), two.pending())]).collect()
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
