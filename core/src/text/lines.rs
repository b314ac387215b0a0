//! The lines of a text file as they arrive.

use std::io::BufRead;

use super::{Stream, TextError};

/// Whole lines, however a pipe cuts them.
pub(crate) struct Lines<R> {
    stream: Stream<R>,
    /// The most bytes in a line.
    limit: usize,
    /// What has arrived of a line that has not ended.
    rest: String,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R, limit: usize) -> Self {
        Self { stream: Stream::new(source), limit, rest: String::new() }
    }

    /// Reads once, hands over each line that this completes, and says whether more may come.
    pub fn read(&mut self, mut take: impl FnMut(&str)) -> Result<bool, TextError> {
        let known = self.rest.len();
        let more = self.stream.read_into(&mut self.rest);
        let complete = match more {
            Ok(false) => self.rest.len(),
            _ => self.rest[known..].rfind('\n').map_or(0, |at| known + at + 1),
        };
        let too_long = || format!("a line is longer than the limit of {} KiB", self.limit >> 10);
        for line in self.rest[..complete].lines() {
            if line.len() > self.limit {
                return Err(TextError::whole(too_long()));
            }
            take(line);
        }
        self.rest.drain(..complete);
        if self.rest.len() > self.limit { Err(TextError::whole(too_long())) } else { more }
    }
}
