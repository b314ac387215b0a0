//! Typing in a puzzle from a newspaper.

use serde_json::json;

use super::Rig;
use crate::input::Command;

/// All but the last given of a puzzle, which has one solution only with that.
const MOST: &str = "1 0 . Space 0 0 2 0 0 3 0 0 0 0 0";

fn typing() -> Rig {
    let mut rig = Rig::new("--mode typed --size 4");
    rig.keys("Enter Enter Enter").shows("Type it row by row");
    rig
}

#[test]
fn the_word_on_solutions_follows_every_key_and_enter_plays() {
    let mut rig = typing();
    rig.keys(MOST).shows("Several solutions 3 givens");
    rig.keys("4").shows("One solution 4 givens");
    rig.keys("Up Up 3").shows("No solution");
    rig.keys("Backspace").shows("One solution").wait(9000);
    rig.keys("Enter")
        .shows("12 cells to go")
        .wait(2000)
        .shows("0:02")
        .keys("Delete")
        .shows("A given");
    assert!(!rig.frame().text().contains("play it"));
    rig.keys("Ctrl+r Enter").shows("12 cells to go");
}

#[test]
fn a_doubtful_puzzle_is_played_only_on_a_second_press() {
    let mut rig = typing();
    rig.keys("1 Enter").shows("Press again").keys("2 Enter").shows("Press again");
    rig.keys("Enter").shows("Any one of them wins.");
}

#[test]
fn typing_goes_on_while_the_solver_works_and_only_the_last_answer_counts() {
    let mut rig = typing();
    rig.keys(MOST).jobs.held.set(true);
    rig.keys("1 Backspace 4").shows("4 givens").wait(250).shows("Checking…");
    rig.run_jobs().shows("One solution");
}

#[test]
fn a_half_typed_puzzle_is_saved_and_continued() {
    let mut rig = typing();
    let home = rig.keys(MOST).home.clone();
    rig.quit();
    Rig::in_home(&home, "--game sudoku").keys("c Enter 4").shows("One solution");
}

#[test]
fn a_clash_stays_in_its_cell_and_on_the_line_until_it_is_corrected() {
    let mut rig = Rig::new("--mode typed");
    let keys = "53..7....6..195....96....6.8...6...3".chars().map(|key| format!("{key} "));
    rig.keys("Enter").keys(&String::from_iter(keys)).keys("Enter Enter");
    rig.shows("The 6 in row 3, column 3 sees another.");
    rig.click_command(Command::Pick(20)).keys("8").shows("Several solutions 13 givens");
    let board = rig.finish().state["board"].take();
    assert_eq!(
        [&board[2], &board[3]],
        [&json!([0, 9, 8, 0, 0, 0, 0, 6, 0]), &json!([8, 0, 0, 0, 6, 0, 0, 0, 3])]
    );
}

#[test]
fn the_pause_screen_counts_no_typing_as_play() {
    let mut rig = typing();
    rig.keys(MOST).wait(9000).keys("Esc").shows("0:00 played");
    rig.keys("Enter 4 Enter").wait(2000).keys("Esc").shows("0:02 played");
}
