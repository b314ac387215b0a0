//! The rules of marathon, sprint and ultra, which differ only in their goal.

mod falling;
mod scoring;
mod srs;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use falling::Falling;
use scoring::Scorer;
pub use scoring::{Award, Spin};
use srs::Turn;

use super::dealer::Dealer;
use super::{Action, Field, Piece, Rules, Shape};
use crate::pace::Rate;
use crate::{Millis, Progress, Setup, SetupError, Status};

const ROWS: usize = 20;
const CEILING: usize = 40;
const PREVIEWS: usize = 5;
const LINES_A_LEVEL: usize = 10;
const SOFT_DROP: u64 = 20;

/// Milliseconds a row at speed 5, from level 1: (0.8 - 0.007 (L - 1)) ^ (L - 1) seconds, rounded.
const ROW_TIMES: [u64; 18] =
    [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1];

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Clearing this many rows.
    Lines(usize),
    /// Lasting this long.
    Time(Millis),
}

#[derive(Clone, Debug)]
enum Phase {
    Playing(Falling),
    Over,
    Won,
}

/// A game under the modern rules.
#[derive(Clone, Debug)]
pub struct Modern {
    goal: Goal,
    speed: u32,
    field: Field,
    phase: Phase,
    dealer: Dealer,
    previews: [Shape; PREVIEWS],
    held: Option<Shape>,
    may_hold: bool,
    soft_dropping: bool,
    scorer: Scorer,
}

impl Modern {
    pub(super) fn new(setup: &Setup, goal: Goal) -> Result<Self, SetupError> {
        let mut dealer = Dealer::fixed(setup)?.unwrap_or_else(|| Dealer::bag(setup.seed));
        let first = dealer.deal();
        let mut game = Self {
            goal,
            speed: setup.speed,
            field: Field::new(ROWS, CEILING),
            phase: Phase::Over,
            previews: std::array::from_fn(|_| dealer.deal()),
            dealer,
            held: None,
            may_hold: true,
            soft_dropping: false,
            scorer: Scorer::default(),
        };
        game.appear(0, first);
        Ok(game)
    }

    /// What wins this game.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The level, from 1. The clear that wins does not begin another.
    pub fn level(&self) -> usize {
        let lines = match self.goal {
            Goal::Lines(goal) => self.field.lines().min(goal - 1),
            Goal::Time(_) => self.field.lines(),
        };
        lines / LINES_A_LEVEL + 1
    }

    /// The next shapes, soonest first.
    pub fn previews(&self) -> &[Shape] {
        &self.previews
    }

    /// The shape that is set aside.
    pub fn held(&self) -> Option<Shape> {
        self.held
    }

    /// Whether the falling piece can still be set aside.
    pub fn may_hold(&self) -> bool {
        self.may_hold
    }

    /// Where the falling piece would land.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| piece.lowered(self.field.room_under(piece)))
    }

    /// How much of the lock delay has gone, while the piece lies on the ground.
    pub fn lock_progress(&self, now: Millis) -> Option<Progress> {
        self.falling()?.lock_progress(now)
    }

    /// The latest clear or spin.
    pub fn last_award(&self) -> Option<Award> {
        self.scorer.last_award
    }

    fn falling(&self) -> Option<&Falling> {
        if let Phase::Playing(falling) = &self.phase { Some(falling) } else { None }
    }

    fn rate(&self) -> Rate {
        let row_time = ROW_TIMES[self.level().min(ROW_TIMES.len()) - 1];
        let steps = u64::from(self.speed) * if self.soft_dropping { SOFT_DROP } else { 1 };
        Rate { steps, millis: row_time * u64::from(Setup::DEFAULT_SPEED) }
    }

    fn next_shape(&mut self) -> Shape {
        let shape = std::mem::replace(&mut self.previews[0], self.dealer.deal());
        self.previews.rotate_left(1);
        shape
    }

    fn appear(&mut self, now: Millis, shape: Shape) {
        let falling = Falling::appear(now, shape, self.rate(), &self.field);
        self.phase = falling.map_or(Phase::Over, Phase::Playing);
    }

    /// Moves the piece in some way, and says whether it went.
    fn steer(&mut self, attempt: impl FnOnce(&mut Falling, &Field) -> bool) -> bool {
        let Phase::Playing(falling) = &mut self.phase else { return false };
        attempt(falling, &self.field)
    }

    fn set_soft_dropping(&mut self, now: Millis, soft_dropping: bool) {
        self.soft_dropping = soft_dropping;
        let rate = self.rate();
        if let Phase::Playing(falling) = &mut self.phase {
            falling.set_rate(now, rate);
        }
    }

    fn swap(&mut self, now: Millis) -> bool {
        let Some(piece) = self.piece().filter(|_| self.may_hold) else { return false };
        let shape = self.held.replace(piece.shape).unwrap_or_else(|| self.next_shape());
        self.may_hold = false;
        self.appear(now, shape);
        true
    }

    /// Locks the piece on its ghost, and brings the next one or ends the game.
    fn lock(&mut self, now: Millis) -> bool {
        let Some(falling) = self.falling() else { return false };
        let (piece, spin, level) = (falling.piece(), falling.spin(&self.field), self.level());
        let landing = self.field.land(now, piece);
        let perfect = self.field.stack().well().is_empty();
        self.scorer.hard_drop(landing.dropped);
        self.scorer.lock(now, level, landing.cleared.count(), spin, perfect);
        self.may_hold = true;
        if matches!(self.goal, Goal::Lines(goal) if self.field.lines() >= goal) {
            self.phase = Phase::Won;
        } else if landing.piece.bottom() >= ROWS {
            self.phase = Phase::Over;
        } else {
            let shape = self.next_shape();
            self.appear(now, shape);
        }
        true
    }

    fn time_limit(&self) -> Millis {
        if let Goal::Time(limit) = self.goal { limit } else { Millis::MAX }
    }
}

impl Rules for Modern {
    fn field(&self) -> &Field {
        &self.field
    }

    fn piece(&self) -> Option<Piece> {
        self.falling().map(Falling::piece)
    }

    fn fall_progress(&self, now: Millis) -> Progress {
        self.falling().map_or(Progress::NONE, |falling| falling.fall_progress(now))
    }

    /// Down is faster gravity, not a repeat, so it works together with a held direction.
    fn repeats(&self, action: Action) -> bool {
        matches!(action, Action::Left | Action::Right)
    }

    fn act(&mut self, now: Millis, action: Action) -> bool {
        match action {
            Action::Left => self.steer(|piece, field| piece.shift(now, -1, 0, field)),
            Action::Right => self.steer(|piece, field| piece.shift(now, 1, 0, field)),
            Action::Turn => self.steer(|piece, field| piece.turn(now, Turn::Clockwise, field)),
            Action::Counterclockwise => {
                self.steer(|piece, field| piece.turn(now, Turn::Counterclockwise, field))
            }
            Action::Down => {
                self.set_soft_dropping(now, true);
                if self.steer(|piece, field| piece.push_down(now, field)) {
                    self.scorer.soft_drop();
                }
                true
            }
            Action::Drop => self.lock(now),
            Action::Hold => self.swap(now),
        }
    }

    fn release(&mut self, now: Millis, action: Action) {
        if action == Action::Down {
            self.set_soft_dropping(now, false);
        }
    }

    fn next_change(&self) -> Millis {
        self.falling().map_or(Millis::MAX, Falling::due).min(self.time_limit())
    }

    fn tick(&mut self, now: Millis) {
        if now >= self.time_limit() {
            self.phase = Phase::Won;
        } else if !self.steer(|piece, field| piece.fall(now, field)) {
            self.lock(now);
        } else if self.soft_dropping {
            self.scorer.soft_drop();
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Playing(_) => Status::Playing,
            Phase::Over => Status::Over,
            Phase::Won => Status::Won,
        }
    }

    fn score(&self) -> u64 {
        self.scorer.score
    }

    fn report(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("level", json!(self.level())),
            ("hold", json!(self.held.map(Shape::letter))),
            ("next", json!(String::from_iter(self.previews.map(Shape::letter)))),
        ]
    }
}
