//! One snake's body, and the turns that it has been told to make.

use std::collections::VecDeque;

use super::arena::Arena;
use super::grid::{Cell, Direction};

/// The length at the start, and the least that a snake shrinks to.
const FIRST_LENGTH: usize = 3;
/// Enough for any burst of keys, and few enough that a slip is soon over.
const MOST_TURNS_WAITING: usize = 3;

/// One cell of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Where it lies.
    pub cell: Cell,
    /// The way that the head was going when it came into this cell.
    pub entered: Direction,
}

/// A snake.
#[derive(Clone, Debug)]
pub struct Body {
    segments: VecDeque<Segment>,
    vacated: Option<Segment>,
    turns: VecDeque<Direction>,
}

impl Body {
    /// A new snake stretched out behind its head, if there is floor for it.
    pub(crate) fn behind(head: Segment, arena: &Arena) -> Option<Self> {
        let back = |segment: &Segment| {
            Some(Segment { cell: arena.step(segment.cell, head.entered.opposite())?, ..head })
        };
        let mut trail = std::iter::successors(Some(head), back);
        let segments: VecDeque<_> = trail.by_ref().take(FIRST_LENGTH).collect();
        let body = Self { segments, vacated: trail.next(), turns: VecDeque::new() };
        (body.length() == FIRST_LENGTH).then_some(body)
    }

    /// Its cells, head first.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> + ExactSizeIterator {
        self.segments.iter().copied()
    }

    /// How many cells it has: at least 3.
    pub fn length(&self) -> usize {
        self.segments.len()
    }

    /// Its first cell.
    pub fn head(&self) -> Segment {
        self.segments[0]
    }

    /// The cell that the tail left in the last step, unless the snake grew instead.
    pub fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    /// The way that its next step will go.
    pub fn facing(&self) -> Direction {
        self.turns.front().copied().unwrap_or(self.head().entered)
    }

    pub(crate) fn tail(&self) -> Cell {
        self.segments[self.length() - 1].cell
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.segments().map(|segment| segment.cell)
    }

    /// Adds a turn to those that wait, one for each step. Straight on and back are no turns.
    pub(crate) fn turn(&mut self, way: Direction) -> bool {
        let before = self.turns.back().copied().unwrap_or(self.head().entered);
        let taken = before.sides().contains(&way) && self.turns.len() < MOST_TURNS_WAITING;
        if taken {
            self.turns.push_back(way);
        }
        taken
    }

    /// Makes the next step go this way, whatever was waiting, unless it is the way back.
    pub(crate) fn face(&mut self, way: Direction) -> bool {
        let taken = way != self.head().entered.opposite() && way != self.facing();
        if taken {
            self.turns.clear();
            self.turn(way);
        }
        taken
    }

    /// Takes a step the way that it faces, which ends in `cell`.
    pub(crate) fn advance(&mut self, cell: Cell, grows: bool) {
        self.segments.push_front(Segment { cell, entered: self.facing() });
        self.turns.pop_front();
        self.vacated = if grows { None } else { self.segments.pop_back() };
    }

    /// Loses a third of its length, rounded up, and gives the cells that it left.
    pub(crate) fn shrink(&mut self) -> Vec<Cell> {
        let shed = self.segments.split_off(FIRST_LENGTH.max(self.length() * 2 / 3));
        self.vacated = shed.front().copied().or(self.vacated);
        shed.iter().map(|segment| segment.cell).collect()
    }
}
