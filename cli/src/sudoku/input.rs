//! The puzzles of a stream, in batches for the worker threads.

use std::collections::VecDeque;
use std::io::{BufReader, Read};
use std::path::PathBuf;

use squares_core::games::sudoku::{Format, Puzzle, ReadOptions, Reader, Shape, Symbols};
use squares_core::text::{Stream, TextError};

use crate::failure::Failure;
use crate::source::Source;

pub type Batch = Vec<Result<Puzzle, TextError>>;

/// So many quick puzzles are worth handing to a thread. Any other is by itself.
const BATCH: usize = 128;
const BUFFER: usize = 1 << 16;

/// A file of puzzles, and how to read it.
#[derive(clap::Args)]
pub struct Input {
    /// A file of puzzles; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// line, table, grid, sheet, marks, list, solo, hodoku, xml or link [default: as the file shows]
    #[arg(long)]
    format: Option<Format>,
    /// The puzzles' side, such as 6, 9 or 16 [default: as the file shows]
    #[arg(long, value_name = "N", value_parser = side)]
    size: Option<usize>,
    /// How large puzzles spell their digits: 1-G, 0-F or A-P [default: as the file shows]
    #[arg(long)]
    symbols: Option<Symbols>,
}

fn side(text: &str) -> Result<usize, &'static str> {
    let shape = text.parse().ok().and_then(Shape::with_side);
    shape.map(Shape::side).ok_or("size must be a number of cells that a box can have, from 4 to 25")
}

impl Input {
    pub fn source(&self) -> Source<'_> {
        Source(&self.file)
    }

    pub fn batches(&self) -> Result<Batches, Failure> {
        Ok(Batches {
            input: Stream::new(BufReader::with_capacity(BUFFER, self.source().open()?)),
            reader: Some(Reader::new(ReadOptions::new(self.format, self.size, self.symbols))),
            text: String::new(),
            found: VecDeque::new(),
        })
    }
}

/// Never waits for input while it has a puzzle, so that a typed one is answered at once.
pub struct Batches {
    input: Stream<BufReader<Box<dyn Read + Send>>>,
    /// Until the input ends.
    reader: Option<Reader>,
    /// What has arrived of a line that has not ended.
    text: String,
    found: VecDeque<Result<Puzzle, TextError>>,
}

impl Batches {
    /// Reads what has arrived, and says whether more may come.
    fn read(&mut self, reader: &mut Reader) -> Result<bool, TextError> {
        let more = self.input.read_into(&mut self.text)?;
        let whole_lines = self.text.rfind('\n').map_or(0, |at| at + 1);
        let complete = if more { whole_lines } else { self.text.len() };
        self.text[..complete].lines().for_each(|line| reader.push(line));
        self.text.drain(..complete);
        // Whoever has sent only a little, up to a line's end, may be waiting for the answer.
        if self.text.is_empty() && complete < BUFFER / 4 {
            reader.pause();
        }
        self.found.extend(reader.take());
        if self.text.len() > Reader::MAX_LINE {
            let limit = Reader::MAX_LINE >> 10;
            return Err(TextError::whole(format!(
                "a line is longer than the limit of {limit} KiB"
            )));
        }
        Ok(more)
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
                Err(error) => {
                    reader.pause();
                    self.found.extend(reader.take().chain([Err(error)]));
                }
            }
        }
        let is_quick =
            |entry: &Puzzle| entry.givens.shape().side() <= 9 && !entry.givens.shape().is_killer();
        let quick =
            self.found.iter().take(BATCH).take_while(|found| found.as_ref().is_ok_and(is_quick));
        let count = quick.count().max(1);
        Some(self.found.drain(..count).collect())
    }
}
