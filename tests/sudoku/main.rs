//! Sudoku end to end: the commands, and the game in a real window.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod extras;
mod rules;
mod table;

fn sample_path(name: &str) -> String {
    common::cli::fixture("samples/sudoku").join(name).to_str().unwrap().into()
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(sample_path(name)).unwrap()
}
