//! What each format makes of one line.

use serde_json::json;

use super::{answers, in_rows, nine, read, solved};
use crate::sudoku::{sample, start};

const JIGSAW: &str = "6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab";
const FOUR: &str = "1.....2..3.....4";

fn zeros() -> String {
    nine().replace('.', "0")
}

/// The 9x9 sample as a grid, with this for its first row.
fn with_first_row(row: &str) -> String {
    format!("{row}\n{}", &in_rows(&nine(), "")[10..])
}

#[test]
fn a_puzzle_is_found_whatever_is_round_it() {
    let (nine, zeros, solved) = (nine(), zeros(), solved());
    for text in [
        format!("{solved},{nine}"),
        format!("0000183b305c {zeros}  1.5"),
        format!("550e8400-e29b-41d4-a716-446655440000;{nine}"),
        format!("\"Hard, or so they say\",\"{nine}\""),
        format!("{nine}:1:{solved}"),
        format!("<{nine}>"),
        format!("**{nine}**"),
        format!("solve(`{nine}`);"),
        format!("{{'id': 7, 'puzzle': '{zeros}', 'solution': '{solved}'}}"),
        format!("Try this one: {zeros}."),
        format!("9x9:{zeros}"),
        format!("puzzles/{zeros}.png"),
        nine.replace('.', " "),
        in_rows(&nine, "").trim().replace('\n', "/"),
        in_rows(&zeros, "").trim().replace('\n', ","),
        in_rows(&zeros, ",").trim().replace('\n', ","),
        format!("https://example.org/solve?bd={nine}"),
        format!("https://example.org/?s={solved}&p={zeros}&level=2"),
        format!("https://example.org/#{nine}"),
        format!("<https://example.org/?p={zeros}>"),
        format!("https://example.org/puzzle-{zeros}.html"),
        format!("(https://example.org/go?to=%2Fplay%3D{zeros})"),
        format!("<game data=\"{nine}\"/>"),
        format!("  <game created='1300000000000' solved='{solved}' data='{nine}'></game>"),
        format!("<sudoku><puzzle>{nine}</puzzle><solution>{solved}</solution></sudoku>"),
        format!("<p><![CDATA[{nine}]]></p>"),
        format!(":0000:x:{nine}:::"),
    ] {
        assert_eq!(read(&format!("{text}\n{text}")), [&*nine; 2], "{text}");
    }
}

#[test]
fn what_is_left_of_a_puzzle_is_invalid() {
    let (nine, solved) = (nine(), solved());
    for text in [
        "7E+79".into(),
        "7e79".into(),
        "#NUM!".into(),
        "2;7,00E+79".into(),
        "puzzle .7.........38 and so on".into(),
        "2,,".into(),
        "x,.7.....".into(),
        "3x3:b".into(),
        ":0000:x:.7.".into(),
        "<game data=\"\"/>".into(),
        "[\"7E+79\"]".into(),
        JIGSAW[..20].into(),
        format!("7.0e+79,{solved}"),
        format!("2,,{solved}"),
        format!("1.2{}@{}", ".".repeat(33), ".".repeat(44)),
        format!("7 {}", &nine[1..]),
        format!(":0000:x:{nine}:11::"),
        format!("https://example.org/?bd={}", &nine[..70]),
        format!("<grid>{}</grid>", &nine[..25]),
    ] {
        assert_eq!(answers(&format!("{text}\n{nine}")), ["invalid", &nine], "{text}");
    }
}

#[test]
fn a_line_that_is_written_like_its_neighbours_keeps_its_place() {
    let nine = nine();
    for (before, after, lost) in [
        ("1,", "", "2,N/A"),
        ("first,", "", "second,lost"),
        ("00d5 ", "  7.1", "abc1 0700000  7.1"),
        ("Puzzle 1: ", "", "Puzzle 2: 07"),
        ("https://example.org/play/", "", "https://example.org/play/46"),
        ("", "", "46"),
    ] {
        let text = format!("{before}{nine}{after}\n{lost}\n{before}{nine}{after}");
        assert_eq!(answers(&text), [&nine, "invalid", &nine], "{text}");
    }
}

#[test]
fn words_dates_and_addresses_are_titles() {
    let (nine, checksum) = (nine(), format!("sha256 {}", "9f86d081884c7d6a".repeat(4)));
    for title in [
        "Grid 01",
        "easy",
        "DECADE",
        "2026-12-25",
        "20261225",
        "00:12:31",
        "--- 7 ---",
        "I265",
        "25/12/2026",
        "3.5",
        "9x9",
        "9 9",
        "4x4:easy",
        "Puzzle set 2",
        "id,puzzle,solution",
        "Easy ones,,",
        ",,",
        "Made on 2026-12-25T10:00:00, seed 12345678901234567890",
        "https://example.org/2026/12/25/status/1234567890123456789",
        "<?xml version=\"1.0\"?>",
        "<created>20261225</created>",
        "</opensudoku>",
        &checksum,
    ] {
        for puzzle in [format!("{nine}\n"), format!("1,{nine},easy\n"), in_rows(&nine, " ")] {
            let text = format!("{title}\n{puzzle}{title}\n{puzzle}");
            assert_eq!(read(&text), [&*nine; 2], "{text}");
        }
    }
}

#[test]
fn a_count_or_a_short_title_may_head_a_grid() {
    for title in ["1", "1.", "1:", "12:30", "1 - 50", "1000", "2026"] {
        assert_eq!(read(&format!("{title}\n{}", in_rows(&nine(), ""))), [nine()], "{title}");
    }
    for count in ["2", "1000", "49151"] {
        assert_eq!(read(&format!("{count}\n{}", nine())), [nine()], "{count}");
    }
}

#[test]
fn numbers_part_grids_and_a_sheet_s_error_spoils_only_its_own() {
    let (nine, grid) = (nine(), in_rows(&nine(), ","));
    for end in ["", ".", ":"] {
        assert_eq!(read(&format!("1{end}\n{grid}2{end}\n{grid}")), [&*nine; 2]);
    }
    let text = format!("{}\n{grid}", grid.replacen('4', "#DIV/0!", 1));
    assert_eq!(answers(&text), ["invalid", &nine]);
}

#[test]
fn a_large_puzzle_in_letters_may_have_an_unusual_blank() {
    let grid = sample("forms/sixteen-1-to-g.txt");
    for blank in ["#", "□"] {
        for text in [grid.replace('.', blank), grid.replace('.', blank).replace('\n', "")] {
            assert_eq!(read(&text), read(&grid), "{text}");
        }
    }
}

#[test]
fn a_row_is_read_between_any_borders() {
    for row in [
        ".7.|...|...",
        "║ . 7 . ┊ . . . ┊ . . . ║",
        "-7- ___ ***",
        ".7.!...!...",
        "> > .7.......",
        "[code].7.......",
        ".7.......</pre>",
        ".7…....",
        ".７..\u{200b}.....",
        ". 7.000000000000000000e+00 . . . . . . .",
        ",\"7\",,,,,,,",
        ";7.0;;;;;;;",
        ",7E+00,,,,,,,",
        "|   | 7 |   |   |   |   |   |   |   |",
        "│ │7│ │ │ │ │ │ │ │",
        "[0, 7, -1, None, '', ' ', 0, 0, 0],",
    ] {
        assert_eq!(read(&with_first_row(row)), [nine()], "{row}");
    }
}

#[test]
fn rules_are_drawn_with_any_dash_or_box_character() {
    for rule in [
        "+---+---+",
        ".---.---.",
        "'---'---'",
        "———+———",
        "– – – – –",
        "╟┄┄┄╫┄┄┄╢",
        "|:-:|:-:|",
        ",---,---,",
    ] {
        let text = in_rows(&nine(), " ").replace('\n', &format!("\n{rule}\n"));
        assert_eq!(read(&text), [nine()], "{text}");
    }
}

#[test]
fn an_id_is_found_among_other_fields() {
    for text in
        [format!("7,{JIGSAW},hard"), format!("Game ID: \"{JIGSAW}\""), format!("7:{JIGSAW}:hard")]
    {
        assert_eq!(read(&text), [JIGSAW], "{text}");
    }
    assert_eq!(read(&format!("[\"{JIGSAW}\", \"2x2:1e2b3e4\"]")), [JIGSAW, FOUR]);
    assert_eq!(read("https://example.org/solo.html#2x2%3A1e2b3e4"), [FOUR]);
}

#[test]
fn a_forum_s_flags_on_candidates_are_passed_over() {
    let marks = |row: &str| start(&with_first_row(row)).report()["marks"][0].clone();
    let plain = marks("16 7 24 1245 25 . . . .");
    assert_eq!((&plain[0], &plain[4]), (&json!([1, 6]), &json!([2, 5])));
    for row in [
        "16,7,24,1245,25,.,.,.,.",
        "{16} 7 {2,4} {1245} {25} . . . .",
        "| a16 7 2-4 | #1245 2(5) . | . . . |",
        "16* 7 42 *1245 25B . . . .",
    ] {
        assert_eq!(marks(row), plain, "{row}");
    }
}

#[test]
fn a_library_line_and_a_saved_game_have_placed_digits_and_marks() {
    let grid = format!("+67+2{}", &nine()[3..]);
    for text in [format!(":0000:x:{grid}:::"), format!(":0901-2:38:{grid}::312::"), grid] {
        let report = start(&text).report();
        assert_eq!([&report["givens"][0][0], &report["board"][0][0]], [0, 6], "{text}");
    }
    let deleted = start(&format!(":0000:x:{}:111 911 213::", nine())).report();
    assert_eq!(
        [&deleted["marks"][0][0], &deleted["marks"][0][2]],
        [&json!([2, 5, 6]), &json!([4, 9])]
    );
    for (cells, blank) in
        [("1&#10;7|-|0|2|-|1|0|1,4,|1|", "0|-|1|"), ("4&#10;7|0|0|0|2|0|0|1|0|1|8|1|", "0|0|0|1|")]
    {
        let text = format!("<game data=\"version: {cells}{}\" note=\"\" />", blank.repeat(78));
        let report = start(&text).report();
        assert_eq!(
            [&report["givens"][0][0], &report["givens"][0][1], &report["board"][0][1]],
            [7, 0, 2]
        );
        assert_eq!(report["marks"][0][2], json!([1, 4]));
    }
}
