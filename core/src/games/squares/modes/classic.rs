//! Classic, Quarry, and the show of a drop file: the modes with one well and nothing between turns.

use serde_json::json;

use super::variant::Variant;
use crate::basics::Millis;
use crate::blocks::Stack;
use crate::engine::{Fields, Setup, Status};
use crate::games::squares::rules::{Action, Board, Change, CueSink, Deal, Gravity, report};
use crate::seats::Seat;

/// How many squares a game of Quarry has.
pub const QUARRY_SQUARES: usize = 100;

/// Each square appears as soon as the last is done.
#[derive(Clone, Debug)]
pub(crate) struct Classic(Board);

impl Classic {
    pub fn new(setup: &Setup) -> Self {
        Self::serving(Self::empty_board(setup))
    }

    /// The same game with a hundred dealt squares, some of them chipped.
    pub fn quarry(setup: &Setup) -> Self {
        Self::serving(Self::empty_board(setup).dealt(Some(Deal(setup.seed))))
    }

    fn empty_board(setup: &Setup) -> Board {
        Board::new(Stack::default(), Gravity::Growing(setup.speed))
    }

    fn serving(mut board: Board) -> Self {
        board.serve();
        Self(board)
    }

    /// The squares that have yet to land, in Quarry.
    pub fn squares_left(&self) -> Option<usize> {
        self.0.is_dealt().then(|| QUARRY_SQUARES - self.0.drops().len())
    }

    fn follow(&mut self, change: Change) -> bool {
        if matches!(change, Change::TurnOver(_)) && self.squares_left() != Some(0) {
            self.0.serve();
        }
        change != Change::Nothing
    }
}

impl Variant for Classic {
    fn board(&self) -> &Board {
        &self.0
    }

    fn act(&mut self, now: Millis, _seat: Seat, action: Action, cues: &mut CueSink) -> bool {
        let change = self.0.act(now, action, cues);
        self.follow(change)
    }

    fn stop_hurrying(&mut self, now: Millis, _seat: Seat) {
        self.0.hurry(now, false);
    }

    fn tick(&mut self, now: Millis, cues: &mut CueSink) {
        let change = self.0.tick(now, cues);
        self.follow(change);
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
    fn board(&self) -> &Board {
        &self.0
    }

    fn takes(&self, action: Action) -> bool {
        matches!(action, Action::Column(_))
    }

    fn act(&mut self, now: Millis, _seat: Seat, action: Action, _: &mut CueSink) -> bool {
        let (Action::Column(column), true) = (action, self.0.is_waiting()) else { return false };
        self.0.serve_at(column);
        self.0.restart_fall(now);
        true
    }

    fn stop_hurrying(&mut self, _now: Millis, _seat: Seat) {}

    fn tick(&mut self, now: Millis, cues: &mut CueSink) {
        self.0.tick(now, cues);
    }
}
