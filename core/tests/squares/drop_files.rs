//! Drop files as lists, tables, programs and word processors leave them.

use std::cell::Cell;
use std::io::{self, Read};

use squares_core::Rng;
use squares_core::games::squares::{Found, read_drops, show_drop_file};
use squares_core::text::TextError;

/// What a file gave.
#[derive(Debug, Default, PartialEq)]
struct Reading {
    /// A digit for each.
    drops: String,
    lines: Vec<usize>,
    notes: String,
    fault: String,
}

fn read_from(source: impl Read) -> Reading {
    let mut reading = Reading::default();
    let end = read_drops(source, false, |found| {
        match found {
            Found::Drop { line, column } => {
                reading.drops += &column.to_string();
                reading.lines.push(line);
            }
            Found::Note(note) => reading.notes += &format!("{note}\n"),
            Found::Pause => {}
        }
        Ok::<_, TextError>(())
    });
    reading.fault = end.err().map(|fault| fault.to_string()).unwrap_or_default();
    reading
}

fn read(file: impl AsRef<[u8]>) -> Reading {
    read_from(file.as_ref())
}

#[track_caller]
fn assert_reads(file: &str, drops: &str) {
    let reading = read(file);
    assert_eq!((&*reading.drops, &*reading.fault), (drops, ""), "{file}");
}

/// Checks the drops before the fault, and words of the fault.
#[track_caller]
fn assert_refused(file: &str, drops: &str, fault: &str) {
    let reading = read(file);
    assert!(reading.drops == drops && reading.fault.contains(fault), "{file}\n{reading:?}");
}

/// A pipe that gives its bytes in pieces of up to `most`.
struct Pipe<'a> {
    bytes: &'a [u8],
    most: usize,
    rng: &'a mut Rng,
}

impl Read for Pipe<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let size = into.len().min(1 + self.rng.below(self.most));
        self.bytes.read(&mut into[..size])
    }
}

/// Someone who sends a line only when asked for more.
struct Sender<'a> {
    lines: &'a [&'a str],
    sent: &'a Cell<usize>,
}

impl Read for Sender<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let line = self.lines.get(self.sent.replace(self.sent.get() + 1));
        line.map(|line| format!("{line}\n")).unwrap_or_default().as_bytes().read(into)
    }
}

/// For each drop, how many lines had been asked for when it was played.
fn answered_after(lines: &[&str], is_typed: bool) -> Vec<usize> {
    let (sent, mut answers) = (Cell::new(0), Vec::new());
    let take = |found| {
        answers.extend(matches!(found, Found::Drop { .. }).then_some(sent.get()));
        Ok::<_, TextError>(())
    };
    read_drops(Sender { lines, sent: &sent }, is_typed, take).unwrap();
    answers
}

/// A header, and a line for each drop: `C` is its column, `I` counts from 0 and `N` from 1.
const ROW_FORMS: [(&str, &str); 47] = [
    ("", "C"),
    ("", "\t+C,"),
    ("", "0C # N"),
    ("", "C.0"),
    ("", "\"C\""),
    ("", "C.000000000000000000e+00"),
    ("column", "C"),
    ("", "N. C"),
    ("", "N.\tC"),
    ("", "N) C"),
    ("", "N)C"),
    ("", "(N) C"),
    ("", "[N] C"),
    ("", "N: C"),
    ("", "N.) C"),
    ("", "N - C"),
    ("", "a) C"),
    ("drops:", "  - C"),
    ("", "• C"),
    (",col", "I,C"),
    (",0", "I,C"),
    ("\t0", "I\tC"),
    ("", "N. - C"),
    ("", "C、"),
    ("time,drop", "I.5,C"),
    ("time, drop", "3, C"),
    ("drop,time,", "C,I.5,"),
    ("time,drop,remark", "I.5,C,ok"),
    ("move;columns", "3N;C"),
    ("column,size", "C,5\" tall"),
    ("n, column, remark", "N, C, \"left, high\""),
    (",drops", "I,C"),
    ("\tdrops", "I\tC"),
    ("\"\",\"x\"", "\"N\",C"),
    ("\"position\"", "\"N\" C"),
    ("id;position", "N7;C"),
    ("index column", "I C"),
    ("index column", "N,C"),
    ("Zug;Spalte", "N;C"),
    ("time,column", "\"N,5\",C"),
    ("time;column", "N,5;C,0"),
    ("time, column", "N.5, C"),
    ("column,id", "C,N"),
    ("Drop #,Column,", "N,C,"),
    ("move\tcolumn\trows", "N\tC\t0"),
    ("who,column,remark", "\"#N\",C,\"left, \"\"high\"\"\""),
    ("remark,col", "\"one\n\n# N\n\",C"),
];

/// Drops written in one of the forms, chosen by `rng`.
fn written(drops: &str, rng: &mut Rng) -> String {
    let columns: Vec<_> = drops.chars().map(String::from).collect();
    let body = match rng.below(8) {
        0 => {
            let around = ["[D]", "drops = [D]", "{\"drops\": [D]}", "{\n  \"drops\": [\nD\n  ]\n}"];
            let separator = rng.pick(&[",", ", ", " ", ",\n"]).unwrap();
            rng.pick(&around).unwrap().replace('D', &columns.join(separator))
        }
        1 => columns.join(rng.pick(&[" ", ", ", ";", "\t", "\u{a0}"]).unwrap()),
        _ => {
            let (header, row) = rng.pick(&ROW_FORMS).unwrap();
            let rows = columns.iter().enumerate().map(|(index, column)| {
                let row = row.replace('I', &index.to_string()).replace('C', column);
                row.replace('N', &(index + 1).to_string())
                    + rng.pick(&["\n", "\n", "\n\n"]).unwrap()
            });
            format!("{header}\n{}", rows.collect::<String>())
        }
    };
    let top = rng.pick(&["", "\u{feff}", "My drops\n\n", "# 4 2 6\n", "Game 2\n", "```text\n"]);
    format!("{}{body}", top.unwrap()).replace('\n', rng.pick(&["\n", "\r\n", "\r"]).unwrap())
}

fn some_drops(rng: &mut Rng) -> String {
    (0..1 + rng.below(30)).map(|_| rng.below(9).to_string()).collect()
}

#[test]
fn what_is_written_in_any_form_reads_back() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let drops = some_drops(&mut rng);
        assert_reads(&written(&drops, &mut rng), &drops);
    }
}

#[test]
fn any_cutting_of_any_file_gives_the_same_result() {
    let mut rng = Rng::new(2);
    for _ in 0..2000 {
        let text = written(&some_drops(&mut rng), &mut rng);
        let mut bytes = match rng.below(4) {
            0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into_bytes(),
        };
        for _ in 0..rng.below(4) {
            let byte = *rng.pick(b"\n\r #;-:.,\"[]0129a\xc2\xa0\xff\x1a\0").unwrap();
            bytes.insert(rng.below(bytes.len() + 1), byte);
        }
        for most in [1, 9] {
            let cut = read_from(Pipe { bytes: &bytes, most, rng: &mut rng });
            assert_eq!(cut, read(&bytes), "{bytes:?}");
        }
    }
}

#[test]
fn several_drops_to_a_line_are_played_unless_they_have_a_second_reading() {
    let mut rng = Rng::new(3);
    for _ in 0..2000 {
        let (drops, width) = (some_drops(&mut rng), 2 + rng.below(3));
        let separator = *rng.pick(&[" ", ",", ";", "\t", ", "]).unwrap();
        let columns: Vec<_> = drops.chars().map(String::from).collect();
        let lines: Vec<_> = columns.chunks(width).map(|line| line.join(separator)).collect();
        let file = lines.join("\n");

        let rows: Vec<_> = drops.as_bytes().chunks(width).filter(|row| row.len() > 1).collect();
        let is_two_pairs = width == 2 && drops.len() == 4;
        let counts = (rows.len() > 2 || is_two_pairs)
            && rows[0][0] <= b'1'
            && rows.windows(2).all(|pair| pair[0][0] + 1 == pair[1][0]);
        let is_decimal = !rows.is_empty() && rows.iter().all(|row| row[1..] == *b"0");
        match (counts, is_decimal && separator == ",") {
            (true, _) => assert_refused(&file, "", "row numbers"),
            (_, true) => assert_refused(&file, "", "decimal comma"),
            _ => assert_reads(&file, &drops),
        }
    }
}

#[test]
fn a_line_waits_only_if_it_has_several_numbers_and_is_not_typed() {
    assert_eq!(answered_after(&["Exam", "4", "+2,", "6.0"], false), [2, 3, 4]);
    assert_eq!(answered_after(&["time,column", "1,4", "2,2"], false), [2, 3]);
    assert_eq!(answered_after(&["1. 4", "2. 2"], false), [1, 2]);
    assert_eq!(answered_after(&["0 2", "4", "6 8"], false), [2, 2, 2, 3, 3]);
    assert_eq!(answered_after(&["0 2"; 13], false), [&[12; 24][..], &[13; 2]].concat());
    assert_eq!(answered_after(&["0 4", "1 2"], true), [1, 1, 2, 2]);
    assert_eq!(answered_after(&["index column", "0 4", "1 2"], true), [2, 3]);
}

#[test]
fn a_file_with_two_readings_is_refused_with_both() {
    let comma = "line 1: a pair such as 3,0 has two readings: for one drop with a decimal comma, \
                 write 3 or 3.0; for two drops, write 3 0";
    for file in ["3,0\n5,0\n", "3,00;5,00;1,00", "3,0\n5", "3,0"] {
        assert_refused(file, "", comma);
    }
    let count = "line 1: the first numbers of the lines count up: if they are row numbers, put the \
                 header \"index column\" above them; if they are drops, write one drop on each line";
    for file in ["0,4\n1,2\n2,6\n", "0 4\n1 2", "1;4;0\n2;2;0\n3;6;2", "0,4\n1,\n2,6\n"] {
        assert_refused(file, "", count);
    }
    assert_refused("4\n3,0\n5,0\n", "4", "line 2: a pair such as 3,0");
    assert_refused("   0\n0  4\n1  2\n2  6\n", "0", "line 2: the first numbers");
    for file in [
        "x,drop\n3,1\n5,2\n",
        "drop, rows\n4, 0\n",
        "t;x\n1,5;4\n",
        "time drop\n3 1\n5 2\n",
        "move column rows\n1 4 0\n2 2 0\n",
    ] {
        assert_refused(file, "", "line 2: the header does not say which field has the drops");
    }
    for (file, drops) in
        [("3,0,5,0", "3050"), ("3,0\n5,1", "3051"), ("[3,0]", "30"), ("3, 0", "30")]
    {
        assert_reads(file, drops);
    }
}

#[test]
fn a_decimal_comma_in_quotes_parts_no_drops() {
    assert_reads("time,column\n\"1,5\",4\n\"2,5\",3\n", "43");
    assert_reads("time,column\n\"1,5\",\"4,0\"\n", "4");
    assert_refused("time,column\n1,\"4,5\"\n", "", "line 2: found \"4,5\"; a column");
    assert_refused(
        "time,column\n1,5,4\n",
        "",
        "line 2: the header has 2 fields, but this row has 3",
    );
    assert_refused("\"1,5\",4\n\"2,5\",3\n", "", "line 1: found");
    assert_refused("4\n\"3,0\"\n", "4", "line 2: found \"3,0\"; a column");
}

#[test]
fn a_line_with_drops_in_it_is_never_a_title() {
    for file in [
        "drops = [4, 2, 6]",
        "drops: 4 2 6",
        "Columns=4,2,6;",
        "{\"drops\": [4, 2, 6]}",
        "{'moves':[4,2,6]}",
        "{4, 2, 6}",
        "\"4 2 6\"",
        "1. 4 2. 2 3. 6",
    ] {
        assert_reads(file, "426");
        assert_eq!(read(file).notes, "", "{file}");
    }
    for line in [
        "x = [4, 2, 6]",
        "drops 4 2 6",
        "drops <- c(4, 2, 6)",
        "int drops[] = {4, 2, 6};",
        "Round 1: 4",
        "drops: 4",
        "n: 3",
        "Square at column 4",
        "first 4, then 2, then 6",
        "moves 4-2-6",
        "Ann,4",
        "about 4",
        "About 4",
        "Start at 4",
        "Approx. 4",
        "Drop 4 Drop 2",
        "Game 4 2",
        "[{\"column\": 4}]",
        "{\"seed\": 12, \"drops\": [4]}",
    ] {
        assert_refused(&format!("{line}\n0\n"), "", "which may have drops in it");
        assert_refused(&format!("My exam\n{line}\n0\n"), "", "line 2: found");
    }
    for line in ["4|2|6", "(4,2,6)", "4x", "426", "#N/A", "NaN", "n/a", "Go 4"] {
        assert_refused(line, "", "line 1: found");
    }
}

#[test]
fn a_title_is_skipped_with_a_note() {
    for title in [
        "Game 2",
        "Week 3, exercise 2",
        "test 1",
        "Week 3 Exercise 2 Task 1",
        "January 5, 2026 at 8:30",
        "Exam of 5 January",
        "Clears 2 rows",
        "columns 0–8",
        "column\n(cells)",
        "Column\n------",
        "2026 exam",
        "Exam of 2026-01-05 at 08:30",
        "Exam 1/5/2026",
        "Drops: first exam",
        "Columns 0-8",
        "Columns;;;;",
        ";Title;;;",
        "Squares, part one",
        "\tMy drops",
    ] {
        for drops in ["0\n2\n4\n6\n8\n", "0;2;4\n6,8\n", "0, 2\n4, 6\n8\n"] {
            let file = format!("{title}\n{drops}");
            assert_reads(&file, "02468");
            assert!(read(&file).notes.starts_with("line 1: skipped this line as a title"));
        }
    }
    assert_reads("My exam\ntime,column\n", "");
}

#[test]
fn an_index_column_is_no_drops() {
    for file in [
        ",drops\n7,4\n3,2\n12,6\n",
        "col,\n4,0\n2,1\n6,2\n",
        ",x\n0,\n1,4\n2,2\n3,6\n",
        ",a,b\n0,4,2\n1,6,\n",
        "   col\n0    4\n1    2\n2    6\n",
        "sep=;\nZug;Spalte\n1;4\n2;2\n3;6\n",
        ",Values\ntime,column\n1,4\n2,2 # left, low\n3,6\nTotal,12\n",
        "column,remark\n4\n2,7\n6\n",
        "105,4\n102,2\n101,6\n",
        "7 4\n8 2\n9 6\n",
    ] {
        assert_reads(file, "426");
    }
    let numbered: String = (0..20).map(|row| format!("{row},{}\n", row % 9)).collect();
    let drops = "01234567801234567801";
    assert_reads(&numbered, drops);
    assert_refused(&format!("{numbered}4,2"), drops, "line 21: found \"4,2\" where a higher row");
    assert_eq!(
        read(&numbered).notes,
        "line 1: skipped each line's first number as its row number\n"
    );
    for file in ["0. 2. 4. 6. 8.\n", "column\n0,2,4,6,8\n", ",0,2\n,4,6\n,8\n", ",0\n,2\n,4 6 8"] {
        assert_reads(file, "02468");
    }
}

#[test]
fn a_lost_drop_is_never_passed_over_in_silence() {
    for (file, drops, fault) in [
        ("1. 4\n2.\n", "4", "line 2: found \"2.\", an item with no column"),
        ("1. 4\n2. 9\n", "4", "line 2: found \"9\"; a column"),
        ("4\n- 1\n", "4", "line 2: found \"-\"; a column"),
        ("column\nunknown\n4\n", "", "line 2: found \"unknown\"; a column"),
        ("Exam\nO\n4\n", "", "line 2: found \"O\"; a column"),
        ("4\n#N/A\n2\n", "4", "line 2: found \"#N/A\"; a column"),
        ("n,col\n1,#N/A\n", "", "line 2: found \"#N/A\"; a column"),
        ("4\n2.9999999999999999999\n", "4", "line 2: found \"2.9999999999999999999\"; a column"),
        ("4\n1e-999\n", "4", "line 2: found \"1e-999\"; a column"),
        ("```4 2```\n", "", "line 1: found"),
        ("Dear all,\nthe exam is off.\n", "", "line 2: found \"the exam is off.\"; a column"),
        (",col\n0,4\n1,2,6\n", "4", "line 3: the header has 2 fields, but this row has 3"),
        (",col\n0,4\n2\n", "4", "line 3: the header has 2 fields, but this row has 1"),
        ("col,who\n4,\"A\n2,B\n", "", "line 2: this row has an open quote"),
    ] {
        assert_refused(file, drops, fault);
    }
    for file in [",col\n0,4\n1,\n2,6\n", "Zug\tSpalte\n1\t4\n2\t\n3\t6\n"] {
        assert_reads(file, "46");
        assert!(read(file).notes.ends_with("line 3: skipped this row, which has no column\n"));
    }
}

#[test]
fn odd_spaces_and_digits_read_alike_in_the_transcript_and_the_window() {
    let utf16 = "\u{feff}A加\n4\n0\u{a0}2\n".encode_utf16();
    let files: [Vec<u8>; 8] = [
        "````\n4 0 2\n````".into(),
        "4.0\n0.0\n2.0\n\x1a".into(),
        b"Pr\xfcfung \xe0 deux\n4\n0 2 # caf\xe9\n".into(),
        "4\u{202f}0\u{3000}\u{200b}2".into(),
        "４，０，２".into(),
        "```text\n“4” 0 2\n```\n".into(),
        utf16.clone().flat_map(u16::to_le_bytes).collect(),
        utf16.flat_map(u16::to_be_bytes).collect(),
    ];
    let shown = |file: &[u8]| show_drop_file(file, 5).unwrap().0.record().inputs;
    for file in files {
        assert_eq!(read(&file).drops, "402", "{file:?}");
        assert_eq!(shown(&file), shown(b"4 0 2"), "{file:?}");
    }
}

#[test]
fn an_undecodable_byte_among_the_drops_is_refused_with_the_way_out() {
    for file in [&b"4\n\x963\n"[..], b"4\n3\xbd\n", b"4\n0\xa02\n"] {
        let Reading { drops, fault, .. } = read(file);
        assert!(drops == "4" && fault.starts_with("line 2: found"), "{fault}");
        assert!(fault.ends_with("not UTF-8: save the file as UTF-8"), "{fault}");
    }
}

#[test]
fn a_long_line_is_read_and_an_endless_one_is_refused() {
    assert_eq!(read("0 2 ".repeat(100_000)).drops, "02".repeat(100_000));
    let endless = read_from(b"4\n".chain(io::repeat(b' ')));
    assert_eq!(endless.fault, "line 2: a line can have at most 64 MiB");
}
