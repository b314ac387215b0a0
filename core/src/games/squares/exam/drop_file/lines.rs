//! Lines in, and what was found in them out.

use std::io::{BufReader, Read};

use super::form::Form;
use super::words::{Line, clean, words};
use crate::text::{Stream, TextError};

const PIPE_SIZE: usize = 64 << 10;
/// A line is held whole, so an endless one has to be refused.
const MAX_LINE: usize = 64 << 20;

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

pub struct Lines<R, F> {
    stream: Stream<BufReader<R>>,
    /// Whether more may come, or the fault that stands after `text`.
    more: Result<bool, TextError>,
    text: String,
    /// How many bytes of `text`, and how many lines of the file, have been handed out.
    taken: usize,
    count: usize,
    drops: Vec<u8>,
    pub take: F,
}

impl<R: Read, E: From<TextError>, F: FnMut(Found) -> Result<(), E>> Lines<R, F> {
    pub fn new(source: R, take: F) -> Self {
        let stream = Stream::new(BufReader::with_capacity(PIPE_SIZE, source));
        Self { stream, more: Ok(true), text: "".into(), taken: 0, count: 0, drops: vec![], take }
    }

    /// Makes `line` the next that has a word in it, if there is one.
    pub fn advance(&mut self, line: &mut Line) -> Result<bool, E> {
        while let Some(raw) = self.next_raw()? {
            raw.clone_into(&mut line.raw);
            (*clean(raw)).clone_into(&mut line.text);
            line.number = self.count;
            if words(&line.text).next().is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn next_raw(&mut self) -> Result<Option<&str>, E> {
        let mut searched = self.taken;
        loop {
            let end = self.text.bytes().skip(searched).position(|byte| byte == b'\n');
            let length = end.map_or(self.text.len(), |end| searched + end) - self.taken;
            if length > MAX_LINE {
                return Err(TextError::at(self.count + 1, "a line can have at most 64 MiB").into());
            }
            if end.is_some() || (length > 0 && self.more == Ok(false)) {
                let line = &self.text[self.taken..][..length];
                self.taken += length + usize::from(end.is_some());
                self.count += 1;
                return Ok(Some(line));
            }
            if !self.more.clone()? {
                return Ok(None);
            }
            (self.take)(Found::Pause)?;
            self.text.drain(..self.taken);
            (self.taken, searched) = (0, length);
            self.more = self.stream.read_into(&mut self.text);
        }
    }

    /// Hands on the drops of a line, and then its note or its fault.
    pub fn play(&mut self, form: &mut Form, line: &Line) -> Result<(), E> {
        if let Form::Table(table) = form {
            let mut is_whole = table.row.add_line(&line.raw);
            while is_whole == Some(false) {
                is_whole = self.next_raw()?.and_then(|more| table.row.add_line(more));
            }
            is_whole.ok_or_else(|| line.fault("this row has an open quote or over 1 MiB"))?;
        }
        let parsed = form.read(line, &mut self.drops);
        let found = |column: u8| Found::Drop { line: line.number, column: column.into() };
        self.drops.drain(..).map(found).try_for_each(&mut self.take)?;
        let note = parsed.map_err(|cause| line.fault(cause))?;
        note.map_or(Ok(()), |note| (self.take)(Found::Note(TextError::at(line.number, note))))
    }

    /// Hands on the next lines while each is like `3` or `3.0`, as nearly all of a long file are.
    pub fn play_lone_digits(&mut self) -> Result<(), E> {
        let mut rest = &self.text.as_bytes()[self.taken..];
        while let [digit @ b'0'..=b'8', b'\n', after @ ..]
        | [digit @ b'0'..=b'8', b'.', b'0', b'\n', after @ ..] = rest
        {
            (rest, self.count) = (after, self.count + 1);
            (self.take)(Found::Drop { line: self.count, column: usize::from(digit - b'0') })?;
        }
        self.taken = self.text.len() - rest.len();
        Ok(())
    }
}
