//! `squares-cli sudoku`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::cli::{self, Run};
use crate::common::sudoku::{sample, sample_path};

fn sudoku(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    cli::run(&Vec::from_iter(["sudoku"].into_iter().chain(arguments.split(' '))), input)
}

fn said(code: i32, out: &str, err: &str) -> Run {
    Run { code, out: out.into(), err: err.into() }
}

#[test]
fn every_form_is_solved_however_it_was_saved() {
    let sixteen = sudoku("solve -", sample("unique-16.txt").lines().next().unwrap()).out;
    assert_eq!(sixteen.split(' ').count(), 256);
    for entry in std::fs::read_dir(sample_path("forms")).unwrap() {
        let path = entry.unwrap().path();
        let is_nine = path.file_name().unwrap().to_str().unwrap().starts_with("nine");
        let solved =
            said(0, &if is_nine { sample("forms/nine.expected") } else { sixteen.clone() }, "");
        assert_eq!(cli::run(&["sudoku", "solve", path.to_str().unwrap()], ""), solved, "{path:?}");
        let text = std::fs::read_to_string(&path).unwrap().replace(['\r', '\u{feff}'], "");
        let windows = format!("\u{feff}{}\x1a", text.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [utf16, windows.into_bytes(), text.replace('\n', "\r").into_bytes()] {
            assert_eq!(sudoku("solve", saved), solved, "{path:?}");
        }
    }
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let block = sample("forms/nine-line.txt") + "12....3...4.....\n" + &".".repeat(81) + "\n";
    let answers = sample("forms/nine.expected") + "no solution\nseveral solutions\n";
    for jobs in [1, 2, 7] {
        let run = sudoku(&format!("solve --jobs {jobs}"), block.repeat(500));
        assert_eq!(run, said(1, &answers.repeat(500), ""));
    }
}

#[test]
fn each_puzzle_is_answered_before_the_next_arrives() {
    let mut command = cli::command();
    command.args(["sudoku", "solve", "--jobs", "2"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // Only the empty line shows that the grid has no row too many.
    for text in [sample("forms/nine-line.txt"), sample("forms/nine-readable.txt") + "\n"] {
        child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), sample("forms/nine.expected").trim());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_grid_with_few_givens_or_none_has_several_solutions() {
    for cells in [16, 81, 256, 625] {
        for start in ["...", "123"] {
            let grid = format!("{start}{}", ".".repeat(cells - 3));
            assert_eq!(sudoku("solve", grid), said(1, "several solutions\n", ""));
        }
    }
}

#[test]
fn two_equal_givens_are_refused_and_the_other_puzzles_are_answered() {
    let (good, solved) = (sample("forms/nine-line.txt"), sample("forms/nine.expected"));
    let run = sudoku("solve", format!("{good}7{}{good}", &good[1..]));
    let errors = "<stdin>:2: 7 is twice in a row, at [0, 0] and [0, 1]\n\
                  1 of 3 puzzles could not be read\n";
    assert_eq!(run, said(2, &format!("{solved}invalid\n{solved}"), errors));
}

#[test]
fn a_file_that_cannot_be_read_gives_the_line_and_the_cause() {
    let short = sample("forms/nine-bars.ss").replace("4.1|", "4.|");
    let endless = "1".repeat(2 << 20);
    for (input, start) in [
        (&*short, "<stdin>:5: this row has 8 cells, not 9\n"),
        ("", "<stdin>: no puzzle here"),
        ("\x7fELF\0", "<stdin>: this is a binary file"),
        (&endless, "<stdin>:1: a line can have at most 1 MiB\n"),
    ] {
        let run = sudoku("solve", input);
        assert!(run.code == 2 && run.err.starts_with(start), "{run:?}");
    }
    assert_eq!(sudoku("rate absent", ""), said(2, "", "absent: No such file or directory\n"));
}

#[test]
fn solutions_are_counted_within_the_time_limit() {
    let empty = ".".repeat(16);
    assert_eq!(sudoku("solve --count-up-to 1000", &empty).out, "288\n");
    assert_eq!(sudoku("solve --count-up-to 10", &empty).out, "10 or more\n");
    let endless = format!("solve --time-limit 0.05 --count-up-to {}", u64::MAX);
    let run = sudoku(&endless, ".".repeat(81) + "\n" + &sample("forms/nine-line.txt"));
    assert_eq!(run, said(1, "timed out\n1\n", ""));
}

#[test]
fn generated_puzzles_have_one_solution_and_the_level_asked_for() {
    for level in ["easy", "medium", "hard", "expert"] {
        let command = format!("generate --difficulty {level} --count 6 --seed 7");
        let made = sudoku(&command, "").out;
        assert_eq!(sudoku(&format!("{command} --jobs 1"), "").out, made);
        assert!(sample("seed-7.txt").contains(&made[..82]), "the window's seed 7 is the same");
        let rated = sudoku("rate", &made);
        assert_eq!(rated.code, 0);
        assert_eq!(rated.out.lines().filter(|line| line.starts_with(level)).count(), 6);
    }
    assert_ne!(sudoku("generate", "").out, sudoku("generate", "").out);
    assert_eq!(sudoku("generate --size 4 --difficulty hard", "").code, 2);
}

#[test]
fn a_variant_is_printed_as_its_id_and_one_that_cannot_be_is_refused() {
    for (flags, start) in [
        ("--size 6", "2x3:"),
        ("--box 3x2 --variant x", "3x2x:"),
        ("--size 5 --variant killer,jigsaw --variant x", "5jxk:"),
    ] {
        let run = sudoku(&format!("generate --seed 1 {flags}"), "");
        assert!(run.code == 0 && run.out.starts_with(start), "{flags}: {run:?}");
    }
    for (flags, cause) in [
        ("--size 7", "no boxes fit a 7x7 grid"),
        ("--size 11 --variant jigsaw", "11x11 jigsaw puzzles cannot be made"),
        ("--box 2x3 --variant jigsaw", "a jigsaw has no boxes"),
        ("--box 1x9", "from 2x2 up to 25 cells"),
    ] {
        let run = sudoku(&format!("generate {flags}"), "");
        assert!(run.code == 2 && run.err.contains(cause), "{flags}: {run:?}");
    }
}

#[test]
fn a_rating_names_the_hardest_technique() {
    let input = sample("almost-done.py") + &sample("forms/nine.expected") + &".".repeat(81);
    let ratings = "easy hidden single\neasy none\nseveral solutions\n";
    assert_eq!(sudoku("rate", input), said(1, ratings, ""));
}

#[test]
fn each_kind_of_file_is_answered_as_expected() {
    for entry in std::fs::read_dir(sample_path("kinds")).unwrap() {
        let path = entry.unwrap().path();
        let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
        if path.extension().unwrap() != "expected" {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = if expected.contains("invalid") { 2 } else { 0 };
            for saved in [format!("\u{feff}Puzzles\r\n\r\n{}", text.replace('\n', "\r\n")), text] {
                let run = sudoku("solve", &saved);
                assert_eq!((run.code, &run.out), (code, &expected), "{path:?}");
                assert_eq!(sudoku("rate", &saved).out.lines().count(), expected.lines().count());
            }
        }
    }
}

#[test]
fn the_reading_commands_can_be_told_of_diagonals() {
    let line = sample("diagonal-line.txt");
    assert_eq!(sudoku("solve", &line), said(1, "several solutions\n", ""));
    assert_eq!(sudoku("solve --variant x", &line), said(0, &sample("diagonal-line.expected"), ""));
    assert_eq!(sudoku("rate --variant x", &line).code, 0);
    assert!(sudoku("explain --variant x", &line).out.starts_with("Puzzle: 3x3x:"));
    assert_eq!(sudoku("solve --variant killer", &line).code, 2);
}

#[test]
fn a_grid_with_a_row_too_many_gets_one_line() {
    let grid = sample("forms/nine-x-blanks.ss");
    let run = sudoku("solve", format!("{grid}1XXXXXXXX\n\n{grid}"));
    assert_eq!(run.out, format!("invalid\n{}", sample("forms/nine.expected")));
    assert!(run.err.starts_with("<stdin>:10: this grid has 10 rows, not 9\n"), "{run:?}");
}
