//! What each mode of Squares has to say for itself.

use crate::basics::Millis;
use crate::engine::{Fields, Status};
use crate::games::squares::rules::{Action, Board, CueSink, report};
use crate::seats::Seat;

/// A mode being played: [`Game`](crate::Game), less what all modes share. Where nothing else is
/// said, it is as in classic.
pub(crate) trait Variant {
    /// The first seat's well, which in most modes is the only one.
    fn board(&self) -> &Board;

    fn board_of(&self, _seat: Seat) -> &Board {
        self.board()
    }

    /// Whether the mode has this action at all.
    fn takes(&self, action: Action) -> bool {
        action.steers()
    }

    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink) -> bool;

    /// Takes the release of [`Action::Hurry`].
    fn stop_hurrying(&mut self, now: Millis, seat: Seat);

    fn next_change(&self) -> Option<Millis> {
        self.board().next_change()
    }

    fn tick(&mut self, now: Millis, cues: &mut CueSink);

    fn status(&self) -> Status {
        if self.board().is_full() { Status::Over } else { Status::Playing }
    }

    fn score(&self, seat: Seat) -> u64 {
        self.board_of(seat).score()
    }

    /// The mode's own fields of `replay --json`.
    fn fields(&self) -> Fields {
        Vec::new()
    }

    fn picture(&self) -> String {
        report::picture(self.board())
    }
}
