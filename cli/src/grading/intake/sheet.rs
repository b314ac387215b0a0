//! A CSV file of which some cells can be replaced, and every other byte kept.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use csv_core::{ReadFieldResult, ReaderBuilder};
use squares_core::text::{TextError, decode, encode_like, has_bom};

use super::archive;
use crate::failure::Failure;
use crate::source::Source;

const MAX_BYTES: usize = 32 << 20;
/// How far down the header may be.
const MAX_TITLE_ROWS: usize = 10;
const MAX_TITLE_BYTES: usize = 256 << 10;

pub struct Sheet {
    original: Vec<u8>,
    /// The file with its BOM decoded. One that has none stays bytes, so that a name in a Windows
    /// code page is written back as it was.
    body: Vec<u8>,
    separator: u8,
    /// Empty lines are no rows.
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Row {
    /// Trimmed, and with no-break spaces as plain ones.
    pub cells: Vec<String>,
    /// Where each cell lies in the body, with its quotes.
    spans: Vec<Range<usize>>,
}

impl Row {
    /// The text of a cell, which is empty if the row or the sheet lacks that column.
    pub fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    /// The column that this heading has, in any case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell.eq_ignore_ascii_case(heading))
    }
}

impl Sheet {
    /// The sheet and the row of its header, which `is_header` knows by itself and by the next row.
    pub fn find(
        bytes: &[u8],
        is_header: impl Fn(&Row, Option<&Row>) -> bool,
    ) -> Result<Option<(Self, usize)>, TextError> {
        let found = b",;\t|".iter().find_map(|separator| {
            let rows = Self::new(&bytes[..bytes.len().min(MAX_TITLE_BYTES)], *separator).rows;
            let mut tops = 0..rows.len().min(MAX_TITLE_ROWS);
            let top = tops.find(|at| is_header(&rows[*at], rows.get(at + 1)))?;
            Some((Self::new(bytes, *separator), top))
        });
        found.map(|(sheet, top)| sheet.check(top).map(|()| (sheet, top))).transpose()
    }

    fn new(bytes: &[u8], separator: u8) -> Self {
        let body = if has_bom(bytes) { decode(bytes).into_bytes() } else { bytes.into() };
        let mut reader = ReaderBuilder::new().delimiter(separator).build();
        let (mut rows, mut row, mut field) = (Vec::new(), Row::default(), vec![0; body.len() + 1]);
        let (mut start, mut end, mut length) = (0, 0, 0);
        loop {
            let (result, read, written) = reader.read_field(&body[end..], &mut field[length..]);
            (end, length) = (end + read, length + written);
            let is_last = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::End => break,
            };
            // What was read includes the separator or line end after the cell, and empty lines before.
            let blank = body[start..end].iter().take_while(|byte| b"\r\n".contains(byte)).count();
            let first = if row.cells.is_empty() { start + blank } else { start };
            row.spans.push(first..(end - usize::from(read > 0)).max(first));
            row.cells.push(decode(&field[..length]).trim().replace('\u{a0}', " "));
            (start, length) = (end, 0);
            rows.extend(is_last.then(|| std::mem::take(&mut row)));
        }
        Self { original: bytes.into(), body, separator, rows }
    }

    /// A fault in a row, at the line where it starts.
    pub fn fault(&self, row: &Row, cause: impl Into<String>) -> TextError {
        let before = decode(&self.body[..row.spans[0].start]).replace("\r\n", "\n");
        TextError::at(before.matches(['\r', '\n']).count() + 1, cause)
    }

    /// Refuses what would put a mark into the wrong row or column, in the table under `top`.
    fn check(&self, top: usize) -> Result<(), TextError> {
        let is_unclosed = |span: &Range<usize>| {
            let cell = self.body[span.clone()].trim_ascii_end();
            let quotes = cell.iter().filter(|byte| **byte == b'"').count();
            let runs_on = !cell.ends_with(b"\"") && cell.iter().any(|byte| b"\r\n".contains(byte));
            cell.starts_with(b"\"") && (quotes % 2 == 1 || runs_on)
        };
        let width = self.rows[top].cells.len();
        for row in &self.rows[top..] {
            if row.spans.iter().any(is_unclosed) {
                return Err(self.fault(row, "a quote is never closed"));
            } else if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
                return Err(self.fault(row, "this row has more cells than the heading"));
            }
        }
        Ok(())
    }

    /// Whether text that is not ASCII can be put into it.
    pub fn is_unicode(&self) -> bool {
        str::from_utf8(&self.body).is_ok()
    }

    /// The file with new text, of one line and with no quotes, at some rows and columns.
    pub fn with(&self, cells: &BTreeMap<(usize, usize), String>) -> Vec<u8> {
        let (mut body, mut done) = (Vec::new(), 0);
        for (&(row, column), text) in cells {
            let spans = &self.rows[row].spans;
            let end = spans[spans.len() - 1].end;
            let span = spans.get(column).cloned().unwrap_or(end..end);
            // A spreadsheet may split words at other separators than this one.
            let is_quoted = self.body[span.clone()].starts_with(b"\"")
                || text.contains([self.separator.into(), ' ']);
            body.extend(&self.body[done..span.start]);
            let before = cells.range((row, 0)..(row, column)).map(|((_, column), _)| column + 1);
            body.extend((before.fold(spans.len(), usize::max)..=column).map(|_| self.separator));
            body.extend(if is_quoted { format!("\"{text}\"") } else { text.clone() }.bytes());
            done = span.end;
        }
        body.extend(&self.body[done..]);
        if has_bom(&self.original) { encode_like(&self.original, &decode(&body)) } else { body }
    }
}

pub fn bytes_of(path: &Path) -> Result<Vec<u8>, Failure> {
    let source = Source(path);
    archive::bytes(Ok(source.open()?), MAX_BYTES).map_err(|error| source.failure(error))
}

/// A mark or a maximum, with a point or a comma, and any unit after it: `12,5` or `20 pts`.
pub fn number(cell: &str) -> Option<f64> {
    let digits =
        cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '.' || c.is_whitespace());
    // That is a thousand to some, and one to others.
    let is_unclear = digits.split_once(',').is_some_and(|(_, decimals)| decimals.len() == 3);
    digits.replace(',', ".").parse().ok().filter(|_| !is_unclear)
}
