//! Small pieces of the sentences that every part writes.

pub use squares_core::text::counted;
use squares_core::text::printable;

/// The width of a paragraph.
const WIDTH: usize = 78;

/// The start of a line of a student's text, safe to print.
pub fn clipped(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((cut, _)) => printable(&line[..cut]) + "...",
        None => printable(line),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A paragraph in whole lines.
pub fn wrapped(text: &str, indent: &str) -> String {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// Text as the content of an HTML element.
#[cfg(unix)]
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
