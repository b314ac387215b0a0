//! What each mode of Squares has to say for itself.

use crate::basics::Millis;
use crate::engine::{Fields, Status};
use crate::games::squares::rules::{Action, Board, Change, CueSink, report};
use crate::seats::Seat;

/// A mode being played. The boards play each square; a mode says what comes after it.
pub(crate) trait Variant {
    fn seats(&self) -> usize {
        1
    }

    fn board_of(&self, seat: Seat) -> &Board;

    fn board_mut(&mut self, seat: Seat) -> &mut Board;

    /// A seat's square has come to rest and cleared `rows`. The mode serves the next, or ends.
    fn end_turn(&mut self, now: Millis, seat: Seat, rows: usize, cues: &mut CueSink);

    /// The first seat's well, which in most modes is the only one.
    fn board(&self) -> &Board {
        self.board_of(Seat::FIRST)
    }

    /// Whether the mode has this action at all.
    fn takes(&self, action: Action) -> bool {
        action.steers()
    }

    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink) -> bool {
        self.act_on_board(now, seat, action, cues)
    }

    fn act_on_board(
        &mut self,
        now: Millis,
        seat: Seat,
        action: Action,
        cues: &mut CueSink,
    ) -> bool {
        let change = self.board_mut(seat).act(now, action, cues);
        if let Change::TurnOver(rows) = change {
            self.end_turn(now, seat, rows, cues);
        }
        change != Change::Nothing
    }

    /// Takes the release of [`Action::Hurry`].
    fn stop_hurrying(&mut self, now: Millis, seat: Seat) {
        self.board_mut(seat).hurry(now, false);
    }

    fn next_change(&self) -> Option<Millis> {
        Seat::all(self.seats()).filter_map(|seat| self.board_of(seat).next_change()).min()
    }

    /// All boards move in one tick, so that none loses for being looked at first.
    fn tick(&mut self, now: Millis, cues: &mut CueSink) {
        for seat in Seat::all(self.seats()) {
            let (board, cues) = (self.board_mut(seat), &mut cues.about(seat));
            if board.next_change().is_some_and(|due| due <= now)
                && let Change::TurnOver(rows) = board.tick(now, cues)
            {
                self.end_turn(now, seat, rows, cues);
            }
        }
    }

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
