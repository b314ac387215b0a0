//! `squares-cli check`.

use std::fs;
use std::process::Command;

use super::class::{Class, Edits, NEVER_LOOSENS, edited};
use crate::common::cli::{Run, fixture, run};

fn sample() -> String {
    fs::read_to_string(fixture("samples/squares1.expected")).unwrap()
}

/// Checks an output against the first sample's drops.
fn check(flags: &[&str], output: impl AsRef<[u8]>) -> Run {
    let drops = fixture("samples/squares1.txt");
    run(&[&["check", drops.to_str().unwrap(), "-"], flags].concat(), output)
}

#[test]
fn the_exact_output_passes() {
    let run = check(&[], sample());
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, "Exact: 19 drops\n", ""));
}

#[test]
fn empty_lines_after_the_last_frame_pass() {
    for end in ["\n", "\n\n\n"] {
        let run = check(&[], sample() + end);
        assert_eq!((run.code, run.out.as_str()), (0, "Exact: 19 drops\n"));
    }
}

#[test]
fn a_wrong_well_is_shown_beside_the_right_one_with_its_cells_marked() {
    let output = sample().replacen("O O . . . . . . O O\nS", "O . O . . . . . O O\nS", 1);
    let empty =
        "  . . . . . . . . . .     . . . . . . . . . .     . . . . . . . . . .\n".repeat(14);
    let expected = format!(
        "First wrong drop: 2 of 19
At line 19, the well is wrong after a drop that fills no row.

  before                  expected                actual (* differs)
{empty}  O O . . . . . . . .     O O . . . . . . O O     O O . . . . . . O O
  O O . . . . . . . .     O O*.*. . . . . O O     O .*O*. . . . . O O

  expected: Square at column 8, rows cleared: 0
  actual:   Square at column 8, rows cleared: 0

"
    );
    assert_eq!(check(&[], output), Run { code: 1, out: expected, err: String::new() });
}

#[test]
fn layout_differences_are_told_from_wrong_rules_and_can_be_forgiven() {
    let right = sample();
    let utf16 = format!("\u{feff}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let layouts: [(Vec<u8>, &str); 8] = [
        (right.replace(".\n", ". \n").into(), "trailing spaces, first at drop 1, line 1"),
        (right.replace('\n', "\r\n").into(), "CRLF or CR line ends, first at drop 1, line 1"),
        (right.replace('\n', "\r").into(), "CRLF or CR line ends, first at drop 1, line 1"),
        (
            right.replace("\n\n", "\n").into(),
            "no blank line between frames, first at drop 2, line 18",
        ),
        (right.replace("\n\n", "\n\n\n").into(), "extra blank lines, first at drop 2, line 18"),
        (right.trim_end().into(), "no newline at the end, first at drop 19, line 341"),
        (format!("\u{feff}{right}").into(), "a BOM or UTF-16, first at drop 1, line 1"),
        (utf16, "a BOM or UTF-16, first at drop 1, line 1"),
    ];
    for (output, difference) in layouts {
        let strict = check(&[], &output);
        let end = format!("\nLayout: {difference}\nThe wells and counts are right, and --lenient");
        assert!(strict.code == 1 && strict.out.contains(&end), "{strict:?}");
        assert_eq!(check(&["--lenient"], &output).code, 0, "{difference}");
    }
}

#[test]
fn a_wrong_rule_shows_through_a_layout_difference() {
    let output =
        sample().replacen("4, rows cleared: 0", "4, rows cleared: 2", 1).replace('\n', "\r\n");
    let (strict, lenient) = (check(&[], &output), check(&["--lenient"], &output));
    assert!(strict.out.starts_with("First wrong drop: 1 of 19\nLayout: CRLF"), "{strict:?}");
    assert!(strict.out.contains("the first wrong drop is 4.\nAt line 55, the count is wrong."));
    assert!(lenient.code == 1 && lenient.out.starts_with("First wrong drop: 4 of 19\nAt line 55"));
}

#[test]
fn output_that_is_short_long_or_no_frame_fails_even_when_lenient() {
    let right = sample();
    let faults = [
        (String::new(), "1 of 19\nAt line 1, the output ends after 0 frames."),
        (right[..356].into(), "2 of 19\nAt line 18, the output ends after 1 frame."),
        (right[..357 + 40].into(), "2 of 19\nAt line 21, the output ends inside a frame."),
        (
            format!("{right}Done\n"),
            "20, which the file does not have\nAt line 342, the output goes on",
        ),
        (right.replace(".\n", ". .\n"), "1 of 19\nAt line 1, a row has 11 cells, not 10."),
        (right.replace(". ", "."), "1 of 19\nFormat: cells not separated by single spaces"),
        (
            "\0\x1b[2J".into(),
            "1 of 19\nAt line 1, other text is printed where a row of the well should be.",
        ),
    ];
    for (output, start) in faults {
        let run = check(&["--lenient"], output);
        let start = format!("First wrong drop: {start}");
        assert!(run.code == 1 && run.out.starts_with(&start), "{run:?}");
    }
}

#[test]
fn the_known_mistakes_are_diagnosed_from_one_generated_file() {
    let mistakes: [(&str, Edits); 6] = [
        ("never loosens", NEVER_LOOSENS),
        ("loosens after every drop", &[("if (cleared > 0) {", "{")]),
        ("loosens only above the cleared rows", &[("r = H - 2;", "r = lowest - 1;")]),
        (
            "loosens only above the cleared rows",
            &[(
                "if (grid[r][c] &&",
                "if (pass == 0 && r <= lowest) { int y = r, was = grid[r][c]; \
                grid[r][c] = 0; while (y < H - 1 && !grid[y + 1][c]) y++; grid[y][c] = was; } \
                else if (0 &&",
            )],
        ),
        ("no second clear", &[("cleared += clear_rows();", "")]),
        ("cascade not counted", &[("cleared += clear_rows();", "clear_rows();")]),
    ];
    let class = Class::new();
    class.write("squares1.txt", run(&["generate"], "").out);
    for (name, edits) in mistakes {
        class.write("squares.c", edited(edits));
        let mut shell = Command::new("sh");
        let ran =
            shell.args(["-c", "cc squares.c && ./a.out"]).current_dir(class.path("")).output();
        let drops = class.path("squares1.txt");
        let run = run(&["check", drops.to_str().unwrap(), "-"], ran.unwrap().stdout);
        assert!(
            run.code == 1 && run.out.contains(&format!("\nDiagnosis: {name}. ")),
            "{}",
            run.out
        );
    }
}

#[test]
fn a_fault_in_the_markers_files_is_exit_2() {
    let expected = fixture("samples/squares1.expected");
    let with_drops = |drops: &str| run(&["check", "-", expected.to_str().unwrap()], drops);
    let refusals = [
        (with_drops("0\n9\n"), r#"<stdin>:2: found "9""#),
        (with_drops(&"3\n".repeat(9)), "<stdin>:9: no room for a square at column 3"),
        (run(&["check", "-", "missing"], "0\n"), "missing: No such file or directory"),
        (run(&["check", "-", "."], "0\n"), ".: Is a directory"),
        (run(&["check", "-", "-"], ""), "DROPS and OUTPUT cannot both be standard input"),
    ];
    for (run, message) in refusals {
        assert!(run.code == 2 && run.out.is_empty() && run.err.starts_with(message), "{run:?}");
    }
}
