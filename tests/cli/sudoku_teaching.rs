//! `sudoku rate --json`, `sudoku explain` and `sudoku generate --technique`.

use serde_json::{Value, json};

use crate::common::cli::{self, Run};
use crate::common::sudoku::sample;

fn sudoku(arguments: &str, input: &str) -> Run {
    cli::run(&Vec::from_iter(["sudoku"].into_iter().chain(arguments.split(' '))), input)
}

fn objects(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_puzzle_made_for_a_technique_is_rated_and_explained_by_it() {
    let puzzle = sudoku("generate --technique Skyscraper --seed 1", "").out;
    let rated = &objects(&sudoku("rate --json", &puzzle))[0];
    assert_eq!((&rated["hardest_step"], &rated["rating"]), (&json!("Skyscraper"), &json!(4.0)));
    assert!(rated["effort"].as_u64().unwrap() > 100);
    let explained = sudoku("explain", &puzzle).out;
    assert!(explained.starts_with(&format!("Puzzle: {puzzle}1. ")), "{explained}");
    assert!(explained.contains(". Skyscraper (4.0): If r"), "{explained}");
    assert!(explained.ends_with(&format!("Solution: {}\n", sudoku("solve", &puzzle).out)));
}

#[test]
fn a_puzzle_that_has_no_rating_still_has_its_object() {
    let good = sample("forms/nine-line.txt");
    let run =
        sudoku("rate --json", &format!("{good}{}\n11{}\n{good}", ".".repeat(81), ".".repeat(79)));
    let errors = Vec::from_iter(objects(&run).into_iter().map(|object| object["error"].clone()));
    assert_eq!(errors, [json!(null), json!("several solutions"), json!("invalid"), json!(null)]);
    assert_eq!(run.code, 2);
}

#[test]
fn a_step_is_explained_with_its_cells_named() {
    let out = sudoku("explain", &sample("almost-done.py")).out;
    let step = "1. hidden single (1.0): In box 6, 2 fits in only one cell. So r6c7 is 2.";
    assert_eq!(out.lines().nth(1), Some(step));
}

#[test]
fn an_unknown_technique_is_refused_with_the_known_ones() {
    let run = sudoku("generate --technique swordfist", "");
    assert!(run.code == 2 && run.err.contains("swordfish, "), "{}", run.err);
    assert_eq!(sudoku("generate --technique kite --size 16", "").code, 2);
}

#[test]
fn both_forms_of_rate_name_one_technique_and_the_object_has_the_hardest_step_too() {
    let (puzzles, text) =
        (sample("seed-7.txt"), |value: &Value| value.as_str().unwrap().to_owned());
    let rated = objects(&sudoku("rate --json", &puzzles));
    let lines =
        rated.iter().map(|it| format!("{} {}\n", text(&it["level"]), text(&it["technique"])));
    assert_eq!(sudoku("rate", &puzzles).out, String::from_iter(lines));
    assert_eq!([&rated[2]["technique"], &rated[2]["hardest_step"]], ["XYZ-Wing", "Skyscraper"]);
}

#[test]
fn explain_goes_on_from_a_position_and_names_what_is_wrong_in_it() {
    let explained = |first_row: &str| {
        let grid = format!("{first_row}\n34 {{4}} 2 13\n24 3 {{1}} 12\n{{2}} 12 13 4\n");
        Vec::from_iter(sudoku("explain", &grid).out.lines().map(String::from))
    };
    let (sound, flawed) = (explained("1 u2 u4 {3}"), explained("1 u4 {3} {3}"));
    assert!(sound[1].contains("go on from the position") && sound[2].starts_with("1. "));
    assert!(
        sound[11].starts_with("10. ") && sound[12] == "Solution: 1243342143122134",
        "{sound:?}"
    );
    assert!(flawed[2].starts_with("r1c2 is wrong") && flawed[3].starts_with("r1c3 is wrong"));
    assert!(flawed.contains(&sound[12]), "{flawed:?}");
}

#[test]
fn a_position_that_was_cut_is_refused() {
    let run = sudoku("explain", "1.....2..3.....4 # position: placed . 2 .\n");
    assert_eq!((run.code, &*run.out), (2, "invalid\n\n"));
    assert!(run.err.contains(":1: placed has a word for each of 16 cells, not 3"), "{}", run.err);
}

#[test]
fn explain_goes_on_past_trial_and_error_to_the_last_digit() {
    let out = sudoku("explain", &sample("hard-killer.txt")).out;
    let before =
        Vec::from_iter(out.lines().take_while(|line| !line.contains("trial and error (9.5)")));
    assert!(
        before.len() < out.lines().count() && before.iter().any(|it| it.contains(" cannot be "))
    );
    let is_placing = |line: &&str| line.rsplit_once(" So ").is_some_and(|it| it.1.contains(" is "));
    assert_eq!(out.lines().filter(is_placing).count(), 80);
}

#[test]
fn a_long_chain_is_in_eureka_notation_and_no_step_is_long() {
    let examples = sample("techniques.txt");
    let chains = examples.lines().filter(|line| line.contains("chain") || line.contains("Nishio"));
    let out =
        sudoku("explain", &String::from_iter(chains.map(|line| format!("{}\n", &line[..81])))).out;
    assert!(out.contains("XY-chain (6.8): (5=6)r1c8 - (6=4)r3c9 - (4=9)r9c9 - "), "{out}");
    assert!(out.contains(", singles follow: ("), "{out}");
    assert!(out.lines().all(|line| line.len() < 400), "{out}");
}
