//! The real `squares` under Xvfb: the shell, the store, and the servers that people have.

#[path = "../common/mod.rs"]
mod common;
mod play;

const GROUND: u32 = 0x141824;
const PANEL: u32 = 0x1e2436;
const WELL: u32 = 0x0d1019;
const ACCENT: u32 = 0xffb547;

/// Clicks the middle of a column of the classic Squares well.
fn click_column(window: &common::window::Window, column: i16) {
    window.click(269 + 38 * column, 300);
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
