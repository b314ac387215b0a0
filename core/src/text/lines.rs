//! The lines of a text file as they arrive.

use std::io::BufRead;

use super::{Stream, TextError};

/// Whole lines, however a pipe cuts them.
pub(crate) struct Lines<R> {
    stream: Stream<R>,
    /// Whether more may come, or the fault that stands after `text`.
    more: Result<bool, TextError>,
    /// The most MiB in a line. A line is held whole, so an endless one has to be refused.
    limit: usize,
    text: String,
    /// How many bytes of `text` have been handed out, and how many end in a whole line.
    taken: usize,
    whole: usize,
    /// The number of the latest line that was handed out, from 1.
    pub number: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R, limit: usize) -> Self {
        let (stream, text) = (Stream::new(source), String::new());
        Self { stream, more: Ok(true), limit, text, taken: 0, whole: 0, number: 0 }
    }

    /// Whether the file has been read to its end, or else the fault that ended it.
    pub fn has_ended(&self) -> Result<bool, TextError> {
        self.more.clone().map(|more| !more)
    }

    /// Reads once, when every line that had arrived has been taken.
    pub fn wait(&mut self) {
        self.text.drain(..self.taken);
        let known = self.text.len();
        self.more = self.stream.read_into(&mut self.text);
        let first_end = self.text.get(known..).and_then(|new| new.find('\n')).map(|at| known + at);
        (self.taken, self.whole) = (0, 0);
        // One read brings far less than the limit, so only the first line can be too long.
        if first_end.unwrap_or(self.text.len()) > self.limit << 20 {
            let cause = format!("a line can have at most {} MiB", self.limit);
            self.more = Err(TextError::at(self.number + 1, cause));
        } else if self.more == Ok(false) {
            self.whole = self.text.len();
        } else if first_end.is_some() {
            self.whole = self.text.rfind('\n').map_or(0, |at| at + 1);
        }
    }

    /// The whole lines that have arrived and are yet to be taken, with their ends.
    pub fn arrived(&self) -> &str {
        &self.text[self.taken..self.whole]
    }

    /// Passes over the first `lines` that have arrived, which have so many `bytes`.
    pub fn skip(&mut self, lines: usize, bytes: usize) {
        (self.number, self.taken) = (self.number + lines, self.taken + bytes);
    }

    /// The next line that has arrived.
    pub fn take(&mut self) -> Option<&str> {
        let (start, length) = (self.taken, self.arrived().split_inclusive('\n').next()?.len());
        self.skip(1, length);
        Some(self.text[start..self.taken].trim_end_matches('\n'))
    }
}
