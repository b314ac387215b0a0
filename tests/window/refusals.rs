//! Whatever stops the program says so in one line, with exit 2.

use std::process::Command;

use crate::common::cli::finish;
use crate::common::desktop::{Desktop, SQUARES};
use crate::common::window::Window;

const PUZZLE: &str = "1...\n..2.\n.3..\n...4\n\n";

#[track_caller]
fn assert_refused(command: &mut Command, words: &str) {
    let run = finish(command, "");
    assert_eq!((run.code, run.out.as_str(), run.err.lines().count()), (2, "", 1), "{run:?}");
    assert!(run.err.contains(words), "{run:?}");
}

#[test]
fn bad_arguments_are_refused_before_any_window() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.rec"), "squares-replay 1\ngame squares\n5 jump\n")
        .unwrap();
    std::fs::write(folder.path().join("bad.txt"), "0\n9\n").unwrap();
    std::fs::write(folder.path().join("p.txt"), PUZZLE).unwrap();
    for (arguments, words) in [
        ("0", "from 1 to 100"),
        ("101 5", "from 1 to 100"),
        ("30 -1", "from 1 to 100"),
        ("30 fast", "from 1 to 100"),
        ("30 5 7", "unexpected argument '7'"),
        ("--scale nan", "from 0.25 to 8"),
        ("--game chess", "no game \"chess\"; use squares"),
        ("--mode hurry", "no mode \"hurry\"; use classic"),
        ("--game squares --mode classic --level 2", "cannot be played with --level"),
        ("--mode marathon --level 3", "tetris marathon cannot be played with --level"),
        ("--mode drops", "no mode \"drops\""),
        ("--replay missing.rec", "missing.rec: No such file"),
        ("--replay bad.rec", "bad.rec:3: squares classic has no action \"jump\""),
        ("--replay /dev/zero", "/dev/zero: larger than the limit"),
        ("--drops bad.txt", "bad.txt:2: found \"9\""),
        ("--record no/such/folder.rec", "no/such/folder.rec: No such file"),
        ("--record bad.txt", "bad.txt: it is not a record, so it will not be overwritten"),
        ("--board p.txt --record p.txt", "p.txt: it is also an input"),
        ("--replay bad.rec --record ./bad.rec", "./bad.rec: it is also an input"),
        ("bad.rec", "bad.rec:3: squares classic has no action \"jump\""),
        ("missing.rec", "missing.rec: there is no such file"),
        ("--record .", ".: Is a directory"),
    ] {
        assert_refused(
            Command::new(SQUARES).env_clear().current_dir(&folder).args(arguments.split(' ')),
            words,
        );
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("p.txt")).unwrap(), PUZZLE);
}

/// With no display to open, a file that was read whole gets as far as saying so.
#[test]
fn files_are_read_as_far_as_they_are_needed() {
    let folder = tempfile::tempdir().unwrap();
    for (flag, file, words) in [
        ("--board", PUZZLE.repeat(200_000).into_bytes(), "DISPLAY is not set"),
        ("--board", format!("{PUZZLE}11..\n....\n").into(), "DISPLAY is not set"),
        ("--board", format!("{PUZZLE}\0\0").into(), "DISPLAY is not set"),
        ("--board", format!("11{}", PUZZLE[2..].repeat(200_000)).into(), "file:1: 1 is twice"),
        ("--board", "words\n".repeat(200_000).into(), "file: larger than the limit"),
        ("--board", b"\x7fELF\0".into(), "file: this is a binary file"),
        ("--drops", "4\n0\u{a0}2\n".into(), "DISPLAY is not set"),
        ("--drops", b"4\n\x962\n".into(), "save the file as UTF-8"),
        ("--level", b"goal rows 2\nsquares 4\nOO\xb7\xb7OOOOOO\n".into(), "save the file as UTF-8"),
    ] {
        let path = folder.path().join("file");
        std::fs::write(&path, file).unwrap();
        assert_refused(Command::new(SQUARES).env_clear().arg(flag).arg(path), words);
    }
}

#[test]
fn a_display_that_cannot_be_opened_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert_refused(Command::new(SQUARES).env_clear(), "DISPLAY is not set");
    let absent = format!("{}/socket:0", folder.path().display());
    for display in ["nonsense", ":99999999", &absent] {
        assert_refused(Command::new(SQUARES).env_clear().env("DISPLAY", display), "DISPLAY");
    }
}

#[test]
fn a_server_that_wants_a_cookie_is_named() {
    // The server lets anyone in, this test too, until its file holds a cookie.
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cookies").display().to_string();
    let desktop = Desktop::with_screen("640x480x24", &["-auth", &file]);
    desktop.tool(
        "xauth",
        &["-f", &file, "add", &format!(":{}", desktop.number), ".", &"5a".repeat(16)],
    );
    assert_refused(&mut desktop.command(SQUARES), "check XAUTHORITY");
    Window::open(&desktop, desktop.command(SQUARES).env("XAUTHORITY", &file)).quit();
}

#[test]
fn a_file_with_no_flag_may_be_a_pipe() {
    for (file, text) in [("-", PUZZLE), ("/dev/stdin", "squares-replay 1\ngame snake\n")] {
        let run = finish(Command::new(SQUARES).env_clear().arg(file), text);
        assert!(run.err.contains("DISPLAY is not set"), "{run:?}");
    }
}
