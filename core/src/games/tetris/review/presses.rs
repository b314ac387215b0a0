//! The keys that a piece took, against the fewest.

use super::line::Line;
use crate::engine::{Grade, Reason, Remark};
use crate::games::tetris::modern::{Board, Fault};
use crate::games::tetris::moves::Placement;
use crate::games::tetris::moves::finesse::{Key, fewest_keys, fewest_taps};
use crate::games::tetris::rules::Objective;

/// A player who never holds a key, as the computer cannot, is allowed the taps that this costs.
pub(super) fn weigh(
    board: &Board,
    objective: Objective,
    played: Placement,
    Fault { piece, presses, enough }: Fault,
    holds_keys: bool,
) -> Option<Remark> {
    let keys = fewest_keys(piece)?;
    if !holds_keys && presses + keys.len() <= enough + fewest_taps(piece)?.len() {
        return None;
    }
    let names = Vec::from_iter(keys.iter().map(|key| name(*key)));
    let way = match keys.len() {
        0 => "it needed none, only the drop".into(),
        count => format!("it needed {count}: {}", names.join(", ")),
    };
    let noun = if presses == 1 { "press" } else { "presses" };
    let sentence = format!("This {} piece took {presses} {noun}; {way}.", piece.shape.letter());
    let reason = Reason { measure: "presses", played: presses, better: keys.len(), sentence };
    let (steps, well) =
        (Line::new(board, objective, &[played]).steps, *board.field().stack().well());
    Some(Remark { grade: Grade::Finesse, reason, well, played: steps.clone(), better: steps })
}

fn name(key: Key) -> &'static str {
    match key {
        Key::FarLeft => "hold left to the wall",
        Key::FarRight => "hold right to the wall",
        Key::Left => "tap left",
        Key::Right => "tap right",
        Key::Clockwise => "turn clockwise",
        Key::Counterclockwise => "turn counterclockwise",
        other => other.action(),
    }
}
