//! One player's well, with the square that falls in it.
//!
//! A board plays one turn: from [`Board::serve`] until it reports [`Change::TurnOver`]. What
//! comes between turns is for each mode to say.

mod falling;

use super::cascade::{Cascade, CascadeBuilder};
use super::cell::{Cell, Hand};
use super::cue::{Cue, CueSink, Payout};
use super::gravity::Gravity;
use super::reach::FIRST_COLUMN;
use super::shape::{Deal, Shape};
use crate::basics::{Millis, Pace, Progress, Rate};
use crate::blocks::Stack;

const SQUARES_A_LEVEL: usize = 20;

/// The level in which the square of this number, counted from 0, falls and scores.
pub(crate) fn level_of_square(number: usize) -> usize {
    number / SQUARES_A_LEVEL + 1
}

/// The falling square.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    /// The row of its lower cells, counted from the floor.
    pub row: usize,
    /// The column of its left cells.
    pub column: usize,
    /// Whether it will go off where it lands.
    pub bomb: bool,
    steps: u32,
}

/// What an action or a tick did to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Nothing,
    Something,
    /// All has come to rest, with this many rows cleared, and there is no square.
    TurnOver(usize),
}

#[derive(Clone, Debug)]
enum Phase {
    Waiting,
    Falling(Square),
    Cascading(Cascade),
    Full,
}

/// One player's well.
#[derive(Clone, Debug)]
pub struct Board {
    stack: Stack<Cell>,
    phase: Phase,
    gravity: Gravity,
    pace: Pace,
    hurrying: bool,
    hand: Hand,
    drops: Vec<u8>,
    score: u64,
    rows: usize,
    /// The level at which the last clear scored. The next may begin while that is being shown.
    scored_level: usize,
    /// With none, every square is whole.
    deal: Option<Deal>,
    /// Where steering during a cascade has taken the next square.
    next_column: usize,
}

impl Board {
    /// A board that waits for its first square.
    pub(crate) fn new(stack: Stack<Cell>, gravity: Gravity) -> Self {
        Self {
            stack,
            phase: Phase::Waiting,
            gravity,
            pace: Pace::start(0, gravity.rate(1, false)),
            hurrying: false,
            hand: Hand::default(),
            drops: Vec::new(),
            score: 0,
            rows: 0,
            scored_level: 1,
            deal: None,
            next_column: FIRST_COLUMN,
        }
    }

    /// A board whose squares fall by themselves, with the first one served.
    pub(crate) fn endless(speed: u32, stack: Stack<Cell>, deal: Option<Deal>) -> Self {
        let mut board = Self { deal, ..Self::new(stack, Gravity::Growing(speed)) };
        board.serve();
        board
    }

    /// The landed cells. A cascade has already happened here while it is still being shown.
    pub fn stack(&self) -> &Stack<Cell> {
        &self.stack
    }

    /// The falling square.
    pub fn square(&self) -> Option<Square> {
        if let Phase::Falling(square) = self.phase { Some(square) } else { None }
    }

    /// How far the square has come towards the row below.
    pub fn fall_progress(&self, now: Millis) -> Progress {
        let free = self.square().is_some_and(|square| self.fits(square.row, square.column, 1));
        let falling = free && self.gravity.pulls(self.hurrying);
        if falling { self.pace.progress(now) } else { Progress::NONE }
    }

    /// The row where the square would land, and how many rows that would clear.
    pub fn ghost(&self) -> Option<(usize, usize)> {
        self.ghost_at(self.square()?.column)
    }

    /// The cascade that is being shown.
    pub fn cascade(&self) -> Option<&Cascade> {
        if let Phase::Cascading(cascade) = &self.phase { Some(cascade) } else { None }
    }

    /// The power-ups that are ready for use.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The column of each landed square.
    pub fn drops(&self) -> &[u8] {
        &self.drops
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The rows cleared so far.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The points and the rows that have been seen so far: they climb as a cascade's rows go.
    pub fn shown(&self, now: Millis) -> (u64, usize) {
        let (all, gone) = self.cascade().map_or((0, 0), |it| (it.rows(), it.rows_gone(now)));
        (self.score - self.points(all) + self.points(gone), self.rows - all + gone)
    }

    /// The cells that are in sight, where [`stack`](Self::stack) is what a cascade will leave.
    pub fn shown_stack(&self, now: Millis) -> &Stack<Cell> {
        self.cascade().and_then(|it| it.step_at(now)).map_or(&self.stack, |(step, _)| step.stack())
    }

    fn points(&self, rows: usize) -> u64 {
        (100 * rows * rows * self.scored_level) as u64
    }

    /// The level, from 1.
    pub fn level(&self) -> usize {
        level_of_square(self.drops.len())
    }

    /// Whether there was no room for what came next.
    pub fn is_full(&self) -> bool {
        matches!(self.phase, Phase::Full)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Waiting)
    }

    /// Nothing moves until it is served again.
    pub(crate) fn stop(&mut self) {
        if !self.is_full() {
            self.phase = Phase::Waiting;
        }
    }

    pub(crate) fn overflow(&mut self) {
        self.phase = Phase::Full;
    }

    pub(crate) fn take_extra_squares(&mut self) -> usize {
        self.hand.take_extra_squares()
    }

    /// Gives the square a whole step's time from `now`.
    pub(crate) fn restart_fall(&mut self, now: Millis) {
        self.pace = Pace::start(now, self.rate());
    }

    pub(crate) fn rate(&self) -> Rate {
        self.rate_at(self.level())
    }

    pub(crate) fn rate_at(&self, level: usize) -> Rate {
        self.gravity.rate(level, self.hurrying)
    }

    /// Changes the well, scores the rows that go, and shows the steps in place of any square.
    pub(crate) fn run_cascade(
        &mut self,
        now: Millis,
        cues: &mut CueSink,
        event: impl FnOnce(&mut CascadeBuilder),
    ) -> Change {
        let mut builder = CascadeBuilder::new(&mut self.stack, &mut self.hand);
        event(&mut builder);
        let Some(cascade) = builder.shown_from(now) else {
            self.phase = Phase::Waiting;
            return Change::TurnOver(0);
        };
        let rows = cascade.rows();
        if rows > 0 {
            self.scored_level = self.level();
            let points = self.points(rows);
            cues.tell(Cue::Cleared(Payout { time: now, rows, points }));
            self.rows += rows;
            self.score += points;
        }
        self.phase = Phase::Cascading(cascade);
        Change::Something
    }

    /// Whether its squares come from a deal, and so may be chipped.
    pub fn is_dealt(&self) -> bool {
        self.deal.is_some()
    }

    /// The shape of the falling square, or between turns of the one that comes.
    pub fn shape(&self) -> Shape {
        self.deal.map_or(Shape::Whole, |deal| deal.shape(self.drops.len()))
    }

    /// The dealt squares that are shown after that one.
    pub fn next_shapes(&self) -> impl Iterator<Item = Shape> {
        (1..=Deal::SHOWN).filter_map(|later| Some(self.deal?.shape(self.drops.len() + later)))
    }

    /// The [ghost](Self::ghost) of the square if it were steered to `column`, unless the way
    /// there is blocked.
    pub fn ghost_at(&self, column: usize) -> Option<(usize, usize)> {
        let square = self.square().filter(|square| self.can_steer(*square, column))?;
        let (row, mut well) = (self.landing_row(column)?, *self.stack.well());
        Some((row, if square.bomb { 0 } else { self.shape().drop(&mut well, column)? }))
    }

    /// Where steering during this cascade has taken the next square, if away from the middle.
    pub fn next_column(&self) -> Option<usize> {
        (self.next_column != FIRST_COLUMN).then_some(self.next_column)
    }
}
