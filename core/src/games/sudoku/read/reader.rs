//! Reading a file as its lines arrive.

use super::brackets::Lists;
use super::draft::Puzzle;
use super::formats::{Format, Line, words};
use super::gather::Gatherer;
use super::margin::Margin;
use super::pick::Start;
use super::queue::Found;
use super::source::Source;
use super::style::Style;
use super::vote::Vote;
use super::{ReadOptions, blank, sizes, tidy};
use crate::games::sudoku::model::{Board, Geometry};
use crate::text::{NOT_TEXT, TextError, UNDECODABLE};

/// Gives one result for each puzzle of a file, in order. A faulty one does not spoil the others.
pub struct Reader {
    options: ReadOptions,
    /// Until the style is picked.
    start: Option<Start>,
    margin: Margin,
    style: Style,
    /// A line that is too short for a puzzle, until the next shows whether it has the rest.
    unfinished: Option<String>,
    line: usize,
    lists: Lists,
    /// Whether this is a section such as `[State]`, which holds a player's digits.
    is_skipping: bool,
    gatherer: Gatherer,
    has_found: bool,
    /// The first row since the last puzzle that has an undecodable byte.
    undecodable: Option<usize>,
}

impl Reader {
    /// The most bytes in a line, or between two brackets.
    pub const MAX_LINE: usize = 1 << 20;

    /// A reader at the start of a file.
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            start: Some(Start::default()),
            margin: Margin::default(),
            style: Style::default(),
            unfinished: None,
            line: 0,
            lists: Lists::default(),
            is_skipping: false,
            gatherer: Gatherer::new(options),
            has_found: false,
            undecodable: None,
        }
    }

    /// Takes the next line.
    pub fn push(&mut self, line: &str) {
        if let Some(whole) = self.unfinished.as_ref().and_then(|start| tidy::unwrapped(start, line))
        {
            self.unfinished = None;
            self.accept(&whole);
            // The lines that follow keep their numbers.
            return self.accept("");
        }
        self.accept_unfinished();
        if tidy::may_be_wrapped(line) {
            self.unfinished = Some(line.into());
        } else {
            self.accept(line);
        }
    }

    /// Says that no line is at hand, so that a finished grid need not wait to see the next.
    pub fn pause(&mut self) {
        self.accept_unfinished();
        self.gatherer.pause();
    }

    /// The puzzles and faults that are complete.
    pub fn take(&mut self) -> impl Iterator<Item = Result<Puzzle, TextError>> + use<'_> {
        let done = &mut self.gatherer.queue.done;
        self.has_found |= !done.is_empty();
        // A row with undecodable bytes may pass for a title, and the fault be a count of rows.
        done.drain(..).map(|found| match found {
            Ok(entry) => {
                self.undecodable.take_if(|line| *line < entry.line + entry.givens.shape().side());
                Ok(entry)
            }
            Err(error) => Err(match self.undecodable.take() {
                Some(line) => error.with_undecodable_line(line),
                None => error,
            }),
        })
    }

    /// Gives all that is left. A file with no puzzle is a fault.
    pub fn finish(mut self) -> Vec<Result<Puzzle, TextError>> {
        self.accept_unfinished();
        self.pick();
        self.close_list();
        self.gatherer.finish();
        if !self.has_found && self.gatherer.queue.done.is_empty() {
            let cells = sizes::listed(sizes::COMMON, 2);
            let cause = format!("no puzzle here: one is a grid, or a line of {cells} cells");
            self.gatherer.queue.done.push(Err(TextError::whole(cause)));
        }
        self.take().collect()
    }

    fn accept_unfinished(&mut self) {
        if let Some(line) = self.unfinished.take() {
            self.accept(&line);
        }
    }

    fn accept(&mut self, line: &str) {
        match self.start.as_mut().map(|start| start.push(&tidy::tidy(line))) {
            None => self.read(line),
            Some(true) => self.pick(),
            Some(false) => {}
        }
    }

    fn pick(&mut self) {
        let Some(start) = self.start.take() else { return };
        self.style = match Margin::of(&start.lines) {
            Some(margin) => {
                self.margin = margin;
                Start::of(start.lines.iter().map(|line| self.margin.inside(line)))
                    .style(&self.options)
            }
            None => start.style(&self.options),
        };
        self.gatherer.expects_lines = !self.style.format.has_rows();
        start.lines.iter().for_each(|line| self.read(line));
    }

    fn read(&mut self, text: &str) {
        self.line += 1;
        if let Some(puzzle) = self.plain(text) {
            let entry = Puzzle { line: self.line, givens: puzzle, progress: None };
            return self.gatherer.add(Found::Done(Ok(entry)));
        }
        if text.contains('\0') {
            return self.gatherer.push(self.line, Line::Fault(NOT_TEXT.into()));
        }
        let text = tidy::tidy(text);
        let text = self.margin.inside(&text);
        let text = blank::replaced(&text, Vote::own_blank(&text).or(self.style.blank));
        let source = Source::of(&text);
        if let Some(has_puzzle) = source.section() {
            self.is_skipping = !has_puzzle;
            return self.gatherer.push(self.line, Line::Title);
        }
        if self.is_skipping {
            return;
        }
        if source.code.contains(UNDECODABLE) && !words::is_worded(source.code) {
            self.undecodable.get_or_insert(self.line);
        }
        if self.lists.is_broken_off_by(source.code) {
            self.close_list();
        }
        // The puzzles of an open list are yet to come, and a fault must not overtake them.
        let frame = self.style.frame.as_ref().filter(|_| !self.lists.is_open());
        if let Some(fault) = frame.and_then(|frame| frame.stump(&text)) {
            return self.gatherer.push(self.line, fault);
        }
        let is_listed = self.lists.is_open() && source.link.is_none();
        match if is_listed { None } else { self.style.read(source) } {
            Some((format, holds)) if !self.lists.is_open() || format == Format::Link => {
                self.gatherer.push(self.line, holds);
            }
            _ => {
                for (line, holds) in self.lists.push(self.line, source.code, Self::MAX_LINE) {
                    self.gatherer.push(line, holds);
                }
            }
        }
    }

    fn close_list(&mut self) {
        if let Some((line, holds)) = self.lists.close() {
            self.gatherer.push(line, holds);
        }
    }

    /// The short cut for the form of large collections: a sound line of 81 digits and dots.
    fn plain(&self, text: &str) -> Option<Board> {
        let is_plain = |all, byte: u8| all & (byte.is_ascii_digit() | (byte == b'.'));
        let is_expected = self.options.symbols.is_none()
            && self.options.side.is_none_or(|side| side == 9)
            && self.options.format.is_none_or(|format| format == Format::Line)
            && !(self.is_skipping || self.lists.is_open());
        if !is_expected || text.len() != 81 || !text.bytes().fold(true, is_plain) {
            return None;
        }
        let digits = text.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
        Board::new(Geometry::classic(3), digits).ok()
    }
}

/// The first puzzle of a text, whatever follows it.
pub fn read_puzzle(text: &str, options: ReadOptions) -> Result<Puzzle, TextError> {
    let mut reader = Reader::new(options);
    for line in text.lines() {
        reader.push(line);
        if let Some(first) = reader.take().next() {
            return first;
        }
    }
    reader.finish().swap_remove(0)
}
