//! Lines in, and what was found in them out.

use std::io::{BufReader, Read};

use super::form::Form;
use super::table::closed_up;
use super::words::{Line, clean, words};
use crate::text::{Lines, TextError};

const PIPE_SIZE: usize = 64 << 10;
const MAX_LINE_MIB: usize = 64;
const MAX_ROW: usize = 1 << 20;

/// Something in a drop file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// A column number.
    Drop {
        /// Its line, from 1.
        line: usize,
        /// The column, from 0 to 8.
        column: usize,
    },
    /// A note for the user on what was skipped.
    Note(TextError),
    /// The end of what has arrived. Whoever sends more may first wait for an answer.
    Pause,
}

pub struct DropLines<R, F> {
    lines: Lines<BufReader<R>>,
    drops: Vec<u8>,
    pub take: F,
}

impl<R: Read, E: From<TextError>, F: FnMut(Found) -> Result<(), E>> DropLines<R, F> {
    pub fn new(source: R, take: F) -> Self {
        let lines = Lines::new(BufReader::with_capacity(PIPE_SIZE, source), MAX_LINE_MIB);
        Self { lines, drops: Vec::new(), take }
    }

    /// Makes `line` the next that has a word in it, if there is one.
    pub fn advance(&mut self, line: &mut Line) -> Result<bool, E> {
        while let Some(raw) = self.next_raw()? {
            raw.clone_into(&mut line.raw);
            (*clean(raw)).clone_into(&mut line.text);
            line.number = self.lines.number;
            if words(&line.text).next().is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn next_raw(&mut self) -> Result<Option<&str>, E> {
        while self.lines.arrived().is_empty() && !self.lines.has_ended()? {
            (self.take)(Found::Pause)?;
            self.lines.wait();
        }
        Ok(self.lines.take())
    }

    /// Hands on the drops of a line, and then its note or its fault.
    pub fn play(&mut self, form: &mut Form, line: &Line) -> Result<(), E> {
        if let Form::Table(table) = form {
            let mut is_whole = table.row.start(&closed_up(&line.raw));
            while !is_whole {
                let more = self.next_raw()?.filter(|_| table.row.length < MAX_ROW);
                let more =
                    more.ok_or_else(|| line.fault("this row has an open quote or over 1 MiB"))?;
                is_whole = table.row.add(&closed_up(more));
            }
        }
        let parsed = form.read(line, &mut self.drops);
        let found = |column: u8| Found::Drop { line: line.number, column: column.into() };
        self.drops.drain(..).map(found).try_for_each(&mut self.take)?;
        let note = parsed.map_err(|cause| line.fault(cause))?;
        note.map_or(Ok(()), |note| (self.take)(Found::Note(TextError::at(line.number, note))))
    }

    /// Hands on the next lines while each is like `3` or `3.0`, as nearly all of a long file are.
    pub fn play_lone_digits(&mut self) -> Result<(), E> {
        let (all, mut line) = (self.lines.arrived().as_bytes(), self.lines.number);
        let mut rest = all;
        while let [digit @ b'0'..=b'8', b'\n', after @ ..]
        | [digit @ b'0'..=b'8', b'.', b'0', b'\n', after @ ..] = rest
        {
            (rest, line) = (after, line + 1);
            (self.take)(Found::Drop { line, column: usize::from(digit - b'0') })?;
        }
        self.lines.skip(line - self.lines.number, all.len() - rest.len());
        Ok(())
    }
}
