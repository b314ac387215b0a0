//! Users' files as text, and messages about them.

use std::fmt;
use std::io::Read;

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
}

impl From<std::io::Error> for TextError {
    fn from(error: std::io::Error) -> Self {
        Self::whole(cause_of(&error))
    }
}

/// The system's words for an error, without its number.
pub fn cause_of(error: &std::io::Error) -> String {
    let mut words = error.to_string();
    words.truncate(words.find(" (os error").unwrap_or(words.len()));
    words
}

pub(crate) const NOT_TEXT: &str = "this is a binary file, not text";

/// Reads at most `limit` bytes of UTF-8, or UTF-16 with a BOM, as text whose lines end in `\n`.
pub fn read(source: impl Read, limit: usize) -> Result<String, TextError> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(TextError::whole(format!("larger than the limit of {} KiB", limit >> 10)));
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err(TextError::whole(NOT_TEXT));
    }
    // DOS editors close a file with Ctrl-Z.
    Ok(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n"))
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
        }
    }

    #[test]
    fn endless_and_binary_input_is_refused() {
        let endless = read(std::io::repeat(b'a'), 2048).unwrap_err();
        assert_eq!(endless.in_file("f"), "f: larger than the limit of 2 KiB");
        assert_eq!(read(&b"\x7fELF\0"[..], 99).unwrap_err().cause, NOT_TEXT);
    }

    #[test]
    fn messages_carry_no_control_codes() {
        assert_eq!(TextError::at(3, quoted("\x1b[2J")).in_file("a\nb"), r#"a\nb:3: "\u{1b}[2J""#);
    }
}
