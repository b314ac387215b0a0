//! The reader of puzzle files.

mod forms;
mod kinds;
mod lines;
mod misreads;
mod properties;
mod surroundings;
mod variants;

use squares_core::games::sudoku::{Puzzle, ReadOptions, Reader};
use squares_core::text::TextError;

use super::sample;

fn scan(text: &str, options: ReadOptions) -> Vec<Result<Puzzle, TextError>> {
    Reader::new(text.as_bytes(), options).flatten().collect()
}

/// Each puzzle as its line or its ID, and each fault as its message.
fn read_with(options: ReadOptions, text: &str) -> Vec<String> {
    let line = |puzzle: Puzzle| match puzzle.givens.shape() {
        shape if shape.is_diagonal() || shape.is_jigsaw() || shape.is_killer() => {
            puzzle.givens.id()
        }
        _ => puzzle.givens.digit_line(),
    };
    scan(text, options)
        .into_iter()
        .map(|found| found.map_or_else(|e| e.to_string(), line))
        .collect()
}

fn read(text: &str) -> Vec<String> {
    read_with(ReadOptions::default(), text)
}

/// The same with `invalid` for each puzzle's fault.
fn answers(text: &str) -> Vec<String> {
    let answer = |found: String| if found.starts_with("line ") { "invalid".into() } else { found };
    read(text).into_iter().map(answer).collect()
}

fn in_format(name: &str) -> ReadOptions {
    ReadOptions { format: Some(name.parse().unwrap()), ..ReadOptions::default() }
}

fn of_side(side: Option<usize>) -> ReadOptions {
    ReadOptions { side, ..ReadOptions::default() }
}

fn nine() -> String {
    sample("forms/nine-line.txt").trim().into()
}

/// The solution of [`nine`].
fn solved() -> String {
    sample("forms/nine.expected").trim().into()
}

fn in_rows(line: &str, separator: &str) -> String {
    let cells = Vec::from_iter(line.chars().map(String::from));
    cells.chunks(cells.len().isqrt()).map(|row| row.join(separator) + "\n").collect()
}
