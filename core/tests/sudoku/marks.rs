//! Corner marks, a killer's sums, and copying a position.

use std::cell::Cell;

use serde_json::json;
use squares_core::games::sudoku::{Technique, explain, walk_through};
use squares_core::{Playthrough, Rng};

use super::{act, sample, solution, start};

/// Its first cell and the one below make 15.
fn killer() -> Playthrough {
    start(sample("solo-ids.txt").lines().find(|id| id.starts_with("3x3k:")).unwrap())
}

#[test]
fn corner_marks_are_kept_apart_from_centre_marks_and_go_as_those_do() {
    let mut played = start(&".".repeat(81));
    for (actions, corners, centre) in [
        ("corner 1, corner 2, corner 3, mark 2", json!([1, 2, 3]), json!([2])),
        ("corner 2", json!([1, 3]), json!([2])),
        ("right, digit 3, left, corner 3", json!([1]), json!([2])),
        ("clear", json!([]), json!([])),
        ("undo 2, mark 2", json!([1, 3]), json!([2])),
        ("left, digit 9", json!([]), json!([])),
    ] {
        act(&mut played, actions);
        let state = played.report();
        assert_eq!([&state["corner_marks"][0][0], &state["marks"][0][0]], [&corners, &centre]);
    }
}

#[test]
fn a_fill_respects_sums_and_keeps_every_true_digit() {
    for (actions, marks) in
        [("", &[6, 7, 8, 9][..]), ("down, digit 9", &[6]), ("right, digit 7", &[6, 9])]
    {
        let mut played = killer();
        act(&mut played, actions);
        assert_eq!(Vec::from_iter(act(&mut played, "fill").marks(0)), marks, "{actions}");
    }
    let (mut played, rng) = (killer(), &mut Rng::new(1));
    let solved = solution(act(&mut played, "").givens());
    for cell in (0..60).map(|_| rng.below(81)) {
        let game = act(
            &mut played,
            &format!("select {} {}, digit {}, fill", cell / 9, cell % 9, solved[cell]),
        );
        let is_open = |&(at, digit): &(usize, u8)| {
            game.board()[at] == digit || game.marks(at).any(|mark| mark == digit)
        };
        assert!(solved.filled().all(|right| is_open(&right)));
        act(&mut played, "undo");
    }
}

#[test]
fn a_cage_s_combinations_follow_its_marks() {
    let mut played = killer();
    for (actions, ways) in
        [("", json!([[6, 9], [7, 8]])), ("fill, extend down, mark 9", json!([[7, 8]]))]
    {
        let game = act(&mut played, actions);
        assert_eq!(json!(game.combinations(&game.board().geometry().cages()[0])), ways);
    }
}

#[test]
fn a_selection_adds_up_its_digits_and_whole_cages() {
    for (actions, sum) in [
        ("extend down", (15, 0)),
        ("extend down, add 8 8", (15, 1)),
        ("add 8 8", (0, 2)),
        ("digit 6, extend down", (15, 0)),
        ("digit 6, down, add 8 8, digit 2", (11, 0)),
    ] {
        assert_eq!(act(&mut killer(), actions).selection_sum(), sum, "{actions}");
    }
}

#[test]
fn a_copied_position_reads_back_in_every_geometry() {
    let others = ["forms/nine-line.txt", "almost-done.py", "forms/sixteen-numbers.txt"].map(sample);
    let (ids, empty) = (sample("solo-ids.txt"), ".".repeat(81));
    let setters = r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
        "thermometer":[{"lines":[["R1C1","R1C2","R2C2"]]}]}"#;
    for text in ids.lines().chain(others.iter().map(String::as_str)).chain([&*empty, setters]) {
        let mut played = start(text);
        let board = act(&mut played, "").board().clone();
        let cell = board.cells().iter().position(|digit| *digit == 0).unwrap();
        let digit = board.solutions(1, &|| false).unwrap().first.unwrap()[cell];
        let [row, column] = board.shape().position(cell);
        let game = act(&mut played, &format!("select {row} {column}, digit {digit}, fill"));
        let copy = game.position_text();
        let mut pasted = start(&copy.replace('\n', "\r\n"));
        assert_eq!(act(&mut pasted, "").givens(), &board, "{copy}");
        for field in ["board", "marks"] {
            assert_eq!(pasted.report()[field], played.report()[field], "{copy}");
        }
    }
}

#[test]
fn a_classic_position_is_a_grid_as_forums_post_it() {
    let copy = act(&mut start("1.....2..3.....4"), "right, digit 2").position_text();
    let rows = ["+---------+---------+", "| 1   u2  | 34  {3} |", "| 34  {4} | 2   13  |"];
    assert_eq!(Vec::from_iter(copy.lines().take(3)), rows);
}

#[test]
fn a_stop_after_trial_and_error_keeps_the_steps_so_far() {
    let puzzle = act(&mut start(&sample("hard-killer.txt")), "").givens().clone();
    let solved = puzzle.solutions(1, &|| false).unwrap().first.unwrap();
    let asked = Cell::new(0);
    let ask = || asked.replace(asked.get() + 1);
    walk_through(&puzzle, &|| ask() == usize::MAX).unwrap();
    let enough = asked.take();
    let cut = explain(&puzzle, None, &solved, &|| ask() >= enough).unwrap();
    assert_eq!((cut.is_whole, cut.steps.last().unwrap().technique), (false, Technique::Trial));
    assert!(explain(&puzzle, None, &solved, &|| true).is_err());
}
