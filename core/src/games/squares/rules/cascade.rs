//! What happens in a well between two squares, as the steps that a player watches.

use super::cell::{Cell, Hand};
use super::drop::ROWS;
use super::reach::{blast_area, has_overhang};
use crate::basics::{Millis, Progress};
use crate::blocks::{Rows, Stack, Well};

/// One step of a cascade.
#[derive(Clone, Debug)]
pub enum Step {
    /// These rows of these cells go, and everything above moves down.
    Clear(Stack<Cell>, Rows),
    /// These cells come loose and fall.
    Fall(Stack<Cell>),
    /// A bomb that has landed among these cells, at this row and column, goes off.
    Blast(Stack<Cell>, usize, usize),
    /// These cells come up from a row lower.
    Rise(Stack<Cell>),
    /// Of these cells, those that the well did not have before fall in from above.
    Shower(Stack<Cell>, Well),
}

impl Step {
    fn length(&self) -> Millis {
        match self {
            Self::Clear(..) => 280,
            Self::Fall(_) | Self::Shower(..) => 340,
            Self::Blast(..) => 360,
            Self::Rise(_) => 200,
        }
    }

    pub(super) fn stack(&self) -> &Stack<Cell> {
        let (Self::Clear(stack, _)
        | Self::Fall(stack)
        | Self::Blast(stack, ..)
        | Self::Rise(stack)
        | Self::Shower(stack, _)) = self;
        stack
    }

    fn rows(&self) -> usize {
        if let Self::Clear(_, rows) = self { rows.count() } else { 0 }
    }

    /// How far a clear's rows have gone, one after another, when the step has come so far.
    pub fn vanished(progress: Progress) -> Progress {
        // In the rest of the step, what was above them moves down.
        Progress::through(0, progress.whole * 3 / 4, progress.done)
    }
}

/// The steps that follow from one drop or other event. Those in which nothing would happen are
/// left out.
#[derive(Clone, Debug)]
pub struct Cascade {
    start: Millis,
    steps: Vec<Step>,
}

impl Cascade {
    /// When it began.
    pub fn start(&self) -> Millis {
        self.start
    }

    /// How many rows go in all.
    pub fn rows(&self) -> usize {
        self.steps.iter().map(Step::rows).sum()
    }

    /// The step that is under way, and how far it has come.
    pub fn step_at(&self, now: Millis) -> Option<(&Step, Progress)> {
        let mut start = self.start;
        for step in &self.steps {
            if now < start + step.length() {
                return Some((step, Progress::through(start, step.length(), now)));
            }
            start += step.length();
        }
        None
    }

    /// How many rows have been seen to go.
    pub fn rows_gone(&self, now: Millis) -> usize {
        let mut start = self.start;
        let gone = self.steps.iter().map(|step| {
            let Progress { done, whole } =
                Step::vanished(Progress::through(start, step.length(), now));
            start += step.length();
            step.rows() * done as usize / whole as usize
        });
        gone.sum()
    }

    pub(crate) fn end(&self) -> Millis {
        self.start + self.steps.iter().map(Step::length).sum::<Millis>()
    }
}

/// Changes a well at once, and keeps each step for showing afterwards.
pub(crate) struct CascadeBuilder<'a> {
    stack: &'a mut Stack<Cell>,
    hand: &'a mut Hand,
    steps: Vec<Step>,
}

impl<'a> CascadeBuilder<'a> {
    pub fn new(stack: &'a mut Stack<Cell>, hand: &'a mut Hand) -> Self {
        Self { stack, hand, steps: Vec::new() }
    }

    /// The steps to be shown from `start`, if there were any.
    pub fn shown_from(self, start: Millis) -> Option<Cascade> {
        (!self.steps.is_empty()).then_some(Cascade { start, steps: self.steps })
    }

    /// The three steps of a clear, if there is a full row.
    pub fn settle(&mut self) {
        if self.clear() {
            self.quake();
        }
    }

    pub fn quake(&mut self) {
        if has_overhang(self.stack.well()) {
            self.steps.push(Step::Fall(self.stack.clone()));
            self.stack.loosen();
        }
        self.clear();
    }

    pub fn blast(&mut self, row: usize, column: usize) {
        self.steps.push(Step::Blast(self.stack.clone(), row, column));
        let (rows, columns) = blast_area(row, column);
        for row in rows {
            let taken = columns.clone().filter_map(|column| self.stack.take(row, column));
            taken.for_each(|cell| self.hand.collect(cell));
        }
    }

    /// Pushes a row in from below. The top row must be empty.
    pub fn rise(&mut self, row: &[Option<Cell>]) {
        self.stack.raise();
        for (column, cell) in row.iter().enumerate() {
            if let Some(cell) = cell {
                self.stack.put(0, column, *cell);
            }
        }
        self.steps.push(Step::Rise(self.stack.clone()));
    }

    /// Lets a loose cell fall on each of `columns` that has room.
    pub fn shower(&mut self, columns: impl Iterator<Item = usize>) {
        let before = *self.stack.well();
        for column in columns {
            let row = self.stack.well().height(column);
            if row < ROWS {
                self.stack.put(row, column, Cell::Stone);
            }
        }
        self.steps.push(Step::Shower(self.stack.clone(), before));
        self.settle();
    }

    fn clear(&mut self) -> bool {
        let full = self.stack.well().full_rows();
        if !full.is_empty() {
            self.steps.push(Step::Clear(self.stack.clone(), full));
            let going = self.stack.cells().filter(|(row, ..)| full.contains(*row));
            going.for_each(|(.., cell)| self.hand.collect(cell));
            self.stack.remove(full);
        }
        !full.is_empty()
    }
}
