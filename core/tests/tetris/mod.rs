//! Tetris, played from records. Kicks, points and the lock delay are tested beside their code.

mod bot;
mod classic;
mod computer;
mod dig;
mod external_bots;
mod figures;
mod goals;
mod handling;
mod keys;
mod modern;
mod practice;
mod protocol;
mod records;
mod rounds;

use bot::field;
use squares_core::games::tetris::{Award, Cue, Tetris};
use squares_core::{Playback, Playthrough, Record};

/// The text of a record in this mode, with `;` between its further lines.
fn record(mode: &str, lines: &str) -> String {
    format!("squares-replay 1\ngame tetris\nmode {mode}\n{}\n", lines.replace(';', "\n"))
}

#[track_caller]
fn play(mode: &str, lines: &str) -> Playthrough {
    Playthrough::replay(&Record::parse(&record(mode, lines)).unwrap()).unwrap()
}

/// Lines that tap each of these actions at `time`.
fn taps(time: u64, actions: &str) -> String {
    actions.split_whitespace().map(|action| format!("{time} {action};")).collect()
}

fn tetris(played: &Playthrough) -> &Tetris {
    played.game().unwrap()
}

/// The falling piece's cells as the report gives them: from the top left, in reading order.
fn piece(played: &Playthrough) -> Vec<(i64, i64)> {
    serde_json::from_value(played.report()["piece"].take()).unwrap()
}

/// The top row and the left column of the falling piece.
fn corner(played: &Playthrough) -> (i64, i64) {
    let cells = piece(played);
    (cells[0].0, cells.iter().map(|(_, column)| *column).min().unwrap())
}

/// The reported board, without its empty rows.
fn stack(played: &Playthrough) -> Vec<String> {
    let board: Vec<String> = serde_json::from_value(played.report()["board"].take()).unwrap();
    board.into_iter().filter(|row| row != "..........").collect()
}

/// The latest clear or spin, as a replay of the game tells it.
fn last_award(played: &Playthrough) -> Option<Award> {
    let cues = Playback::new(played.record()).unwrap().play_to(played.now());
    cues.of::<Tetris>().iter().rev().find_map(|cued| match cued.cue {
        Cue::Awarded(award) => Some(award),
        _ => None,
    })
}
