//! The puzzles of a stream, in batches for the worker threads.

use std::io::{self, BufReader, IsTerminal};
use std::iter;
use std::path::{Path, PathBuf};

use squares_core::games::sudoku::{Format, Puzzle, ReadOptions, Reader, Shape, Symbols};
use squares_core::text::{TextError, quoted};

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
    /// line, table, grid, sheet, marks, list, solo, killer, hodoku, xml, link or fpuzzles [default: as the file shows]
    #[arg(long)]
    format: Option<Format>,
    /// The puzzles' side, such as 6, 9 or 16 [default: as the file shows]
    #[arg(long, value_name = "N", value_parser = side)]
    size: Option<usize>,
    /// How large puzzles spell their digits: 1-G, 0-F or A-P [default: as the file shows]
    #[arg(long, value_parser = symbols)]
    symbols: Option<Symbols>,
    /// A rule that every puzzle has, though the file does not say so
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
}

/// Regions and cages are no matter of a flag: the file has to give them.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Variant {
    /// Both diagonals have each digit once
    X,
}

fn side(text: &str) -> Result<usize, &'static str> {
    let shape = text.parse().ok().and_then(Shape::with_side);
    shape.map(Shape::side).ok_or("size must be a number of cells that a box can have, from 4 to 25")
}

fn symbols(text: &str) -> Result<Symbols, String> {
    match &*text.to_uppercase() {
        "1-G" => Ok(Symbols::FromOne),
        "0-F" => Ok(Symbols::FromZero),
        "A-P" => Ok(Symbols::Letters),
        _ => Err(format!("use 1-G, 0-F or A-P, not {}", quoted(text))),
    }
}

impl Input {
    pub fn source(&self) -> Source<'_> {
        Source(&self.file)
    }

    /// It never waits for input while it has a puzzle.
    pub fn batches(&self) -> Result<impl Iterator<Item = Batch> + Send + use<>, Failure> {
        self.read(false)
    }

    /// The same with the puzzles that cannot be solved, for a rule that we lack.
    pub fn batches_to_show(&self) -> Result<impl Iterator<Item = Batch> + use<>, Failure> {
        self.read(true)
    }

    fn read(
        &self,
        allows_unknown: bool,
    ) -> Result<impl Iterator<Item = Batch> + Send + use<>, Failure> {
        let options = ReadOptions {
            format: self.format,
            side: self.size,
            symbols: self.symbols,
            is_diagonal: self.variant == Some(Variant::X),
            allows_unknown,
            is_typed: self.file == Path::new("-") && io::stdin().is_terminal(),
        };
        let source = BufReader::with_capacity(BUFFER, self.source().open()?);
        Ok(Reader::new(source, options).flat_map(batches))
    }
}

fn batches(found: Batch) -> impl Iterator<Item = Batch> {
    let is_quick = |found: &Result<Puzzle, TextError>| {
        let shape = found.as_ref().map(|puzzle| puzzle.givens.shape());
        shape.is_ok_and(|shape| shape.side() <= 9 && !shape.is_killer() && !shape.has_clues())
    };
    let mut found = found.into_iter();
    iter::from_fn(move || {
        let quick = found.as_slice().iter().take(BATCH).take_while(|one| is_quick(one)).count();
        Some(Vec::from_iter(found.by_ref().take(quick.max(1)))).filter(|batch| !batch.is_empty())
    })
}
