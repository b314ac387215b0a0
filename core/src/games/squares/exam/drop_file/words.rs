//! The words of a line, and the numbers that they spell.

use std::borrow::Cow;

use crate::games::squares::rules::LAST_COLUMN;
use crate::text::{CELL_ERRORS, TextError, quoted};

/// What a parser says of a line: perhaps a note, or why it is refused.
pub type Parsed = Result<Option<&'static str>, String>;
pub const NO_COLUMN: &str = "skipped this row, which has no column";

#[derive(Clone, Default)]
pub struct Line {
    pub number: usize,
    pub raw: String,
    /// As [`clean`] leaves it.
    pub text: String,
}

impl Line {
    /// Whether it has several numbers, or one and an empty field.
    pub fn has_fields(&self) -> bool {
        words(&self.text).nth(1).is_some() || self.raw.ends_with([',', ';', '\t'])
    }

    pub fn fault(&self, cause: impl Into<String>) -> TextError {
        TextError::at(self.number, cause).in_line(&self.raw)
    }
}

/// A line without its comment or Markdown fence, and with ASCII for the signs that look like it.
pub fn clean(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t') && !b"#`".contains(&byte)) {
        return line.trim_ascii().into();
    }
    let line: String = line.chars().map(to_ascii).collect();
    let is_error = |at: usize| CELL_ERRORS.iter().any(|error| line[at..].starts_with(error));
    let is_comment = |at: &usize| !is_error(*at) && line[..*at].matches('"').count() % 2 != 1;
    let text = line[..line.find('#').filter(is_comment).unwrap_or(line.len())].trim();
    let is_fence = text.starts_with("```") && !text.contains(char::is_numeric);
    if is_fence { "".into() } else { text.to_owned().into() }
}

fn to_ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        '、' => ',',
        // What cannot be seen, such as the BOM of a file joined to another, and curly quotes.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if (c.is_whitespace() && c != '\t') || ('‘'..='„').contains(&c) || c == '\x1a' => ' ',
        _ => c,
    }
}

/// What stands between separators. Quotes hold a comma, as in the decimal `"1,5"`, but no space.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut in_quotes = false;
    let is_separator = move |c| {
        in_quotes = (in_quotes != (c == '"')) && c != ' ';
        !in_quotes && matches!(c, ' ' | '\t' | ',' | ';')
    };
    text.split(is_separator).filter(|word| !unquoted(word).is_empty())
}

fn unquoted(word: &str) -> &str {
    word.trim_matches(['"', '\'', ' '])
}

/// A word or a field as names are compared.
pub fn name(word: &str) -> String {
    unquoted(&clean(word)).to_lowercase()
}

pub fn is_column_name(word: &str) -> bool {
    matches!(name(word).as_str(), "column" | "col")
}

/// Whether a word is one that people call the drops by.
pub fn names_drops(word: &str) -> bool {
    ["drop", "column", "col", "move"].contains(&name(word).trim_end_matches('s'))
}

/// A line without what a program prints round its drops, as in `{"drops": [4, 2, 6]}`.
pub fn body(text: &str) -> &str {
    let text = text.trim_start_matches([' ', '{']).trim_end_matches([',', ';', '}', ' ']);
    let is_several = |rest: &str| rest.contains('[') || words(rest).nth(1).is_some();
    // "drops: 4" may as well say how many follow.
    let named = text.split_once([':', '=']).filter(|it| names_drops(it.0) && is_several(it.1));
    let text = named.map_or(text, |(_, rest)| rest.trim_start());
    let text = text.strip_prefix('[').unwrap_or(text);
    text.strip_suffix(']').unwrap_or(text)
}

/// A whole number: `3`, `+3`, `03`, `3.`, `3.0`, or `3.00e+00` as NumPy saves it.
pub fn number(word: &str) -> Option<u64> {
    let word = unquoted(word);
    let word = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    word.trim_end_matches('0').strip_suffix('.').unwrap_or(word).parse().ok()
}

pub fn column(word: &str) -> Option<u8> {
    number(word).filter(|number| *number <= LAST_COLUMN as u64).map(|number| number as u8)
}

pub fn is_column(word: &str) -> bool {
    column(word).is_some()
}

/// Adds the columns that the words stand for, up to the first that is none.
pub fn add_columns<'a>(words: impl IntoIterator<Item = &'a str>, drops: &mut Vec<u8>) -> Parsed {
    for word in words {
        drops.push(column(word).ok_or_else(|| no_column(word))?);
    }
    Ok(None)
}

pub fn no_column(word: &str) -> String {
    format!("found {}; a column is a whole number from 0 to 8", quoted(unquoted(word)))
}
