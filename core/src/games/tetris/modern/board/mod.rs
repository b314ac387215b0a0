//! One player's well under the modern rules, and all that a player or a controller sees of it.

mod play;

use super::falling::Falling;
use super::garbage::Garbage;
use super::scoring::Scorer;
use super::srs::{Pose, ROWS};
use super::tally::{Fingers, Tally};
use crate::basics::{Millis, Progress, Rate};
use crate::engine::{Setup, SetupError, Status};
use crate::games::tetris::pieces::{Dealer, Field, Fumen, Landing, Piece, Shape};
use crate::games::tetris::rules::{Objective, modes};
use crate::seats::{Seat, SoftDrop};

pub(crate) const CEILING: usize = 40;

/// Milliseconds a row at speed 5, from level 1: (0.8 - 0.007 (L - 1)) ^ (L - 1) seconds, rounded.
pub(crate) const ROW_TIMES: [u64; 18] =
    [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1];

const PREVIEWS: usize = 5;

/// The end of a piece's turn. The mode has its say before the next piece is served.
#[derive(Clone, Copy, Debug)]
pub struct Lock {
    pub landing: Landing,
    /// The lines that it sends, after cancelling.
    pub sent: usize,
}

/// What a key or a tick did.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    Nothing,
    /// The same turn goes on.
    Steered,
    Locked(Lock),
    /// The piece would have locked with a finesse fault, and is to come again.
    Refused,
}

#[derive(Clone, Debug)]
pub enum Phase {
    Playing(Falling),
    /// No piece is in play: the game has ended, or the next has yet to be served.
    Still(Status),
}

/// One player's well, pieces and score.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) field: Field,
    pub(crate) phase: Phase,
    pub(crate) garbage: Garbage,
    soft_drop: SoftDrop,
    speed: u32,
    /// The first and the highest.
    levels: (usize, usize),
    dealer: Dealer,
    previews: [Shape; PREVIEWS],
    held: Option<Shape>,
    may_hold: bool,
    /// Whether a piece falls and locks by itself.
    has_gravity: bool,
    /// Whether a piece that is placed with a finesse fault is refused.
    retries: bool,
    fingers: Fingers,
    scorer: Scorer,
    tally: Tally,
}

impl Board {
    /// A board that has yet to be served its first piece.
    pub(crate) fn new(
        setup: &Setup,
        seat: Seat,
        objective: Objective,
        start: &Fumen,
    ) -> Result<Self, SetupError> {
        let dealer = Dealer::fixed(setup)?.unwrap_or_else(|| Dealer::bag(setup.seed));
        let (mut dealer, mut field) = (dealer.after(&start.queue), Field::new(ROWS, CEILING));
        field.draw(&start.rows);
        let buried = if let Objective::Dig(rows) = objective { rows } else { 0 };
        Ok(Self {
            field,
            phase: Phase::Still(Status::Playing),
            garbage: Garbage::new(setup, buried),
            soft_drop: setup.soft_drop_of(seat)?,
            speed: setup.speed,
            levels: modes::levels(setup, objective),
            previews: std::array::from_fn(|_| dealer.deal()),
            dealer,
            held: start.held,
            may_hold: true,
            has_gravity: modes::is_on(setup, &modes::GRAVITY).unwrap_or(true),
            retries: modes::is_on(setup, &modes::RETRY).unwrap_or(false),
            fingers: Fingers::default(),
            scorer: Scorer::default(),
            tally: Tally::new(objective.sprint()),
        })
    }

    /// The well and what has landed in it.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The falling piece, until the game ends.
    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(Falling::piece)
    }

    /// The same piece, with the way that it faces.
    pub fn pose(&self) -> Option<Pose> {
        self.falling().map(Falling::pose)
    }

    /// Where the falling piece would land.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| piece.lowered(self.field.room_under(piece)))
    }

    /// The next shapes, soonest first.
    pub fn previews(&self) -> &[Shape] {
        &self.previews
    }

    /// The shapes that are still in the bag after the previews, in no telling order. There are
    /// none if the order is fixed.
    pub fn bag(&self) -> Vec<Shape> {
        Shape::ALL.into_iter().filter(|shape| self.dealer.has_in_bag(*shape)).collect()
    }

    /// All that a player sees of it, in the form that players share.
    pub fn fumen(&self) -> Fumen {
        let in_play = self.piece().map(|piece| piece.shape);
        Fumen::new(&self.field, self.held, in_play.into_iter().chain(self.previews).collect())
    }

    /// The shape that is set aside.
    pub fn held(&self) -> Option<Shape> {
        self.held
    }

    /// Whether the falling piece can still be set aside.
    pub fn may_hold(&self) -> bool {
        self.may_hold
    }

    /// How fast a held Down is.
    pub fn soft_drop(&self) -> SoftDrop {
        self.soft_drop
    }

    /// How many of the latest pieces all cleared rows: the `combo` of the next clear.
    pub fn combo(&self) -> u64 {
        self.scorer.streak
    }

    /// Whether the last clear was a four or a T-spin, so that another would be back to back.
    pub fn back_to_back(&self) -> bool {
        self.scorer.difficult
    }

    /// How many lines are on their way here.
    pub fn pending(&self) -> usize {
        self.pending_by(Millis::MAX)
    }

    /// How many of them have waited long enough to rise at this time.
    pub fn pending_by(&self, time: Millis) -> usize {
        self.garbage.pending_by(time)
    }

    /// The rows of garbage in the well, and in a dig those still below it.
    pub fn garbage_left(&self) -> usize {
        self.field.garbage_rows().count() + self.garbage.buried()
    }

    /// The lines that its clears have sent or spent on cancelling, in any mode.
    pub fn attack(&self) -> usize {
        self.tally.attack
    }

    /// The figures to train by.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The level, from 1.
    pub fn level(&self) -> usize {
        self.level_after(self.field.lines())
    }

    pub(crate) fn level_after(&self, lines: usize) -> usize {
        modes::level_after(lines).clamp(self.levels.0, self.levels.1)
    }

    /// How long plain gravity takes over a row, rounded down.
    pub fn row_time(&self) -> Millis {
        self.gravity().millis / self.gravity().steps
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.scorer.score
    }

    /// Whether it plays on, is full or has won.
    pub fn status(&self) -> Status {
        if let Phase::Still(status) = self.phase { status } else { Status::Playing }
    }

    /// How far the piece has come towards the row below.
    pub fn fall_progress(&self, now: Millis) -> Progress {
        self.moving().map_or(Progress::NONE, |falling| falling.fall_progress(now))
    }

    /// How much of the lock delay has gone, while the piece lies on the ground.
    pub fn lock_progress(&self, now: Millis) -> Option<Progress> {
        self.moving()?.lock_progress(now)
    }

    /// When the piece next falls a row or locks.
    pub(crate) fn due(&self) -> Option<Millis> {
        self.moving().map(Falling::due)
    }

    fn gravity(&self) -> Rate {
        let row_time = ROW_TIMES[self.level().min(ROW_TIMES.len()) - 1];
        Rate { steps: self.speed.into(), millis: row_time * u64::from(Setup::DEFAULT_SPEED) }
    }

    /// The piece, if time acts on it. With no gravity it only sinks while Down is held.
    fn moving(&self) -> Option<&Falling> {
        let sinks = |piece: &Falling| self.fingers.soft_dropping && !piece.is_grounded();
        self.falling().filter(|piece| self.has_gravity || sinks(piece))
    }

    fn falling(&self) -> Option<&Falling> {
        if let Phase::Playing(falling) = &self.phase { Some(falling) } else { None }
    }
}
