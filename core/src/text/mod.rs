//! Users' files as text, and messages about them.

mod decoder;
mod fields;
mod lines;
mod stream;

use std::fmt;
use std::io::{self, BufReader, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use decoder::{Decoder, decode, encode_like, has_bom};
pub(crate) use fields::Splitter;
pub(crate) use lines::Lines;
pub use stream::Stream;

/// What an undecodable byte is read as.
pub(crate) const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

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
    pub(crate) fn in_line(self, text: &str) -> Self {
        match self.line.filter(|_| text.contains(UNDECODABLE)) {
            Some(line) => self.with_undecodable_line(line),
            None => self,
        }
    }

    /// Adds that `line` has an undecodable byte, and the way out.
    pub(crate) fn with_undecodable_line(mut self, line: usize) -> Self {
        self.cause +=
            &format!("; line {line} has a byte that is not UTF-8: save the file as UTF-8");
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

pub(crate) const NOT_TEXT: &str = "this is a binary file, not text";

/// Reads at most `limit` bytes of UTF-8, or UTF-16 with a BOM, as text whose lines end in `\n`.
pub fn read(source: impl Read, limit: usize) -> Result<String, TextError> {
    let mut text = String::new();
    read_into(&mut text, source, limit).map(|()| text)
}

/// As [`read`], for a file of which only the start is wanted: `parse` gets the text up to the limit
/// or the first binary byte. Those are a fault only if it finds nothing before them.
pub fn parse_start<T>(
    source: impl Read,
    limit: usize,
    parse: impl FnOnce(String) -> Result<T, TextError>,
) -> Result<T, TextError> {
    let mut text = String::new();
    let cut_short = read_into(&mut text, source, limit).err();
    parse(text).map_err(|error| cut_short.filter(|_| error.line.is_none()).unwrap_or(error))
}

fn read_into(text: &mut String, source: impl Read, limit: usize) -> Result<(), TextError> {
    let mut source = source.take((limit as u64).saturating_add(1));
    let mut stream = Stream::new(BufReader::new(&mut source));
    let read = std::iter::repeat_with(|| stream.read_into(text)).find(|more| *more != Ok(true));
    // Too large a file is refused as that, even if it is binary too.
    io::copy(&mut source, &mut io::sink())?;
    if source.limit() == 0 {
        return Err(TextError::whole(format!("larger than the limit of {} KiB", limit >> 10)));
    }
    read.transpose().map(drop)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_forms_read_alike() {
        let forms: [&[u8]; 5] = [
            b"a\nb\n",
            b"a\r\nb\r\n\x1a",
            b"\xef\xbb\xbfa\rb\r",
            b"\xff\xfea\0\n\0b\0\n\0",
            b"\xfe\xff\0a\0\n\0b\0\n",
        ];
        for form in forms {
            assert_eq!(read(form, 99).unwrap(), "a\nb\n");
            let (mut text, mut stream) =
                (String::new(), Stream::new(BufReader::with_capacity(1, form)));
            while stream.read_into(&mut text).unwrap() {}
            assert_eq!(text, "a\nb\n", "a byte at a time");
        }
    }

    #[test]
    fn a_fault_in_a_line_with_an_undecodable_byte_names_the_encoding() {
        let text = read(&b"tea\ncaf\xe9"[..], 99).unwrap();
        let said = |line| TextError::at(line, "no drink").in_text(&text).in_file("f");
        assert_eq!(said(1), "f:1: no drink");
        let advice = "line 2 has a byte that is not UTF-8: save the file as UTF-8";
        assert_eq!(said(2), format!("f:2: no drink; {advice}"));
    }

    #[test]
    fn the_start_of_a_file_is_read_whatever_follows() {
        let first = |text: String| {
            text.split_once('\n').map(|(line, _)| line.to_string()).ok_or(TextError::whole("none"))
        };
        assert_eq!(parse_start(b"a\n".chain(io::repeat(b'b')), 2048, first).unwrap(), "a");
        assert_eq!(parse_start(&b"a\n\0"[..], 2048, first).unwrap(), "a");
        assert_eq!(parse_start(&b"a\0\n"[..], 2048, first).unwrap_err().cause, NOT_TEXT);
        assert_eq!(parse_start(&b"a"[..], 2048, first).unwrap_err().cause, "none");
    }

    #[test]
    fn endless_and_binary_input_is_refused() {
        let endless = read(io::repeat(b'a'), 2048).unwrap_err();
        assert_eq!(endless.in_file("f"), "f: larger than the limit of 2 KiB");
        assert_eq!(read(&b"\x7fELF\0"[..], 99).unwrap_err().cause, NOT_TEXT);
    }

    #[test]
    fn messages_carry_no_control_codes() {
        assert_eq!(TextError::at(3, quoted("\x1b[2J")).in_file("a\nb"), r#"a\nb:3: "\u{1b}[2J""#);
    }
}
