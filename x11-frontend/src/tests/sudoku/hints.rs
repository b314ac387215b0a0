//! Hints in stages, and practice of a technique.

use serde_json::json;

use super::{Rig, Table, sample};
use crate::input::Command;
use crate::paint::{Rect, THEMES};

#[test]
fn a_hint_tells_a_little_more_each_time_and_then_enters_the_digit() {
    let mut table = Table::open(&sample("almost-done.py"));
    table.rig.keys("?").shows("Look at box 1.");
    table.rig.keys("?").shows("Hidden single");
    table.rig.keys("?").shows("7 fits in only one cell");
    assert_ne!(table.corner(20), THEMES[0].accent);
    table.rig.keys("?").shows("Hint again enters it");
    assert_eq!(table.corner(10), THEMES[0].accent);
    table.rig.keys("?");
    let state = table.rig.finish().state;
    assert_eq!((&state["board"][1][1], &state["hints"]), (&json!(7), &json!(1)));
}

#[test]
fn hints_alone_win_a_killer() {
    let mut rig = Rig::new("--size 4 --variant killer --seed 1");
    rig.keys("Enter").keys(&"? ".repeat(200)).is("Sudoku - Won");
}

#[test]
fn practice_opens_at_the_step_and_a_hint_takes_away_the_marks_that_it_removes() {
    let marks_after = |keys: &str| {
        let mut rig = Rig::new("--technique skyscraper --seed 1");
        rig.keys("Enter")
            .shows("Can you find it?")
            .keys("? ?")
            .shows("two parallel lines")
            .keys(keys);
        rig.finish().state["marks"].to_string().matches(char::is_numeric).count()
    };
    assert!(marks_after("? ? ?") < marks_after("? ?"));
}

#[test]
fn practice_says_when_its_step_is_found_and_cannot_be_undone_past_its_start() {
    let mut rig = Rig::new("--technique skyscraper --seed 1");
    rig.keys("Enter u u").shows("Can you find it?");
    rig.click_command(Command::Pick(4)).keys("Shift+1").shows("Can you find it?").keys("u");
    rig.click_command(Command::Pick(5)).keys("Shift+7").shows("Found it").shows("1 more");
    rig.click_command(Command::Pick(25)).keys("Shift+7").shows("Now finish the puzzle.");
    rig.keys("3").shows("32 cells to go");
}

#[test]
fn every_technique_can_be_reached_on_the_splash() {
    let mut rig = Rig::new("--technique hidden-single");
    rig.window = Rect::new(0, 0, 640, 480);
    rig.keys("Backspace").shows("dynamic-forcing-chain").keys("Tab Tab").shows("naked-single");
    let frame = rig.frame();
    assert!(frame.labels.iter().all(|(_, area, _)| area.right() <= 624), "{}", frame.text());
    assert!(!frame.text().contains('…'), "{}", frame.text());
}

#[test]
fn play_goes_on_while_a_hint_is_sought_and_a_late_one_is_dropped() {
    let mut table = Table::nine();
    table.rig.jobs.held.set(true);
    table.rig.keys("?").shows("Thinking…").keys("6").run_jobs().shows("cells to go");
    let state = table.rig.finish().state;
    assert_eq!((&state["board"][0][0], &state["hints"]), (&json!(6), &json!(0)));
}

#[test]
fn a_mark_that_a_hint_has_ruled_out_is_not_shown_among_its_candidates() {
    let mut rig = Rig::new("--technique skyscraper --seed 1");
    rig.keys("Enter ? ? ? ? ?").click_command(Command::Pick(5)).keys("Shift+7");
    let cell = rig.place_of(&Command::Pick(5));
    let labels = rig.frame().labels.into_iter().filter(|(_, area, _)| cell.covers(*area));
    assert_eq!(Vec::from_iter(labels.map(|(text, ..)| text)), ["3"]);
    assert_eq!(rig.finish().state["marks"][0][5], json!([3, 7]));
}

#[test]
fn the_wordiest_hints_fit_under_the_board_of_a_small_window() {
    for name in
        ["vwxyz-wing", "bug", "unique-rectangle", "finned-swordfish", "dynamic-forcing-chain"]
    {
        let mut rig = Rig::new(&format!("--technique {name} --seed 1"));
        rig.window = Rect::new(0, 0, 640, 480);
        rig.keys("Enter");
        for _ in 0..4 {
            let mut labels = rig.keys("?").is("Sudoku - Playing").frame().labels;
            labels.retain(|(_, area, _)| area.y > 430);
            assert!(labels.len() <= 4, "a heading, a caption and two lines: {labels:?}");
        }
    }
}

#[test]
fn a_forcing_chain_is_shown_a_case_at_a_time() {
    let mut rig = Rig::new("--technique dynamic-forcing-chain --seed 2");
    rig.keys("Enter ? ?");
    for case in 1..=3 {
        rig.keys("?").shows(&format!("Case {case} of 3 for the 2s of this row"));
    }
    rig.keys("?").shows("One of these cases holds.");
}

#[test]
fn rows_and_columns_are_labelled_while_a_hint_is_shown() {
    let mut table = Table::nine();
    assert!(!table.rig.frame().text().contains("r9"));
    let (cell, frame) = (table.place(39), table.rig.keys("?").frame());
    let (row, column) = (frame.label("r5").0, frame.label("c4").0);
    assert_eq!((row.center().1, column.center().0), (cell.center().1, cell.center().0));
}

#[test]
fn a_hint_shows_a_wrong_digit_and_clears_it_without_going_back() {
    let mut table = Table::nine();
    table.rig.keys("1 Right Right 2 ?").shows("One of your digits is wrong.");
    assert_eq!(table.backdrop(0), THEMES[0].raised);
    table.rig.keys("?").shows("The 1 in the red cell is wrong.").keys("?");
    let state = table.rig.finish().state;
    assert_eq!([&state["board"][0][0], &state["board"][0][2], &state["hints"]], [0, 2, 1]);
}

#[test]
fn a_true_mark_that_was_removed_is_a_mistake_for_both_keys() {
    for (keys, words, last) in
        [("? ?", "The red 6 should not have gone.", "?"), ("z", "Took back 1 move", "Up")]
    {
        let mut rig = Table::nine().rig;
        rig.keys("Tab Shift+6").keys(keys).shows(words).keys(last);
        assert_eq!(rig.finish().state["marks"][0][0], json!([1, 2, 5, 6, 9]));
    }
}

#[test]
fn where_no_technique_reaches_a_digit_the_answer_comes_last() {
    let mut table = Table::open(&".".repeat(16));
    table.rig.keys("?").shows("Look at box 1.").keys("?").shows("No technique leads to a digit");
    table.rig.keys("?").shows("This cell is 1, 2, 3 or 4").keys("?").shows("leads to a solution");
    let mut rig = Table::open(&sample("hard-killer.txt")).rig;
    rig.keys("?").shows("1 of ").keys("? ? ?").shows("The red marks cannot make that sum");
}
