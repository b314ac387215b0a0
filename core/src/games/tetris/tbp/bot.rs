//! Our strongest player, as a bot for any front end.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::message;
use crate::games::tetris::computer;
use crate::games::tetris::computer::Position;

/// The bot's side of the protocol. It thinks when it is asked for a move, and to a fixed budget,
/// so the same messages always get the same answers.
#[derive(Default)]
pub struct Bot {
    /// The game, from `start` to `stop`.
    position: Option<Position>,
}

impl Bot {
    /// The line that it sends first, unasked.
    pub fn greeting() -> String {
        let (version, author) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_AUTHORS"));
        json!({"type": "info", "name": "Squares", "version": version, "author": author, "features": []})
            .to_string()
    }

    /// Takes a line, and goes on with the answer if it has one. It breaks off at `quit`.
    pub fn hear(&mut self, line: &str) -> Result<ControlFlow<(), Option<String>>, String> {
        let (kind, message) = message::read(line)?;
        let mut answer = None;
        match (kind.as_str(), &mut self.position) {
            ("quit", _) => return Ok(ControlFlow::Break(())),
            // It counts on no randomizer, so any will do.
            ("rules", _) => answer = Some(json!({"type": "ready"})),
            ("start", position) => *position = Some(message::read_start(&message)?),
            ("stop", position) => *position = None,
            ("suggest", position) => {
                let moves = position.iter().flat_map(computer::suggestions);
                let moves = moves.map(|best| message::spell_move(best.piece, best.spin));
                answer = Some(json!({"type": "suggestion", "moves": Value::from_iter(moves)}));
            }
            ("new_piece", Some(position)) => {
                position.queue.push(message::read_shape("piece", &message["piece"])?);
            }
            ("play", Some(position)) => play(position, &message["move"])?,
            _ => {}
        }
        Ok(ControlFlow::Continue(answer.map(|answer| answer.to_string())))
    }
}

/// The front end's rules decide what a piece can reach, so any move into empty cells is taken.
fn play(position: &mut Position, spelt: &Value) -> Result<(), String> {
    let (piece, spin) = message::read_move(spelt)?;
    let letter = piece.shape.letter();
    if position.needs_hold(piece.shape).is_none() {
        return Err(format!("{letter} is neither the piece in play nor the one that a hold gives"));
    }
    if piece.cells.iter().any(|(row, column)| position.well.is_filled(*row, *column)) {
        return Err(format!("{letter} is played into filled cells"));
    }
    position.play(piece, spin);
    Ok(())
}
