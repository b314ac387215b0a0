//! What is offered beyond the homework.

use serde_json::json;

use super::{Rig, Table, grid, sample};

#[test]
fn a_mode_and_a_size_make_a_puzzle() {
    let play = |flags| {
        let mut rig = Rig::new(flags);
        rig.keys("Enter").is("Sudoku - Playing");
        grid(rig)
    };
    let seven = sample("seed-7.txt");
    assert_eq!(play("--game sudoku --seed 7").to_string(), seven.lines().next().unwrap());
    assert_eq!(play("--mode expert --seed 7").to_string(), seven.lines().last().unwrap());
    assert_eq!(play("--game sudoku --size 16").shape().side(), 16);
}

#[test]
fn pencil_marks_alone_are_there_on_continuing() {
    let mut rig = Table::nine().rig;
    let home = rig.keys("Space 1 6 2 1").home.clone();
    rig.quit();
    home.write("game.rec", "");
    let mut rig = Rig::in_home(&home, "--game sudoku");
    rig.keys("c").is("Sudoku - Paused");
    assert_eq!(rig.finish().state["marks"][0][0], json!([2, 6]));
}

#[test]
fn marks_that_a_digit_cleaned_come_back_on_undo() {
    for (keys, marks) in [("Tab 2", json!([4, 9])), ("Tab 2 u", json!([2, 4, 9]))] {
        let mut rig = Table::nine().rig;
        rig.keys(keys);
        assert_eq!(rig.finish().state["marks"][0][2], marks);
    }
}

#[test]
fn a_pasted_puzzle_starts_a_game_and_leaves_the_old_one_saved() {
    let mut table = Table::nine();
    table.rig.keys("6 Ctrl+c").shows("Copied the puzzle").keys("Ctrl+v");
    let home = table.rig.home.clone();
    assert_eq!(home.stored("saves/sudoku").len(), 1, "the new one has no move yet");
    table.rig.keys("Right");
    assert_eq!(grid(table.rig), table.puzzle);
}

#[test]
fn the_mouse_alone_marks_errs_goes_back_and_wins() {
    let mut table = Table::open("1.....2..3.....4");
    table.click_cell(1).click("pencil");
    table.click_pad(2);
    table.rig.click("pencil");
    table.click_pad(4);
    table.rig.click("hint");
    table.assert_warns("A mistake");
    table.rig.click("undo errors").shows("Back on track");
    for (cell, digit) in table.solution().filled() {
        if table.puzzle[cell] == 0 {
            table.click_cell(cell);
            table.click_pad(digit);
        }
    }
    table.rig.is("Sudoku - Won").shows("Congratulations!");
}

#[test]
fn only_ctrl_r_restarts_and_it_asks_first() {
    for (keys, digit) in [("6 r Esc r Enter", 6), ("6 Ctrl+r Esc", 6), ("6 Ctrl+r Enter", 0)] {
        let mut rig = Table::nine().rig;
        rig.keys(keys).is("Sudoku - Playing").keys("Right");
        assert_eq!(grid(rig).cells()[..2], [digit, 7], "{keys}");
    }
}
