//! What people and programs write round a puzzle: labels, quotes, brackets and titles.

use super::{in_rows, nine, read};

/// The 9x9 sample with each row, and its number from 1, written by `row`.
fn rows(separator: &str, row: impl Fn(u8, &str) -> String) -> String {
    (1..).zip(in_rows(&nine(), separator).lines()).map(|(at, line)| row(at, line) + "\n").collect()
}

#[track_caller]
fn reads_once_and_twice(text: &str) {
    assert_eq!(read(text), [nine()], "{text}");
    assert_eq!(read(&format!("{text}\n{text}")), [nine(), nine()], "{text}");
}

#[test]
fn rows_and_columns_may_have_labels() {
    let letter = |at: u8| char::from(b"ABCDEFGHJ"[usize::from(at) - 1]);
    let indexed = rows(",", |at, row| format!("{},{row}", at - 1)).replace('.', "0");
    for text in [
        format!(
            "    1 2 3 4 5 6 7 8 9\n{}",
            rows(" ", |at, row| format!("{} | {row}", letter(at)))
        ),
        format!(",A,B,C,D,E,F,G,H,I\n{}", rows(",", |at, row| format!("{at},{row}")))
            .replace('.', ""),
        format!(",0,1,2,3,4,5,6,7,8\n{indexed}"),
        format!("0,1,2,3,4,5,6,7,8\n{}", in_rows(&nine(), ",").replace('.', "0")),
        rows("", |at, row| format!("Row {at}: {row}")),
        rows(" ", |at, row| format!("r{at}  {row}")),
    ] {
        reads_once_and_twice(&text);
    }
}

#[test]
fn a_first_row_or_column_in_order_is_no_label() {
    let across = format!("{:.<81}", "123456789456");
    let down = String::from_iter((0..81).map(|at| &across[at % 9 * 9 + at / 9..][..1]));
    for puzzle in [across, down, "1423231431424231".into()] {
        for separator in [",", " ", " | "] {
            let text = in_rows(&puzzle, separator);
            assert_eq!(read(&text), [&*puzzle], "{text}");
        }
        assert_eq!(read(&in_rows(&puzzle, ",").replace('\n', ",\n")), [puzzle]);
    }
}

#[test]
fn a_label_does_not_stand_in_for_a_lost_cell() {
    let grid = rows(" ", |at, row| format!("{at}  {row}"));
    let text = format!("{grid}\n{}", grid.replacen(". 7", "7", 1));
    assert_eq!(read(&text), [nine(), "line 11: this row has 8 cells, not 9".into()]);
}

#[test]
fn a_grid_may_lie_anywhere_in_a_sheet() {
    for text in [
        format!(",Sudoku,,,,,,,,\n,,,,,,,,,\n{}", rows(",", |_, row| format!(",{row}"))),
        rows(";", |_, row| format!(";;{row};;;;")),
        rows(",", |at, row| format!("{row},,{}", if at == 1 { "Easy" } else { "" })),
        rows(",", |_, row| format!("{},{},{}", &row[..6], &row[6..12], &row[12..])),
    ] {
        reads_once_and_twice(&text.replace('.', ""));
    }
}

#[test]
fn mail_forums_and_programs_have_their_own_ways() {
    let (line, zeros) = (nine(), nine().replace('.', "0"));
    for text in [
        rows(" ", |_, row| format!("> {row}")),
        format!("[code]{}[/code]\n", in_rows(&line, "").trim()),
        format!("{}\n{}\n", &line[..72], &line[72..]),
        format!("{}\n", line.replace("...", "…")),
        format!("Daily #7,{zeros},easy\n"),
        format!("{{\"puzzle\": \"{zeros}\", \"tags\": [\"easy\"]}}\n"),
        format!("{{\"tags\": [\"easy\"], \"puzzle\": \"{zeros}\"}}\n"),
        format!("A = [{}];\n", in_rows(&zeros, " ").trim().replace('\n', ";\n")),
        format!(
            "[{}]\n",
            in_rows(&zeros, ". ").lines().map(|row| format!("[{row}.]\n")).collect::<String>()
        ),
        in_rows(&zeros, ",00;").replace('\n', ",00\n"),
        in_rows(&line, "") + "00:12:31\n",
        rows(" ", |_, row| format!("\t{row}")) + "a\n",
    ] {
        reads_once_and_twice(&text);
    }
}

#[test]
fn a_stray_bracket_swallows_no_puzzle() {
    let line = nine();
    for stray in ["[", "{"] {
        reads_once_and_twice(&format!("Stuck again :-{stray}\n{}", in_rows(&line, "")));
        reads_once_and_twice(&format!("Stuck again :-{stray}\n{line}\n"));
        let found = read(&format!("{}{stray}{}\n{line}\n", &line[..30], &line[31..]));
        assert!(
            matches!(&found[..], [a, b] if a.starts_with("line 1: ") && *b == line),
            "{found:?}"
        );
    }
}

#[test]
fn puzzles_may_share_a_line_but_a_later_stage_is_no_puzzle() {
    let (line, other) = (nine(), nine().replace('7', "2"));
    assert_eq!(read(&format!("{line},{other}")), [&*line, &other]);
    assert_eq!(read(&format!("{line},6{}", &line[1..])), [line]);
}

#[test]
fn a_record_that_has_lost_its_puzzle_keeps_its_line() {
    let record = |puzzle: &str| format!("{{\"id\": 1, \"puzzle\": {puzzle}}}\n");
    let sound = record(&format!("\"{}\"", nine()));
    for lost in ["null", "\"\"", "\".7.......\""] {
        let found = read(&format!("{sound}{}{sound}", record(lost)));
        assert!(found.len() == 3 && found[1].starts_with("line 2: "), "{found:?}");
    }
}
