//! The puzzles of a stream, in batches for the worker threads.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use squares_core::games::sudoku::{Puzzle, Reader, Size};
use squares_core::text::TextError;

pub type Batch = Vec<Result<Puzzle, TextError>>;

/// So many small puzzles are worth handing to a thread. A large one is by itself.
const BATCH: usize = 128;

/// Never waits for input while it has a puzzle, so that a typed one is answered at once.
pub struct Batches {
    input: BufReader<Box<dyn Read + Send>>,
    /// Until the input ends.
    reader: Option<Reader>,
    line: Vec<u8>,
    after_return: bool,
    found: VecDeque<Result<Puzzle, TextError>>,
}

impl Batches {
    pub fn new(input: Box<dyn Read + Send>, reader: Reader) -> Self {
        let (input, reader) = (BufReader::with_capacity(1 << 16, input), Some(reader));
        Self { input, reader, line: Vec::new(), after_return: false, found: VecDeque::new() }
    }

    /// Reads what has arrived, and says whether more may come. Lines end in LF, CR or both.
    fn read(&mut self, reader: &mut Reader) -> Result<bool, TextError> {
        let bytes = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            bytes => bytes?,
        };
        if bytes.contains(&0) {
            return Err(TextError::whole("this is a binary file, not text"));
        }
        let length = bytes.len();
        self.line.extend(bytes.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(bytes));
        self.after_return = bytes.ends_with(b"\r");
        self.input.consume(length);
        let last_end = self.line.iter().rposition(|byte| b"\r\n".contains(byte));
        let complete = if length == 0 { self.line.len() } else { last_end.map_or(0, |at| at + 1) };
        let lines = &self.line[..complete];
        // The strict check is several times as fast as the lossy one.
        let mut text =
            str::from_utf8(lines).map_or_else(|_| String::from_utf8_lossy(lines), Into::into);
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        // DOS editors close a file with Ctrl-Z.
        text.trim_end_matches('\x1a').lines().for_each(|line| self.found.extend(reader.push(line)));
        self.line.drain(..complete);
        if self.line.len() > Reader::MAX_LINE {
            let limit = Reader::MAX_LINE >> 10;
            return Err(TextError::whole(format!(
                "a line is longer than the limit of {limit} KiB"
            )));
        }
        Ok(length > 0)
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        while self.found.is_empty() {
            let mut reader = self.reader.take()?;
            match self.read(&mut reader) {
                Ok(true) => self.reader = Some(reader),
                Ok(false) => self.found.extend(reader.finish()),
                Err(error) => self.found.push_back(Err(error)),
            }
        }
        let is_small = |puzzle: &Puzzle| matches!(puzzle.grid.size(), Size::Four | Size::Nine);
        let small =
            self.found.iter().take(BATCH).take_while(|found| found.as_ref().is_ok_and(is_small));
        let count = small.count().max(1);
        Some(self.found.drain(..count).collect())
    }
}
