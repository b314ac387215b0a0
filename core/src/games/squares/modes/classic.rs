//! Classic, Quarry, and the show of a drop file: the modes with one well and nothing between turns.

use serde_json::json;

use super::variant::Variant;
use crate::basics::Millis;
use crate::blocks::Stack;
use crate::engine::{Fields, Setup, Status};
use crate::games::squares::rules::{Action, Board, CueSink, Deal, Gravity, report};
use crate::seats::Seat;

/// How many squares a game of Quarry has.
pub const QUARRY_SQUARES: usize = 100;

/// Each square appears as soon as the last is done.
#[derive(Clone, Debug)]
pub(crate) struct Classic(Board);

impl Classic {
    /// With a deal it is Quarry: a hundred squares, some of them chipped.
    pub fn new(setup: &Setup, deal: Option<Deal>) -> Self {
        Self(Board::endless(setup.speed, Stack::default(), deal))
    }

    /// The squares that have yet to land, in Quarry.
    pub fn squares_left(&self) -> Option<usize> {
        self.0.is_dealt().then(|| QUARRY_SQUARES - self.0.drops().len())
    }
}

impl Variant for Classic {
    fn board_of(&self, _: Seat) -> &Board {
        &self.0
    }

    fn board_mut(&mut self, _: Seat) -> &mut Board {
        &mut self.0
    }

    fn end_turn(&mut self, _: Millis, _: Seat, _: usize, _: &mut CueSink) {
        if self.squares_left() != Some(0) {
            self.0.serve();
        }
    }

    fn status(&self) -> Status {
        match self.0.is_waiting() {
            true => Status::Won,
            false if self.0.is_full() => Status::Over,
            false => Status::Playing,
        }
    }

    fn fields(&self) -> Fields {
        let fields = |left| vec![report::next(&self.0, left), ("squares_left", json!(left))];
        self.squares_left().map(fields).unwrap_or_default()
    }
}

/// Each square waits for its column, and is let go from the top of that with no steering.
#[derive(Clone, Debug)]
pub(crate) struct Drops(Board);

impl Drops {
    pub fn new(setup: &Setup) -> Self {
        Self(Board::new(Stack::default(), Gravity::Swift(setup.speed)))
    }
}

impl Variant for Drops {
    fn board_of(&self, _: Seat) -> &Board {
        &self.0
    }

    fn board_mut(&mut self, _: Seat) -> &mut Board {
        &mut self.0
    }

    fn end_turn(&mut self, _: Millis, _: Seat, _: usize, _: &mut CueSink) {}

    fn takes(&self, action: Action) -> bool {
        matches!(action, Action::Column(_))
    }

    fn act(&mut self, now: Millis, _seat: Seat, action: Action, _: &mut CueSink) -> bool {
        let (Action::Column(column), true) = (action, self.0.is_waiting()) else { return false };
        self.0.serve_at(column);
        self.0.restart_fall(now);
        true
    }
}
