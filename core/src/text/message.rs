//! Messages about users' files.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::{fmt, io};

/// What an undecodable byte is read as.
const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

pub(crate) const NOT_TEXT: &str = "this is a binary file, not text";

/// A fault in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct TextError {
    /// Where, counted from 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl TextError {
    /// A fault in one line.
    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// A fault of the whole file.
    pub fn whole(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// The message as `FILE:LINE: cause`.
    pub fn in_file(&self, file: impl fmt::Display) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{file}{line}: {}", self.cause))
    }

    /// Says how to save the file, if the faulty line of `text` has an undecodable byte.
    pub fn in_text(self, text: &str) -> Self {
        let line = self.line.and_then(|line| text.lines().nth(line.saturating_sub(1)));
        self.in_line(line.unwrap_or_default())
    }

    /// As [`in_text`](Self::in_text), for a reader that has only the faulty line.
    pub(crate) fn in_line(mut self, text: &str) -> Self {
        if let Some(line) = self.line.filter(|_| text.contains(UNDECODABLE)) {
            self.cause +=
                &format!("; line {line} has a byte that is not UTF-8: save the file as UTF-8");
        }
        self
    }
}

impl From<io::Error> for TextError {
    fn from(error: io::Error) -> Self {
        Self::whole(cause_of(&error))
    }
}

/// The system's words for an error, without its number.
pub fn cause_of(error: &io::Error) -> String {
    let mut words = error.to_string();
    words.truncate(words.find(" (os error").unwrap_or(words.len()));
    words
}

/// A user's text made safe for a terminal: control and direction codes are spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A user's text for a message: printable, in quotes, and cut if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// Reads the number called `name`, or says what it has to be.
pub(crate) fn number_in<T>(name: &str, text: &str, range: &RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + fmt::Display,
{
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        format!("{name} must be a whole number from {least} to {most}, not {}", quoted(text))
    })
}
