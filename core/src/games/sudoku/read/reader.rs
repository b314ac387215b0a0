//! Taking each line of a file through the reader's steps.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::BTreeMap;
use std::io::BufRead;

use super::blocks::{Block, Blocks};
use super::draft::{Puzzle, SIZES};
use super::formats::{self, record};
use super::grids::Grids;
use super::item::{Item, Part};
use super::lost::Neighbours;
use super::{Format, ReadOptions};
use crate::games::sudoku::model::{Board, Geometry, Progress};
use crate::text::{Lines, TextError};

const MAX_LINE_MIB: usize = 1;

/// The puzzles of a file, with a fault in the place of each that cannot be read.
///
/// Each item is all that the input so far has completed, so no puzzle waits for the next. A fault
/// with no line is the whole file's, and comes last.
pub struct Reader<R> {
    /// Until the input ends.
    lines: Option<Lines<R>>,
    parser: Parser,
}

impl<R: BufRead> Reader<R> {
    /// A reader at the start of a file.
    pub fn new(source: R, options: ReadOptions) -> Self {
        let parser = Parser { options, grids: Grids::new(options), ..Parser::default() };
        Self { lines: Some(Lines::new(source, MAX_LINE_MIB)), parser }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Vec<Result<Puzzle, TextError>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (lines, parser) = (self.lines.as_mut()?, &mut self.parser);
        lines.wait();
        while let (number, Some(line)) = (lines.number + 1, lines.take()) {
            parser.push(number, line);
        }
        let has_ended = lines.has_ended();
        if has_ended != Ok(false) {
            self.lines = None;
            parser.blocks.close().inspect(|block| parser.read(block));
            parser.grids.end().end_killer();
        }
        let done = std::mem::take(&mut parser.grids.results.done).into_iter();
        let mut found = Vec::from_iter(done.map(|one| parser.finished(one)));
        parser.has_given |= !found.is_empty();
        if has_ended == Ok(true) && !parser.has_given {
            let cause = format!("no puzzle here: one is a grid, or a line of {SIZES}");
            let fault = TextError { line: parser.undecodable.first().copied(), cause };
            found.push(Err(TextError::whole(parser.advised(fault).cause)));
        }
        found.extend(has_ended.err().map(Err));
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
    blocks: Blocks,
    neighbours: Neighbours,
    grids: Grids,
    has_given: bool,
    /// The lines that have a byte that is not UTF-8.
    undecodable: Vec<usize>,
    /// The comments that give a player's position, by their lines.
    positions: BTreeMap<usize, String>,
}

impl Parser {
    fn push(&mut self, number: usize, line: &str) {
        if let Some(givens) = self.plain(line) {
            self.neighbours = Neighbours::default();
            return self.grids.end().add(Ok(Puzzle { line: number, givens, progress: None }));
        }
        self.undecodable.extend(line.contains(REPLACEMENT_CHARACTER).then_some(number));
        let position = line.split_once(Progress::COMMENT);
        self.positions.extend(position.map(|(_, words)| (number, words.into())));
        let blocks = self.blocks.push(number, line, self.options.is_typed);
        blocks.iter().flatten().for_each(|block| self.read(block));
        if self.options.is_typed {
            self.grids.stop_waiting();
        }
    }

    fn read(&mut self, block: &Block) {
        let (format, items) = formats::read(block);
        for lost in self.neighbours.check(block, &items) {
            self.grids.end().add(Err(lost));
        }
        let (mut line, mut offset) = (block.line, 0);
        let is_named = || items.iter().any(Item::is_puzzle) && record::names_solution(&block.code);
        let part = (format.0 == "list" || is_named()).then_some(Item::Part(Part::Record));
        for item in part.into_iter().chain(items) {
            match format.as_named(self.options.format, item) {
                Item::At(next) => {
                    let passed = block.text.as_bytes().get(offset..next).unwrap_or_default();
                    (line, offset) = (line + passed.iter().filter(|c| **c == b'\n').count(), next);
                }
                Item::Part(part) => self.grids.results.enter(part),
                Item::Whole(cells, regions) => self.grids.end().add_line(line, cells, regions),
                Item::Board(board) => self.grids.end().add_board(line, Ok(board)),
                Item::Fault(cause) => self.grids.end().add(Err(TextError::at(line, cause))),
                Item::Row(cells) => self.grids.row(line, cells),
                Item::Number(cells) => self.grids.number(line, cells),
                Item::Filler(filler) => self.grids.filler(filler),
            }
        }
    }

    fn finished(&mut self, found: Result<Puzzle, TextError>) -> Result<Puzzle, TextError> {
        let mut puzzle = found.map_err(|fault| self.advised(fault))?;
        if let Some(words) = self.positions.remove(&puzzle.line) {
            let read = Progress::of_comment(&words, puzzle.givens.shape());
            let progress = read.map_err(|fault| TextError::at(puzzle.line, fault.to_string()))?;
            puzzle.progress = Some(Box::new(progress));
        }
        Ok(puzzle)
    }

    fn advised(&self, fault: TextError) -> TextError {
        let is_cause = fault.line.is_some_and(|line| self.undecodable.binary_search(&line).is_ok());
        if is_cause { fault.in_line(&REPLACEMENT_CHARACTER.to_string()) } else { fault }
    }

    /// A sound line of nothing but cells needs none of the steps.
    fn plain(&self, text: &str) -> Option<Board> {
        let is_expected = self.options.symbols.is_none()
            && self.options.side.is_none_or(|side| side == 9)
            && self.options.format.is_none_or(Format::is_line)
            && !(self.options.is_diagonal || self.blocks.open.is_some());
        (is_expected && text.len() == 81).then_some(())?;
        // Any other character comes out above 9, which the board refuses.
        let digit = |byte: u8| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        let digits = text.bytes().map(digit).collect();
        Board::new(Geometry::classic(3), digits).ok()
    }
}
