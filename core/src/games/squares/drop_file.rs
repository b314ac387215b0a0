//! Reading drop files as people save them, in pieces of any size and in constant memory.

use super::LAST_COLUMN;
use crate::text::{NOT_TEXT, TextError, quoted};

/// Far longer than any column number; what is longer is judged by its start.
const MAX_FIELD: usize = 256;
const CTRL_Z: u8 = 0x1a;

/// Something in a drop file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// A column number, from 0 to 8.
    Drop {
        /// Its line, from 1.
        line: usize,
        /// The column.
        column: usize,
    },
    /// A first line that was skipped, as a note for the user.
    Title(TextError),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Place {
    /// Nothing but blank lines and comments so far.
    #[default]
    Start,
    /// The first field was this bad number, which a word after it would make a title: "2026 exam".
    AfterOddNumber(String),
    Body,
}

/// Finds the drops in the bytes of a drop file, which has no BOM and is not UTF-16 by now.
#[derive(Clone, Debug, Default)]
pub struct DropReader {
    lines_done: usize,
    place: Place,
    field: Vec<u8>,
    skipping_line: bool,
    after_cr: bool,
}

impl DropReader {
    /// Reads the next piece of the file, and calls `take` with what it completes.
    pub fn feed<E: From<TextError>>(
        &mut self,
        mut bytes: &[u8],
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        loop {
            // Nearly every line of a long file is one digit.
            if self.place == Place::Body && self.field.is_empty() && !self.skipping_line {
                while let [digit @ b'0'..=b'8', b'\n', rest @ ..] = bytes {
                    (self.lines_done, self.after_cr, bytes) = (self.lines_done + 1, false, rest);
                    take(Found::Drop { line: self.lines_done, column: usize::from(digit - b'0') })?;
                }
            }
            let Some((byte, rest)) = bytes.split_first() else { return Ok(()) };
            self.byte(*byte, take)?;
            bytes = rest;
        }
    }

    /// Reads the end of the file.
    pub fn finish<E: From<TextError>>(
        mut self,
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        self.end_line(take)
    }

    fn byte<E: From<TextError>>(
        &mut self,
        byte: u8,
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
        match byte {
            b'\n' if after_cr => {}
            b'\n' | b'\r' => self.end_line(take)?,
            0..=6 => return Err(TextError::whole(NOT_TEXT).into()),
            _ if self.skipping_line => {}
            b' ' | b'\t' | b',' | b';' | CTRL_Z => self.end_field(take)?,
            b'#' => {
                self.end_field(take)?;
                self.skipping_line = true;
            }
            _ if self.field.len() == MAX_FIELD => {
                // Not a column even if it is all zeros so far: the rest would read as another.
                let text = String::from_utf8_lossy(&std::mem::take(&mut self.field)).into_owned();
                self.not_a_column(&text, take)?;
            }
            _ => self.field.push(byte),
        }
        Ok(())
    }

    fn end_line<E: From<TextError>>(
        &mut self,
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        self.end_field(take)?;
        if let Place::AfterOddNumber(number) = &self.place {
            return Err(self.refuse(number).into());
        }
        self.lines_done += 1;
        self.skipping_line = false;
        Ok(())
    }

    fn end_field<E: From<TextError>>(
        &mut self,
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut field = std::mem::take(&mut self.field);
        let text = match str::from_utf8(&field) {
            Ok(text) => text.into(),
            Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(&field).0,
        };
        // No-break spaces part numbers too, and so does the BOM of a file joined to another.
        for word in text.split(|c: char| c.is_whitespace() || c == '\u{feff}') {
            let word = word.trim_matches(['"', '\'']);
            if word.is_empty() || self.skipping_line {
                continue;
            }
            match column(word) {
                Some(column) if !matches!(self.place, Place::AfterOddNumber(_)) => {
                    self.place = Place::Body;
                    take(Found::Drop { line: self.lines_done + 1, column })?;
                }
                _ => self.not_a_column(word, take)?,
            }
        }
        field.clear();
        self.field = field;
        Ok(())
    }

    fn not_a_column<E: From<TextError>>(
        &mut self,
        word: &str,
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        match (&self.place, is_number(word)) {
            (Place::Body, _) => return Err(self.refuse(word).into()),
            (Place::AfterOddNumber(number), true) => return Err(self.refuse(number).into()),
            (Place::Start, true) => self.place = Place::AfterOddNumber(word.into()),
            (_, false) => {
                (self.place, self.skipping_line) = (Place::Body, true);
                let note =
                    format!("skipped this line as a title: {} is not a number", quoted(word));
                take(Found::Title(TextError::at(self.lines_done + 1, note)))?;
            }
        }
        Ok(())
    }

    fn refuse(&self, word: &str) -> TextError {
        let cause = format!("found {}; a column is a whole number from 0 to 8", quoted(word));
        TextError::at(self.lines_done + 1, cause)
    }
}

/// `3`, `+3`, `03` or `3.0`, if that is a column.
fn column(word: &str) -> Option<usize> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let column = whole.parse().ok().filter(|column| *column <= LAST_COLUMN)?;
    fraction.bytes().all(|digit| digit == b'0').then_some(column)
}

/// Whether a word was meant as a number, however wrong a one.
fn is_number(word: &str) -> bool {
    let body = word.trim_start_matches(['+', '-', '\u{2212}', '.']);
    body.starts_with(|c: char| c.is_ascii_digit())
        && body.chars().all(|c| c.is_ascii_digit() || ".eE+-".contains(c))
}
