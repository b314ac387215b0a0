//! Puzzles in their order, where one may have to wait for a later one to show the file's symbols.

use std::collections::VecDeque;

use super::cell::Cell;
use super::draft::{Draft, Puzzle};
use super::{ReadOptions, Symbols};
use crate::games::sudoku::model::symbol;
use crate::text::TextError;

/// No puzzle waits for more than so many others.
const MAX_WAITING: usize = 1000;

/// What stands for one puzzle of a file.
pub enum Found {
    Draft(Draft),
    Done(Result<Puzzle, TextError>),
}

impl Found {
    pub fn fault(line: usize, cause: impl Into<String>) -> Self {
        Self::Done(Err(TextError::at(line, cause)))
    }
}

impl From<Result<Draft, TextError>> for Found {
    fn from(draft: Result<Draft, TextError>) -> Self {
        draft.map_or_else(|error| Self::Done(Err(error)), Self::Draft)
    }
}

pub struct Queue {
    options: ReadOptions,
    /// The symbols of the puzzles that have both numbers and letters, and leave no doubt.
    seen: Vec<Symbols>,
    waiting: VecDeque<Found>,
    pub done: Vec<Result<Puzzle, TextError>>,
}

impl Queue {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, seen: Vec::new(), waiting: VecDeque::new(), done: Vec::new() }
    }

    pub fn push(&mut self, found: Found) {
        match found {
            Found::Done(result) if self.waiting.is_empty() => return self.done.push(result),
            Found::Draft(ref draft) if draft.side > 9 => self.learn(draft),
            _ => {}
        }
        self.waiting.push_back(found);
        self.release(MAX_WAITING);
    }

    /// Gives up waiting.
    pub fn finish(&mut self) {
        self.release(0);
    }

    fn learn(&mut self, draft: &Draft) {
        let has_letters =
            draft.cells.iter().any(|cell| Cell::is_letter(cell) && !cell.may_be_empty());
        let symbols = Symbols::of(&draft.cells, draft.side).filter(|_| has_letters);
        self.seen.extend(
            symbols.filter(|symbols| *symbols != Symbols::Letters && !self.seen.contains(symbols)),
        );
    }

    fn release(&mut self, most_waiting: usize) {
        while let Some(found) = self.waiting.pop_front() {
            let draft = match found {
                Found::Draft(draft) => draft,
                Found::Done(result) => {
                    self.done.push(result);
                    continue;
                }
            };
            let of_file = self.seen.first().copied().filter(|_| self.seen.len() == 1);
            match self.options.symbols.or_else(|| Symbols::of(&draft.cells, draft.side)).or(of_file)
            {
                Some(symbols) => self.done.push(draft.entry(symbols)),
                None if self.seen.is_empty() && self.waiting.len() < most_waiting => {
                    return self.waiting.push_front(Found::Draft(draft));
                }
                None => self.done.push(Err(unclear(&draft))),
            }
        }
    }
}

fn unclear(draft: &Draft) -> TextError {
    let top = symbol(draft.side as u8);
    let cause = format!(
        "with neither 0 nor {top} given, the digits could count from 0 or from 1: \
         use --symbols 0-F or --symbols 1-G with squares-cli, or write them as numbers"
    );
    TextError::at(draft.line(), cause)
}
