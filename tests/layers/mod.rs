//! The rules of ARCHITECTURE.md on what may import what, and on where files go.

mod checks;
mod sources;

use checks::Layers;
use sources::Sources;

/// Checks a crate by each folder's table of layers; the table of `src` itself is named "".
/// A family is a folder of files of one kind, which may be any number.
#[track_caller]
fn check(folder: &str, tables: &[(&str, Layers)], families: &[&str]) {
    let sources = Sources::of_crate(folder);
    let layers =
        tables.iter().flat_map(|(part, rows)| checks::against_layers(&sources, part, rows));
    let faults: Vec<_> = layers
        .chain(checks::rings(&sources))
        .chain(checks::crowded_folders(&sources, families))
        .collect();
    assert!(faults.is_empty(), "in {folder}/src:\n{}", faults.join("\n"));
}

#[test]
fn the_window_keeps_to_its_layers() {
    // The games are beside the shell and not below it: lib.rs hands them over.
    let top: Layers = &[
        &["event_loop"],
        &["shell", "games"],
        &["launch"],
        &["widgets", "store"],
        &["link", "view", "x11"],
        &["paint", "sound"],
        &["input", "platform"],
    ];
    let games: Layers = &[&["snake", "squares", "sudoku", "tetris"], &["flags", "wells"]];
    check("x11-frontend", &[("", top), ("games", games)], &[]);
}

#[test]
fn core_keeps_to_its_layers() {
    let top: Layers = &[
        &["room"],
        &["record", "files"],
        &["games"],
        &["engine"],
        &["seats", "blocks"],
        &["basics"],
        &["text", "platform"],
    ];
    let games: Layers = &[&["snake", "squares", "sudoku", "tetris"]];
    let families = ["games/sudoku/logic/find", "games/sudoku/read/formats"];
    check("core", &[("", top), ("games", games)], &families);
}

#[test]
fn the_commands_keep_to_their_layers() {
    let top: Layers = &[
        &["commands", "grading", "sudoku"],
        &["external_bot", "pool", "progress", "source"],
        &["failure", "platform"],
    ];
    let grading: Layers = &[
        &["check", "grade"],
        &["rerun"],
        &["reports"],
        &["intake", "rubric"],
        &["tasks"],
        &["running"],
        &["phrases", "needs_wsl"],
    ];
    check("cli", &[("", top), ("grading", grading)], &[]);
}

/// The commands are left out, since `grade` is for Unix alone.
#[test]
fn only_platform_knows_the_system() {
    for folder in ["core", "x11-frontend"] {
        assert_eq!(checks::system_calls(&Sources::of_crate(folder)), [""; 0], "in {folder}");
    }
}
