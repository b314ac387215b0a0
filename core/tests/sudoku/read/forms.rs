//! The sample forms, grids' faults, and what follows a first puzzle.

use squares_core::Rng;
use squares_core::games::sudoku::{Level, ReadOptions, Symbols, read_puzzle};

use super::{nine, of_side, read, read_with};
use crate::sudoku::{CLASSIC_SIDES, empty, generated, givens, sample, samples, solution};

/// The text of each sample form, with the puzzle that it holds.
fn forms() -> Vec<(String, String)> {
    let sixteen = sample("unique-16.txt").lines().next().unwrap().to_string();
    let mut forms = Vec::new();
    for entry in samples().join("forms").read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let puzzle = if name.starts_with("nine") { nine() } else { sixteen.clone() };
        forms.extend((name != "nine.expected").then(|| (sample(format!("forms/{name}")), puzzle)));
    }
    forms.sort();
    assert_eq!(forms.len(), 19);
    forms
}

/// The 9x9 sample with each row written by `row`.
fn rows(row: impl Fn(Vec<String>) -> String) -> String {
    let cells: Vec<_> = nine().chars().map(String::from).collect();
    cells.chunks(9).map(|cells| row(cells.to_vec()) + "\n").collect()
}

#[test]
fn every_form_reads_alike_with_titles_empty_rows_or_twice_over() {
    let expected = sample("forms/nine.expected");
    assert_eq!(solution(&givens(&nine())).to_string(), expected.trim());
    let titles = [
        "",
        "Sudoku 12, 25 Dec",
        "2026-12-25",
        "No. 123456",
        "42",
        "Difficult",
        "My puzzle,,,,,,,,\n,,,,,,,,",
        "Sudoku number 123",
    ];
    for (text, puzzle) in forms() {
        for title in titles {
            let titled = format!("{title}\n{text}\n\n");
            assert_eq!(read(&titled), [&*puzzle], "{titled}");
        }
        assert_eq!(read(&text.replace('\n', "\n\n")), [&*puzzle], "{text}");
        assert_eq!(
            read(&format!("{}\n{text}", text.trim_end_matches('\n'))),
            [&*puzzle; 2],
            "{text}"
        );
    }
}

#[test]
fn other_ways_to_write_a_grid() {
    let zeros = |text: String| text.replace('.', "0");
    for text in [
        zeros(format!("[{}]", rows(|row| format!("[\n{}\n],", row.join(",\n"))))),
        zeros(format!(
            "int b[9][9] = {{\n{}}};",
            rows(|row| format!("{{{}}}, // 1", row.join(",")))
        )),
        rows(|row| format!("[{}],", row.join(", "))).replace('.', "None"),
        rows(|row| format!("[\"{}\"],", row.join("\",\""))),
        format!(
            "{{\"id\": 7, \"rows\": [{}]}}",
            rows(|row| format!("\"{}\",", row.concat())).trim_end_matches([',', '\n'])
        ),
        format!("rows = [{}]", rows(|row| format!("'{}',", row.concat()))),
        format!("{{\"id\": 7, \"puzzle\": \"{}\"}}", nine()),
        format!("puzzle = \"{}\"", nine()),
        format!("{}\n{} [hard]", "*".repeat(40), nine()),
        rows(|row| format!("| {} |", row.join(" | "))).replace('.', " "),
        rows(|row| row.join(",") + ",").replace('.', ""),
        rows(|row| row.concat()).replace('.', "-"),
        rows(|row| row.concat() + "\n---------"),
        format!("A,B,C,D,E,F,G,H,I\n{}", rows(|row| row.join(","))),
        format!("solution,puzzle\n{},{}", sample("forms/nine.expected").trim(), nine()),
        format!("[Puzzle]\n{0}[State]\n{0}", rows(|row| row.concat())),
    ] {
        assert_eq!(read(&text), [nine()], "{text}");
    }
}

#[test]
fn what_is_written_reads_back() {
    for size in CLASSIC_SIDES {
        let puzzle = generated(size, Level::Easy, 3).unwrap();
        for grid in [empty(size), solution(&puzzle), puzzle] {
            for text in [grid.to_string(), grid.lines(), grid.lines().replace('.', "0")] {
                assert_eq!(read(&text), [grid.to_string()], "{text}");
            }
        }
    }
}

#[test]
fn an_empty_row_of_a_sheet_is_kept_where_the_grid_needs_it() {
    assert_eq!(read("1,,,\n,,,\n,,2,\n,,,\n"), ["1.........2....."]);
    assert_eq!(read(",,,\n1,,,\n,,,\n,,2,\n,3,,\n,,,\n"), ["1.........2..3.."]);
    let unsure =
        "line 2: cannot tell which empty rows belong to the grid: put a 0 in each that does";
    assert_eq!(read(",,,\n1,,,\n,,2,\n,3,,\n,,,\n"), [unsure]);
}

#[test]
fn lines_of_sixteen_cells_are_small_puzzles_or_one_large_one() {
    let four = "1.....2..3.....1";
    assert_eq!(read(&format!("{four}\n").repeat(16)), [four; 16]);
    let blank = "................\n".repeat(16);
    assert_eq!(read(&blank), [empty(16).to_string()]);
    assert_eq!(read_with(of_side(Some(4)), &blank).len(), 16);
}

#[test]
fn digits_that_could_count_from_0_or_1_need_a_flag() {
    let text = format!("1A{}", ".".repeat(254));
    assert!(read(&text)[0].contains("--symbols 0-F or --symbols 1-G"));
    for (symbols, start) in [(Symbols::FromZero, "2 11 0"), (Symbols::FromOne, "1 10 0")] {
        assert!(
            read_with(ReadOptions { symbols: Some(symbols), ..of_side(None) }, &text)[0]
                .starts_with(start)
        );
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let grid = rows(|row| row.join(" "));
    for (from, to, message) in [
        (". 7 .", "7 7 .", "line 1: 7 is twice in a row, at [0, 0] and [0, 1]"),
        ("4 . 1", "8 . 1", "line 4: 8 is twice in a column, at [2, 0] and [3, 0]"),
        (". . 3 8", "7 . 3 8", "line 2: 7 is twice in a box, at [0, 1] and [1, 0]"),
        ("4 . 1", "4 1", "line 4: this row has 8 cells, not 9"),
        (". 7 .", "7 .", "line 1: this row has 8 cells, not 9"),
        (
            "4 . 1",
            "4 12 1",
            "line 4: 12 at [3, 1] is out of range for a 9x9 puzzle; if those are candidates, use --format marks with squares-cli",
        ),
        ("4 . 1", "4 oops 1", "line 4: \"oops\" at [3, 1] is out of range for a 9x9 puzzle"),
        (". . . 6 . . . 3 9\n", "", "line 1: this grid has 8 of its 9 rows"),
    ] {
        let faulty = grid.replacen(from, to, 1);
        assert_eq!(read(&faulty), [message]);
        assert_eq!(read(&format!("{faulty}\n{grid}\n{grid}")), [message.into(), nine(), nine()]);
    }
    let short = "line 2: a puzzle has 16, 36, 64, 81, 100, 144, 256 or 625 cells, not 80";
    assert_eq!(
        read(&format!("{0}\n{1}\n{0}", nine(), &nine()[1..])),
        [nine(), short.into(), nine()]
    );
    assert!(read("hello\n")[0].starts_with("no puzzle here"));
    assert!(read_puzzle(&format!("{grid}1 . . . . . . . .\n"), ReadOptions::default()).is_err());
}

#[test]
fn the_first_puzzle_is_taken_whatever_follows_it() {
    let grid = rows(|cells| cells.join(" "));
    let (clash, short) = ("1".repeat(81), &nine()[1..]);
    let tails = [&clash, short, &grid[..40], "1 2 3\n4 5\n", "see [1, 2, 3]\n", "\u{fffd}\0\n"];
    for (text, puzzle) in forms() {
        // Right below a grid, a short line of cells may be a row too many.
        let close =
            tails.iter().filter(|tail| !tail.starts_with("1 2")).map(|tail| format!("\n{tail}"));
        for tail in tails.iter().map(|tail| format!("\n\n{tail}")).chain(close) {
            let found = read_puzzle(
                &format!("{}{tail}", text.trim_end_matches('\n')),
                ReadOptions::default(),
            );
            assert_eq!(
                found.map(|found| found.givens.to_string()).as_ref(),
                Ok(&puzzle),
                "{text}{tail}"
            );
        }
    }
}

#[test]
fn a_fault_beside_an_undecodable_byte_names_the_encoding() {
    let grid = rows(|cells| cells.join(" "));
    for text in [grid.replace('.', "\u{fffd}"), grid.replacen(' ', "\u{fffd}", 8)] {
        assert!(read(&text)[0].ends_with("save the file as UTF-8"), "{:?}", read(&text));
    }
    assert_eq!(read(&format!("Pr\u{fffd}fung\n{grid}# \u{fffd}\n")), [nine()]);
    assert!(!read(&format!("Pr\u{fffd}fung\n{}", &grid[18..]))[0].contains("UTF-8"));
}

#[test]
fn truncated_and_mutated_files_never_panic() {
    let (mut rng, noise) =
        (Rng::new(5), "0019.,;\t\n\n |-[]{}#\"xGé\0:".chars().collect::<Vec<_>>());
    for (text, _) in forms() {
        for _ in 0..400 {
            let mut chars: Vec<_> = text.chars().collect();
            for _ in 0..=rng.below(6) {
                let (at, c) = (rng.below(chars.len() + 1), *rng.pick(&noise).unwrap());
                match rng.below(8) {
                    0 => chars.truncate(at),
                    1..4 => chars.insert(at, c),
                    _ => _ = chars.splice(at..chars.len().min(at + rng.below(12)), [c]),
                }
            }
            let (text, size) =
                (String::from_iter(chars), CLASSIC_SIDES.get(rng.below(12)).copied());
            if let Err(error) = read_puzzle(&text, of_side(size)) {
                assert!(error.line.is_none_or(|line| line <= text.lines().count()), "{text}");
            }
        }
    }
}
