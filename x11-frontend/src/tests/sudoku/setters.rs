//! Setters' puzzles in the window.

use serde_json::{Value, json};

use super::{Home, Rig, key, sample};
use crate::input::Command;
use crate::paint::Rect;

const SOLUTION: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

fn open(text: &str) -> Rig {
    let home = Home::new();
    home.write("board", text);
    let mut rig = Rig::in_home(&home, "--board ~/board");
    rig.keys("Enter").is("Sudoku - Playing");
    rig
}

/// An empty 4x4 with these keys besides.
fn small(mut puzzle: Value) -> Rig {
    (puzzle["size"], puzzle["grid"]) = (json!(4), json!(vec![vec![json!({}); 4]; 4]));
    open(&puzzle.to_string())
}

fn enter(rig: &mut Rig, digits: impl IntoIterator<Item = (usize, u8)>) -> &mut Rig {
    for (cell, digit) in digits {
        rig.click_command(Command::Pick(cell)).keys(&format!("0 {}", key(digit)));
    }
    rig
}

#[test]
fn the_rules_take_turns_with_the_keys_and_clues_outside_stay_in_view() {
    let mut rig = open(&sample("every-picture.json"));
    rig.window = Rect::new(0, 0, 640, 480);
    rig.shows("Every picture").shows("by Setter One").shows("1 of ");
    let (cell, clue) = (rig.place_of(&Command::Pick(45)), rig.frame().label("23").0.center());
    assert!((20..cell.x).contains(&clue.0) && (cell.y..cell.bottom()).contains(&clue.1));
    let turns = (1..9).find(|_| rig.keys("t").frame().text().contains("undo errors"));
    assert!(turns > Some(1));
    rig.keys("t").shows("1 of ");
}

#[test]
fn a_broken_rule_is_named_and_a_hint_uses_a_clue() {
    let line = ["R1C1", "R1C2", "R1C3", "R1C4"];
    let mut rig = small(json!({ "thermometer": [{ "lines": [line] }] }));
    enter(&mut rig, [(0, 2), (1, 1)]).shows("A broken rule").shows("See the red cells.");
    rig.keys("u u ?").run_jobs().shows("Look at the thermometer from r1c1 to r1c4.");
    rig.keys("?").shows("Thermometer").keys("?").shows("Only the green marks fit");
}

#[test]
fn a_puzzle_with_an_unknown_rule_is_checked_against_its_solution_saved_and_won() {
    let note = json!([{ "cells": ["R1C1", "R1C2"], "value": "<", "angle": 90 }]);
    let mut rig = small(json!({ "text": note, "solution": SOLUTION }));
    rig.keys("?").run_jobs().shows("No hints").shows("that may be a rule");
    // With 1 and 2 swapped, it still keeps every rule that is known.
    let swapped = SOLUTION.map(|digit| if digit < 3 { 3 - digit } else { digit });
    enter(&mut rig, swapped.into_iter().enumerate()).is("Sudoku - Playing").shows("Not solved");
    rig.keys("z").run_jobs().shows("Took back 16 moves");
    enter(&mut rig, [(0, 1)]);
    let home = rig.home.clone();
    assert_eq!(rig.quit(), "");
    let mut rig = Rig::in_home(&home, "--game sudoku");
    rig.keys("c Enter").shows("<");
    enter(&mut rig, SOLUTION.into_iter().enumerate().skip(1)).is("Sudoku - Won");
    rig.shows("the setter's solution");
    assert_eq!(rig.finish().state["board"][3], json!(SOLUTION[12..]));
}

#[test]
fn with_no_solution_a_full_grid_is_said_to_be_unchecked() {
    let mut rig = small(json!({ "fog": true }));
    rig.keys("z").run_jobs().shows("No solution came with the puzzle");
    enter(&mut rig, SOLUTION.into_iter().enumerate()).shows("Filled in").shows("could not check");
}
