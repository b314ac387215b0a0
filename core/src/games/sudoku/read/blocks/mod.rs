//! Cutting lines into blocks. A block is one line, unless that leaves something open.
//!
//! A line that cannot go on with an open block starts a new one, so a block that was cut short
//! does not swallow the puzzles after it.

pub mod syntax;
pub mod tidy;

use crate::text::Row;
use syntax::{SEPARATORS, Wait, unquoted};
use tidy::{tidy, without_comment};

/// What a format is asked about.
pub struct Block {
    /// The line on which it starts.
    pub line: usize,
    pub text: String,
    /// Its fields as a row of a spreadsheet; none if it has no separator.
    pub fields: Vec<String>,
    /// The text without its comment.
    pub code: String,
}

#[derive(Default)]
pub struct Blocks {
    /// The first line and the text of a block that has not ended.
    pub open: Option<(usize, String, Wait)>,
    rows: [Option<Row>; 3],
}

impl Blocks {
    /// Takes a line, and gives the blocks that it completes. One that `is_typed` was not wrapped.
    pub fn push(&mut self, number: usize, line: &str, is_typed: bool) -> [Option<Block>; 2] {
        let goes_on = self.open.as_ref().is_some_and(|(_, text, wait)| wait.accepts(text, line));
        let earlier = if goes_on { None } else { self.close() };
        let (first, text, wait) = if let Some((first, mut text, wait)) = self.open.take() {
            let wait = wait.add(&mut text, line);
            (first, text, wait)
        } else {
            let text = tidy(line);
            let wait = Wait::after(&text).filter(|wait| !is_typed || *wait != Wait::Cells);
            (number, text, wait)
        };
        self.open = Some((first, text, wait.unwrap_or(Wait::Cells)));
        [earlier, if wait.is_none() { self.close() } else { None }]
    }

    /// Gives the open block as it is.
    pub fn close(&mut self) -> Option<Block> {
        let (line, text, _) = self.open.take()?;
        let code = if text.contains('\n') { &text } else { without_comment(&text) };
        let is_plain = !code.contains('\n') && !code.starts_with(['[', '{']);
        let separator = SEPARATORS.iter().position(|c| is_plain && code.contains(*c));
        let fields = separator.map(|at| {
            let row = self.rows[at].get_or_insert_with(|| Row::new(SEPARATORS[at]));
            row.split(code).map(|field| unquoted(field).into()).collect()
        });
        Some(Block { line, fields: fields.unwrap_or_default(), code: code.into(), text })
    }
}
