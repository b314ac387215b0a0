//! The real `squares` under Xvfb: the games, the shell, and the servers that people have.

mod clipboard;
mod failures;
mod full_screen;
mod keyboards;
mod links;
mod play;
mod refusals;
mod rooms;
mod saves;
mod servers;
mod slow;
mod snake;
mod sound;
mod sudoku;
mod tetris;

use crate::common;

const GROUND: u32 = 0x141824;
const PANEL: u32 = 0x1e2436;
const WELL: u32 = 0x0d1019;
const ACCENT: u32 = 0xffb547;

/// Clicks the middle of a column of the classic Squares well.
fn click_column(window: &common::window::Window, column: i16) {
    window.click(278 + 36 * column, 300);
}

/// Starts classic Squares and waits until its well is there to be clicked.
fn start(window: &common::window::Window) {
    window.keys("Return");
    window.wait_for_title("Squares - Playing");
    window.wait_for_picture("the well", |picture| picture.count(WELL) > 100_000);
}

/// Lays 0 2 4 6 8, which clears two rows for 400 points.
fn score_400(window: &common::window::Window) {
    (0..5).for_each(|square| click_column(window, 2 * square));
    window.wait_for_title("Squares - Playing - Score 400");
}

/// The actions of a record, without their times.
fn actions(record: &str) -> Vec<&str> {
    let timed = record.lines().filter(|line| line.starts_with(char::is_numeric));
    timed.map(|line| line.split_once(' ').unwrap().1).filter(|action| *action != "end").collect()
}

/// The records in a folder of the store, by name.
fn stored(desktop: &common::desktop::Desktop, folder: &str) -> Vec<std::path::PathBuf> {
    let entries = std::fs::read_dir(desktop.home().join(".local/share/squares").join(folder));
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut records: Vec<_> =
        paths.filter(|path| path.extension() == Some("rec".as_ref())).collect();
    records.sort();
    records
}

/// What a stored record replays to.
fn replayed(path: &std::path::Path) -> serde_json::Value {
    common::cli::replay_json(&std::fs::read_to_string(path).unwrap())
}
