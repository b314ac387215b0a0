//! Taking each line of a file through the reader's steps.

use std::io::BufRead;

use super::blocks::{Block, Blocks};
use super::draft::{self, Puzzle};
use super::grids::Grids;
use super::item::Item;
use super::lost::Neighbours;
use super::{Format, ReadOptions, formats};
use crate::games::sudoku::model::{Board, Geometry};
use crate::text::{Lines, TextError};

/// The most bytes in a line.
const MAX_LINE: usize = 1 << 20;

/// The puzzles of a file, with a fault in the place of each that cannot be read.
///
/// Each item is all that the input so far has completed, so no puzzle waits for the next. A fault
/// with no line is the whole file's, and comes last.
pub struct Reader<R> {
    /// Until the input ends.
    lines: Option<Lines<R>>,
    parser: Parser,
    has_given: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader at the start of a file.
    pub fn new(source: R, options: ReadOptions) -> Self {
        let parser = Parser { options, grids: Grids::new(options), ..Parser::default() };
        Self { lines: Some(Lines::new(source, MAX_LINE)), parser, has_given: false }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Vec<Result<Puzzle, TextError>>;

    fn next(&mut self) -> Option<Self::Item> {
        let more = self.lines.as_mut()?.read(|line| self.parser.push(line));
        if more != Ok(true) {
            self.lines = None;
            self.parser.blocks.close().inspect(|block| self.parser.read(block));
            self.parser.grids.end().end_killer();
        }
        let mut found = std::mem::take(&mut self.parser.grids.results.done);
        self.has_given |= !found.is_empty();
        if more == Ok(false) && !self.has_given {
            let cause = format!("no puzzle here: one is a grid, or a line of {}", draft::sizes());
            found.push(Err(TextError::whole(cause)));
        }
        found.extend(more.err().map(Err));
        Some(found)
    }
}

/// The first puzzle of a text, whatever follows it.
pub fn read_puzzle(text: &str, options: ReadOptions) -> Result<Puzzle, TextError> {
    let first = Reader::new(text.as_bytes(), options).flatten().next();
    first.expect("a file with no puzzle gives a fault")
}

#[derive(Default)]
struct Parser {
    options: ReadOptions,
    line: usize,
    blocks: Blocks,
    neighbours: Neighbours,
    grids: Grids,
    is_skipping: bool,
}

impl Parser {
    fn push(&mut self, line: &str) {
        self.line += 1;
        if let Some(givens) = self.plain(line) {
            self.neighbours = Neighbours::default();
            return self.grids.end().add(Ok(Puzzle { line: self.line, givens, progress: None }));
        }
        let blocks = self.blocks.push(self.line, line, self.options.is_typed);
        blocks.iter().flatten().for_each(|block| self.read(block));
        if self.options.is_typed {
            self.grids.stop_waiting();
        }
    }

    fn read(&mut self, block: &Block) {
        let (format, items) = formats::read(block);
        if let Some(lost) = self.neighbours.check(block, &items).filter(|_| !self.is_skipping) {
            self.grids.end().add(Err(lost));
        }
        let (mut line, mut offset) = (block.line, 0);
        for item in items {
            match format.as_named(self.options.format, item) {
                Item::At(next) if next >= offset => {
                    let passed = &block.text.as_bytes()[offset..next];
                    (line, offset) = (line + passed.iter().filter(|c| **c == b'\n').count(), next);
                }
                Item::Skip(is_skipping) => self.is_skipping = is_skipping,
                _ if self.is_skipping => {}
                Item::Whole(cells, regions) => self.grids.end().add_line(line, cells, regions),
                Item::Board(board) => self.grids.end().add_board(line, Ok(board)),
                Item::Fault(cause) => self.grids.end().add(Err(TextError::at(line, cause))),
                Item::Row(cells) => self.grids.row(line, cells),
                Item::Number(cells) => self.grids.number(line, cells),
                Item::Filler(filler) => self.grids.filler(filler),
                Item::At(_) => {}
            }
        }
    }

    /// The short cut for the form of large collections: a sound line of 81 digits and dots.
    fn plain(&self, text: &str) -> Option<Board> {
        let is_plain = |all, byte: u8| all & (byte.is_ascii_digit() | (byte == b'.'));
        let is_expected = self.options.symbols.is_none()
            && self.options.side.is_none_or(|side| side == 9)
            && self.options.format.is_none_or(Format::is_line)
            && !(self.options.is_diagonal || self.is_skipping || self.blocks.is_open());
        if !is_expected || text.len() != 81 || !text.bytes().fold(true, is_plain) {
            return None;
        }
        let digits = text.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
        Board::new(Geometry::classic(3), digits).ok()
    }
}
