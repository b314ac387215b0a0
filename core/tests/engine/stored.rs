//! What records replay to, pinned by those that released versions played.
//!
//! `tests/stored/rules-1` is from 2a513de. `tests/stored/every-option` is from 3b1d8c0, and has
//! every mode, option and Sudoku variant under its newest rules. Each file has one game's records,
//! with an empty line between two. A record ends with a comment that holds its `replay --json`.

use serde_json::Value;
use squares_core::{Playthrough, Record};

const FOLDERS: [&str; 2] = ["rules-1", "every-option"];

/// Whether `found` has all that `stored` has. An object may have gained fields.
fn keeps(found: &Value, stored: &Value) -> bool {
    match (found, stored) {
        (Value::Object(found), Value::Object(stored)) => stored
            .iter()
            .all(|(name, stored)| found.get(name).is_some_and(|found| keeps(found, stored))),
        (Value::Array(found), Value::Array(stored)) => {
            found.len() == stored.len() && found.iter().zip(stored).all(|(a, b)| keeps(a, b))
        }
        _ => found == stored,
    }
}

/// Replays every record of a game, and returns how many there are.
fn replay_all(folder: &str, game: &str) -> usize {
    let path = format!("{}/../tests/stored/{folder}/{game}.txt", env!("CARGO_MANIFEST_DIR"));
    let file = std::fs::read_to_string(path).unwrap();
    let (mut line, mut count) = (1, 0);
    for text in file.split("\n\n") {
        let place = format!("the record at tests/stored/{folder}/{game}.txt:{line}");
        let record = Record::parse(text).expect(&place);
        let played = Playthrough::replay(&record).expect(&place);
        assert_eq!(Some(played.outcome()), record.outcome, "{place}");
        let stored = serde_json::from_str(text.rsplit_once("\n# json ").unwrap().1).unwrap();
        let found = played.report();
        assert!(keeps(&found, &stored), "{place}\n found: {found}\nstored: {stored}");
        line += text.lines().count() + 1;
        count += 1;
    }
    count
}

#[test]
fn squares_replays_as_released() {
    assert_eq!(FOLDERS.map(|folder| replay_all(folder, "squares")), [138, 100]);
}

#[test]
fn tetris_replays_as_released() {
    assert_eq!(FOLDERS.map(|folder| replay_all(folder, "tetris")), [60, 63]);
}

#[test]
fn snake_replays_as_released() {
    assert_eq!(FOLDERS.map(|folder| replay_all(folder, "snake")), [86, 68]);
}

#[test]
fn sudoku_replays_as_released() {
    assert_eq!(FOLDERS.map(|folder| replay_all(folder, "sudoku")), [40, 79]);
}

/// The digest leaves marks out. These are from 3b1d8c0's window: fills in a killer, and a puzzle that
/// was typed in with a clash.
#[test]
fn sudoku_keeps_the_marks_and_typing_of_rules_1() {
    assert_eq!(replay_all("sudoku-marks", "sudoku"), 2);
}
