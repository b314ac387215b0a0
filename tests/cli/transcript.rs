//! `squares-cli [FILE|-]`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use crate::common::cli::{Run, command, finish, fixture, run};

fn frames(drops: &str) -> String {
    run(&["-"], drops).out
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

#[test]
fn the_samples_match_byte_for_byte() {
    for name in ["squares1", "squares2", "twelve-rows"] {
        let file = fixture(&format!("samples/{name}.txt"));
        let out = fs::read_to_string(file.with_extension("expected")).unwrap();
        assert_eq!(run(&[file.to_str().unwrap()], ""), Run { code: 0, out, err: String::new() });
    }
}

#[test]
fn the_default_file_is_squares1_txt() {
    let expected = fs::read_to_string(fixture("samples/squares1.expected")).unwrap();
    assert_eq!(finish(command().current_dir(fixture("samples")), "").out, expected);
}

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let forms = [
        "0\r\n3\r\n8\r\n",
        "0\r3\r8",
        "\u{feff}0\n3\n8\n\x1a",
        "\n\n 0\t\n\u{a0}3\u{a0}\n\n8 \n\n",
        "# drops\n0 # first\n3#\n#\n8",
        "+0\n03\n8.0\n",
        "\"0\",\"3\",\"8\"\n",
        "0 3\u{a0}8",
        ";0;;3;\n,,\n8,\"\"\n",
    ];
    let others = [utf16("0\r\n3\r\n8\r\n", u16::to_le_bytes), utf16("0\n3\n8", u16::to_be_bytes)];
    let out = frames("0\n3\n8\n");
    assert_eq!(out.lines().count(), 53);
    for form in forms.map(Vec::from).into_iter().chain(others) {
        assert_eq!(
            run(&["-"], &form),
            Run { code: 0, out: out.clone(), err: String::new() },
            "{form:?}"
        );
    }
}

#[test]
fn a_title_is_skipped_with_a_note() {
    for title in
        ["column", "Game 2", "2026 exam", "\"col\",\"note\"", "sep=;", "=====", &"x".repeat(5000)]
    {
        let run = run(&["-"], format!("\n{title}\n0\n3\n"));
        assert_eq!((run.code, run.out), (0, frames("0 3")), "{title}");
        assert!(run.err.starts_with("<stdin>:2: skipped this line as a title"), "{}", run.err);
    }
}

#[test]
fn lists_and_tables_give_only_their_drops() {
    for (file, drops, note) in [
        (&b"1. 4\n2. 6\n"[..], "4 6", ""),
        (b",col\n0,4\n1,2\n2,6\n", "4 2 6", "<stdin>:1: skipped this line as a title"),
        (b"time,column\n\"1,5\",4\n\"2,5\",3\n", "4 3", "<stdin>:1: skipped this line as a title"),
        (b"drops = [4, 2, 6]\n", "4 2 6", ""),
    ] {
        let run = run(&["-"], file);
        assert_eq!((run.code, run.out), (0, frames(drops)));
        assert!(run.err.starts_with(note) && run.err.is_empty() == note.is_empty(), "{}", run.err);
    }
}

#[test]
fn a_file_with_two_readings_gives_no_frame() {
    for (file, advice) in
        [("3,0\n5,0\n", "write 3 or 3.0"), ("0,4\n1,2\n2,6\n", "\"index column\"")]
    {
        let run = run(&["-"], file);
        assert_eq!((run.code, run.out.as_str()), (2, ""));
        assert!(run.err.starts_with("<stdin>:1: ") && run.err.contains(advice), "{}", run.err);
    }
}

#[test]
fn no_drops_give_no_output() {
    for nothing in ["", "\n\n", "# none\n", "\u{feff}"] {
        assert_eq!(run(&["-"], nothing), Run { code: 0, out: String::new(), err: String::new() });
    }
}

#[test]
fn a_bad_column_ends_the_frames_with_its_line_and_text() {
    for bad in ["9", "-1", "3.5", "three", "99999999999999999999999", "1e3", "4x"] {
        let err = format!("<stdin>:3: found \"{bad}\"; a column is a whole number from 0 to 8\n");
        assert_eq!(
            run(&["-"], format!("0\r\n\r\n2 {bad}\n4\n")),
            Run { code: 2, out: frames("0 2"), err }
        );
    }
    for bad in ["9", "-1", "3.5", "12 3", &"7".repeat(1000)] {
        let run = run(&["-"], format!("{bad}\n4\n"));
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.starts_with("<stdin>:1: found"),
            "{run:?}"
        );
    }
}

#[test]
fn a_square_that_does_not_fit_ends_the_frames() {
    let run = run(&["-"], "3\n".repeat(8) + "4\n0\n");
    assert_eq!((run.code, run.out), (2, frames(&"3\n".repeat(8))));
    assert!(run.err.starts_with("<stdin>:9: no room for a square at column 4"), "{}", run.err);
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause() {
    let binary = env!("CARGO_BIN_EXE_squares-cli");
    for (file, cause) in [
        ("absent.txt", "No such file or directory"),
        ("/", "Is a directory"),
        (binary, "this is a binary file, not text"),
        ("/dev/zero", "this is a binary file, not text"),
    ] {
        assert_eq!(
            run(&[file], ""),
            Run { code: 2, out: String::new(), err: format!("{file}: {cause}\n") }
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = fs::File::create("/dev/full").unwrap();
    let output = command().arg(fixture("samples/squares1.txt")).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(output.stderr, b"standard output: No space left on device\n");
}

#[test]
fn each_frame_appears_as_its_line_is_typed_and_a_closed_pipe_ends_quietly() {
    let mut child = command()
        .arg("-")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for (line, column) in [("1. 7", 7), ("3", 3), ("5", 5), ("0,", 0)] {
        writeln!(input, "{line}").unwrap();
        let caption = lines.find(|line| line.starts_with("Square")).unwrap();
        assert_eq!(caption, format!("Square at column {column}, rows cleared: 0"));
    }
    drop(lines);
    // Another test's child may hold the pipe open for a moment, between its fork and its exec.
    crate::common::wait_for("the end", || writeln!(input, "0 2 4 6 8").is_err(), |ended| *ended);
    let mut errors = String::new();
    child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
    assert_eq!((child.wait().unwrap().code(), errors.as_str()), (Some(0), ""));
}
