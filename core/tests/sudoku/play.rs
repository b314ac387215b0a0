//! The rules of play.

use serde_json::json;
use squares_core::games::sudoku::{Board, KIND, Refusal, starter_board};
use squares_core::{Playthrough, Record, Setup, Status};

use super::{act, sample, start};

fn nine() -> Playthrough {
    start(&sample("forms/nine-line.txt"))
}

fn marks(played: &Playthrough) -> serde_json::Value {
    played.report()["marks"].clone()
}

#[test]
fn the_cursor_wraps_at_every_edge() {
    let mut played = nine();
    for (action, cell) in [("", 0), ("left", 8), ("up", 80), ("right", 72), ("down", 0)] {
        assert_eq!(act(&mut played, action).cursor(), cell, "{action}");
    }
    assert!(!played.knows("select 9 0") && !played.knows("digit 10"));
}

#[test]
fn a_refused_move_says_why_and_is_no_move() {
    let mut played = nine();
    act(&mut played, "digit 6, right, right, digit 2, undo");
    let clash = Refusal::Clash { digit: 6, cells: vec![0, 56] };
    for (actions, refusal) in [
        ("digit 6", clash.clone()),
        ("mark 6", clash),
        ("left, clear", Refusal::Given),
        ("digit 1", Refusal::Given),
        ("left, digit 1", Refusal::Filled),
    ] {
        let game = act(&mut played, actions);
        assert_eq!((game.refusal(), &game.board().cells()[..3]), (Some(&refusal), &[6, 7, 0][..]));
    }
    assert_eq!(act(&mut played, "redo").board().cells()[..3], [6, 7, 2]);
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut played = nine();
    assert_eq!(act(&mut played, "digit 6, undo, clear, redo").board()[0], 6, "no move was made");
    assert_eq!(act(&mut played, "undo, digit 1, clear, redo").board()[0], 0);
    assert_eq!(act(&mut played, "undo").board()[0], 1);
    assert_eq!(act(&mut played, "undo 99").moves(), 0);
}

#[test]
fn undo_brings_back_the_marks_that_a_digit_cleaned() {
    let mut played = nine();
    assert!(act(&mut played, "fill").marks(2).eq([2, 4, 9]));
    let before = marks(&played);
    assert!(act(&mut played, "digit 2").marks(2).eq([4, 9]));
    assert_eq!(act(&mut played, "").marks(0).count(), 0);
    act(&mut played, "undo");
    assert_eq!(marks(&played), before);
}

#[test]
fn filling_keeps_the_marks_that_a_player_has_narrowed() {
    assert!(act(&mut nine(), "mark 6, mark 1, mark 2, mark 1, fill").marks(0).eq([2, 6]));
}

#[test]
fn nothing_changes_after_the_win() {
    let mut played = start(&sample("almost-done.py"));
    act(&mut played, "select 1 1, digit 7, select 5 6, digit 2");
    let won = played.report();
    act(&mut played, "undo, clear, left");
    assert_eq!((played.status(), played.report()), (Status::Won, won));
}

#[test]
fn a_typed_record_needs_only_a_board() {
    let head = "squares-replay 1\ngame sudoku\nboard 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0";
    let record = Record::parse(&format!("{head} 0\n5 select 3 2\n9 digit 4\n")).unwrap();
    let report = Playthrough::replay(&record).unwrap().report();
    assert_eq!(report["board"], json!([[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 4, 0]]));
    assert_eq!(report["cursor"], json!([3, 2]));
    let short = Record::parse(head).unwrap_err().to_string();
    assert_eq!(short, "line 3: a puzzle has 16, 81, 256 or 625 cells, not 15");
}

#[test]
fn the_starter_mode_plays_the_starter_board() {
    let played = Playthrough::new(Setup::new(&KIND).in_mode("starter").unwrap()).unwrap();
    assert_eq!(played.report()["board"], json!(starter_board()));
    assert!(Board::classic(starter_board().concat()).is_ok());
}

#[test]
fn a_restart_is_the_same_puzzle_from_its_givens() {
    let mut played = Playthrough::new(Setup::new(&KIND).with("size", 4)).unwrap();
    let first = played.report();
    act(&mut played, "fill, down");
    assert_eq!(Playthrough::new(played.again(1)).unwrap().report(), first);
}
