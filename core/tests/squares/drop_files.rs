//! Drop files as lists, tables and word processors leave them.

use std::io::Read;

use squares_core::Rng;
use squares_core::games::squares::{DropStream, Found, read_drop_file, show_drop_file};
use squares_core::text::TextError;

/// The drops as digits, and the notes and the fault, a line each.
fn read_from(source: impl Read) -> (String, String) {
    let (mut drops, mut said) = (String::new(), String::new());
    let mut take = |found| {
        match found {
            Found::Drop { column, .. } => drops += &column.to_string(),
            Found::Title(note) => said += &format!("note: {note}\n"),
        }
        Ok::<_, TextError>(())
    };
    let mut stream = DropStream::new(source);
    let end = std::iter::repeat_with(|| stream.read(&mut take)).find(|more| *more != Ok(true));
    said.extend(end.unwrap().err().map(|fault| format!("fault: {fault}\n")));
    (drops, said)
}

fn read(file: impl AsRef<[u8]>) -> (String, String) {
    read_from(file.as_ref())
}

#[track_caller]
fn assert_reads(file: &str, drops: &str) {
    let (found, said) = read(file);
    assert!(
        found == drops && !said.contains("fault") && !said.contains("played"),
        "{file}{found} {said}"
    );
}

/// Twelve drops, each line written by `line` from its index and its column.
fn twelve(line: impl Fn(usize, char) -> String) -> String {
    TWELVE.chars().enumerate().map(|(index, column)| line(index, column) + "\n").collect()
}

const TWELVE: &str = "426080246813";

#[test]
fn the_numbers_of_a_list_are_no_drops() {
    assert_eq!(read("1. 4\n2. 6\n"), ("46".into(), String::new()));
    for form in
        ["N. C", "N.\tC", "N) C", "N)C", "(N) C", "[N] C", "N: C", "N.) C", "N - C", "N. C."]
    {
        let line = |index: usize, column: char| {
            form.replace('N', &(index + 1).to_string()).replace('C', &column.to_string())
        };
        let file = twelve(line);
        if form == "N. C." {
            assert!(read(&file).1.contains("if they are row numbers"));
        } else {
            assert_reads(&file, TWELVE);
            assert_reads(&format!("My drops\n\n{file}"), TWELVE);
        }
    }
    for file in
        ["- 4\n- 2\n- 6", "• 4\n• 2\n• 6", "a) 4\nb) 2\nc) 6", "1. 4 2\n1. 6", "1. 4 2. 2 3. 6"]
    {
        assert_reads(file, "426");
    }
}

#[test]
fn an_index_column_is_no_drops() {
    for file in [
        ",col\n0,4\n1,2\n2,6\n",
        ",0\n0,4\n1,2\n2,6\n",
        ",drops\n7,4\n3,2\n12,6\n",
        "\tdrops\n0\t4\n1\t2\n2\t6\n",
        ",a,b\n0,4,2\n1,6,\n",
        "\"\",\"x\"\n\"1\",4\n\"2\",2\n\"3\",6\n",
        "\"x\"\n\"1\" 4\n\"2\" 2\n\"3\" 6\n",
        "   col\n0    4\n1    2\n2    6\n",
        "index column\n1 4\n2 2\n3 6\n",
        "sep=;\nZug;Spalte\n1;4\n2;2\n3;6\n",
        "Exam 2026\nmove\tcolumn\trows\n1\t4\t0\n2\t2\t0\n3\t6\t2\n",
        "column,id\n4,1\n2,2\n6,3\n",
        "who,column,remark\nA B,4,\"left, high\"\nC,2,\nD,6,7\n",
        "101,4\n102,2\n105,6\n",
    ] {
        assert_reads(file, "426");
    }
    for (first, separator) in [(0, ","), (1, ";"), (1, "\t"), (0, " "), (5, " ")] {
        let file = twelve(|index, column| format!("{:>4}{separator}{column}", first + index));
        let note = "note: line 1: skipped the first number of each line as its row number\n";
        assert_eq!(read(file), (TWELVE.into(), note.into()));
    }
}

#[test]
fn several_drops_to_a_line_stay_drops() {
    for file in [
        "0 2 4\n6 8\n",
        "0,2\n4,6\n8\n",
        "0. 2. 4. 6. 8.\n",
        "0.\n2.\n4.\n6.\n8.\n",
        "column\n0,2,4,6,8\n",
        "\tMy drops\n0 2 4\n6 8\n",
        "\tTitle\n0\t2\n4\t6\n8\t\n",
        ";Title;;;\n0;2;4;6;8\n",
        "first,second\n0,2\n4,6\n8\n",
        ",0,2\n,4,6\n,8\n",
    ] {
        assert_reads(file, "02468");
    }
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let separator = *rng.pick(&[" ", ",", ";", "\t", ", "]).unwrap();
        let drops: Vec<_> = (0..rng.below(30)).map(|_| rng.below(9).to_string()).collect();
        let lines: Vec<_> = drops.chunks(1 + rng.below(4)).map(|l| l.join(separator)).collect();
        let file = rng.pick(&["", "Game 2\n"]).unwrap().to_string() + &lines.join("\n");
        let (found, said) = read(&file);
        assert!(found == drops.concat() && !said.contains("fault"), "{file}");
    }
}

#[test]
fn a_second_reading_is_named() {
    let comma = "note: line 1: played \"3,0\" as two drops, 3 and 0; if that is a decimal comma \
                 and means one drop, write 3 or 3.0\n";
    for (file, drops) in [("3,0\n5,0\n", "3050"), ("3,00;5,00;1,00", "305010"), ("3,0\n5", "305")] {
        assert_eq!(read(file), (drops.into(), comma.into()));
    }
    let count = "note: line 1: played the 0, 1 and so on that start the lines as drops; if they \
                 are row numbers, put the header \"index column\" above them\n";
    for (file, drops) in [("0,4\n1,2\n2,6\n", "041226"), ("0 4\n1 2", "0412")] {
        assert_eq!(read(file), (drops.into(), count.into()));
    }
    for file in ["index column\n0,4\n1,2\n2,6\n", "index column\n0;4\n1;2\n2;6\n"] {
        assert_reads(file, "426");
    }
    assert_reads("3,0,5,0\n", "3050");
    assert_reads("3,0\n5,1\n", "3051");
}

#[test]
fn a_pipe_that_gives_one_line_first_gets_the_note_before_the_fault() {
    let file = twelve(|index, column| format!("{index},{column}"));
    let (_, said) = read_from(file.as_bytes()[..4].chain(&file.as_bytes()[4..]));
    assert!(said.starts_with("note: line 1: played the 0, 1"), "{said}");
    assert!(said.contains("\nfault: line 10: found \"9\""), "{said}");
}

#[test]
fn odd_spaces_and_digits_read_alike_in_the_transcript_and_the_window() {
    let utf16 = "\u{feff}4\n0\u{a0}2\n".encode_utf16();
    let files: [Vec<u8>; 8] = [
        b"4\n0\xa02\n".into(),
        b"\xa0\xa04\n\xa0\n0 2\xa0 # caf\xe9\n".into(),
        "4\u{202f}0\u{3000}\u{200b}2".into(),
        "４，０，２".into(),
        "```text\n“4” 0 2\n```\n".into(),
        "4.000000000000000000e+00\n0.0e+00\n2E+00\n".into(),
        utf16.clone().flat_map(u16::to_le_bytes).collect(),
        utf16.flat_map(u16::to_be_bytes).collect(),
    ];
    for file in files {
        assert_eq!(read(&file), ("402".into(), String::new()), "{file:?}");
        let text = read_drop_file(&file[..], 999).unwrap();
        let shown =
            |text| show_drop_file(text, 5).map(|(show, notes)| (show.record().inputs, notes));
        assert_eq!(shown(&text), shown("4 0 2"), "{file:?}");
    }
    assert_eq!(read("0\u{a0}".repeat(300)).0, "0".repeat(300));
}

#[test]
fn an_undecodable_byte_harms_only_a_drop() {
    assert_eq!(read(b"Pr\xfcfung \xe0 deux\n4\n").0, "4");
    for file in [&b"4\n\x963\n"[..], b"4\n3\xbd\n", b"4\nf\xfcnf\n"] {
        let (drops, said) = read(file);
        assert!(drops == "4" && said.starts_with("fault: line 2: found"), "{said}");
        assert!(said.ends_with("not UTF-8: save the file as UTF-8\n"), "{said}");
    }
}

#[test]
fn a_lost_drop_is_never_passed_over_in_silence() {
    for (file, said) in [
        ("1. 4\n2.\n", "fault: line 2: found \"2.\" with no column after it"),
        ("4. 2\n", "note: line 1: skipped \"4.\" as an item's number"),
        (",a\n3,4\n", "; the drops are read from field 2 below it"),
        ("1. 4\n2. 9\n", "fault: line 2: found \"9\"; a column"),
        ("column\nNaN\n4\n", "fault: line 2: found \"NaN\"; a column"),
        ("Exam\nO\n4\n", "fault: line 2: found \"O\"; a column"),
        ("4\n#N/A\n2\n", "fault: line 2: found \"#N/A\"; a column"),
        ("Dear all,\nthe exam is off.\n", "fault: line 2: found \"the\"; a column"),
        (",col\n0,4\n1,2,6\n", "fault: line 3: found \"6\" beyond the 2 fields"),
        ("n column\n1 4\n2 6\n0 2\n", "fault: line 4: found \"0\" where a higher row number"),
        (",col\n0,4\n1,\n2,6\n", "note: line 3: skipped this row"),
    ] {
        assert!(read(file).1.contains(said), "{file}{:?}", read(file));
    }
}

#[test]
fn a_title_with_separators_in_it_is_no_header() {
    for title in ["Columns;;;;", "columns,,,,", "Squares, columns", "Exam, part one"] {
        assert_eq!(read(format!("{title}\r\n0;2;4\r\n6,8\r\n")).0, "02468", "{title}");
        assert_eq!(read(format!("{title}\n0 2\n1 4\n")).0, "0214", "{title}");
    }
    assert_eq!(read("exam,2026\n0 2\n1 4\n").0, "0214");
}

#[test]
fn a_list_does_not_begin_in_the_middle_of_a_file() {
    for minus in ["-", "–"] {
        let (drops, said) = read(format!("4\n{minus} 1\n"));
        assert!(drops == "4" && said.starts_with("fault: line 2: found"), "{said}");
    }
    assert_eq!(read("4\n3. 5\n"), ("435".into(), String::new()));
}

#[test]
fn a_list_as_a_program_prints_it_reads() {
    ["[4, 2, 6]", "[4 2 6]\n", "[4, 2,\n 6]"].iter().for_each(|file| assert_reads(file, "426"));
}

#[test]
fn utf_16_keeps_a_character_that_holds_the_byte_of_a_no_break_space() {
    let (drops, said) = read(b"\xff\xfeA\0\xa0\x52\n\x004\0\n\0");
    assert!(drops == "4" && said.contains("\"A加\""), "{said}");
}
