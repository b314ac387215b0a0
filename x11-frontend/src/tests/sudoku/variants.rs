//! Every geometry in the window.

use serde_json::json;
use squares_core::games::sudoku::Board;

use super::{Home, Rig, key, sample};
use crate::input::Command;
use crate::paint::{Hue, Rect, THEMES};

/// The first sample with these parameters of Solo's.
fn puzzle(params: &str) -> Board {
    let ids = sample("solo-ids.txt");
    Board::from_id(ids.lines().find(|id| id.starts_with(&format!("{params}:"))).unwrap()).unwrap()
}

/// Plays on from a record that has just this puzzle.
fn open(puzzle: &Board) -> Rig {
    let home = Home::new();
    let head = "squares-replay 1\ngame sudoku\nmode custom";
    home.write("start.rec", format!("{head}\nboard {}\n9000 left\n", puzzle.id()));
    let mut rig = Rig::in_home(&home, "--replay ~/start.rec");
    rig.keys("h").is("Sudoku - Playing");
    rig
}

#[test]
fn each_geometry_is_saved_continued_and_won() {
    for params in ["2x3", "3x2", "3x4", "3x3x", "5j", "6jxk"] {
        let puzzle = puzzle(params);
        let solution = puzzle.solutions(1, &|| false).unwrap().first.unwrap();
        let (mut rig, side) = (open(&puzzle), puzzle.shape().side());
        for (cell, digit) in solution.filled() {
            if cell == side {
                let home = rig.home.clone();
                assert_eq!(rig.quit(), "");
                rig = Rig::in_home(&home, "--game sudoku");
                rig.keys("c Enter").shows(&puzzle.shape().to_string());
            }
            if puzzle[cell] == 0 {
                rig.keys(&key(digit));
            }
            rig.keys(if cell % side + 1 == side { "Right Down" } else { "Right" });
        }
        rig.is("Sudoku - Won");
        let rows = Vec::from_iter(solution.cells().chunks(side));
        assert_eq!(rig.finish().state["board"], json!(rows), "{params}");
    }
}

#[test]
fn a_refusal_names_the_diagonal_the_region_or_the_cage() {
    for (params, noun) in [("6jxk", "diagonal"), ("6jxk", "region"), ("3x3k", "cage")] {
        let puzzle = puzzle(params);
        let (geometry, cells) = (puzzle.geometry(), puzzle.shape().cells());
        let shares_only_that = |&(a, b): &(usize, usize)| {
            let shared =
                geometry.groups_of(a).filter(|group| geometry.cells_of(*group).contains(&b));
            shared.map(|group| group.noun()).eq([noun])
        };
        let mut pairs = (0..cells).flat_map(|a| (0..a).map(move |b| (a, b)));
        let ((a, b), mut rig) = (pairs.find(shares_only_that).unwrap(), open(&puzzle));
        [a, b].into_iter().for_each(|cell| _ = rig.click_command(Command::Pick(cell)).keys("1"));
        rig.shows(&format!("This cell's {noun} has 1 already."));
    }
}

#[test]
fn a_cage_says_what_it_needs_and_turns_red_when_that_is_out_of_reach() {
    let mut rig = open(&puzzle("3x3k"));
    rig.shows("add up to its sum.").keys("7").shows("This cage needs 8 in 1 cell.");
    let red = |rig: &mut Rig| {
        let labels = rig.frame().labels.into_iter();
        Vec::from_iter(
            labels.filter(|label| label.2 == THEMES[0].hue(Hue::Red)).map(|label| label.0),
        )
    };
    assert!(red(&mut rig).is_empty());
    assert_eq!(red(rig.keys("0 1")), ["15", "A wrong sum"]);
}

#[test]
fn a_sum_and_all_nine_marks_fit_side_by_side_in_a_small_window() {
    let puzzle = puzzle("3x3k");
    for (width, height) in [(640, 480), (880, 680), (1920, 1080)] {
        let mut rig = open(&puzzle);
        rig.window = Rect::new(0, 0, width, height);
        let cell = rig.keys("Space 1 2 3 4 5 6 7 8 9").place_of(&Command::Pick(0));
        let mut labels = rig.frame().labels;
        labels.retain(|(_, area, _)| cell.covers(*area));
        let words = Vec::from_iter(labels.iter().map(|(text, ..)| text.as_str()));
        assert_eq!(words.join(" "), "1 2 3 4 5 6 7 8 9 15", "{width}");
        assert!(labels[..9].iter().all(|(_, spot, _)| !spot.overlaps(labels[9].1)));
    }
}

#[test]
fn a_board_can_be_given_the_diagonal_rule_and_keeps_it_in_its_record() {
    let home = Home::new();
    home.write("board", sample("diagonal-line.txt"));
    let mut rig = Rig::in_home(&home, "--board ~/board --variant x");
    rig.keys("Enter").is("Sudoku - Playing");
    // Only the diagonal has the 8 twice.
    rig.keys("8 Up Left 8");
    let board = rig.finish().state["board"].take();
    assert_eq!([&board[0][0], &board[8][8]], [8, 0]);
}

#[test]
fn a_cage_lists_its_combinations_and_a_selection_its_sum() {
    let mut rig = open(&puzzle("3x3k"));
    rig.shows("This cage needs 15 in 2 cells: 69, 78.");
    rig.keys("Shift+Down")
        .shows("They add up to 15.")
        .keys("Shift+Down")
        .shows("Apart from 1 open cell, they make 15.");
}
