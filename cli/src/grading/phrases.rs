//! Small pieces of the sentences that every part writes.

use squares_core::text::printable;

/// `1 drop` or `2 drops`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// The start of a line of a student's text, safe to print.
pub fn clipped(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((cut, _)) => printable(&line[..cut]) + "...",
        None => printable(line),
    }
}
