//! What two boards do to each other, and how a round between them ends.

use super::state::Modern;
use crate::basics::Millis;
use crate::engine::Status;
use crate::games::tetris::rules::{Cue, CueSink};
use crate::seats::{Places, Seat};

/// The time from one wave of overtime to the next.
const WAVE: Millis = 5000;

impl Modern {
    /// From this time both players are sent waves of lines, each a line more than the last, until
    /// one is out. They are ordinary garbage, so an external bot needs no rule for them.
    pub const OVERTIME: Millis = 120_000;

    /// How the seats finished, if several play and the round has ended.
    pub(crate) fn places(&self) -> Option<Places> {
        let out = self.boards.iter().map(|board| (board.status() == Status::Over).then_some(()));
        (self.boards.len() > 1).then(|| Places::by_survival(out))?
    }

    pub(crate) fn crown_survivor(&mut self) {
        if let Some(winner) = self.places().and_then(|places| places.winner()) {
            self.boards[winner.index()].end(Status::Won);
        }
    }

    /// Announces a seat's attack to its rival, if it has one.
    pub(crate) fn attack_from(
        &mut self,
        seat: Seat,
        now: Millis,
        lines: usize,
        cues: &mut CueSink,
    ) {
        let target = seat.next(self.boards.len());
        if target != seat && lines > 0 {
            self.boards[target.index()].garbage.announce(now, lines);
            cues.about(target).tell(Cue::Attacked(lines));
        }
    }

    pub(crate) fn next_wave(&self) -> Millis {
        Self::OVERTIME + WAVE * self.waves as Millis
    }

    /// Each line has its own hole: with one hole, a wave would be an easy four-line clear.
    pub(crate) fn send_wave(&mut self, now: Millis, cues: &mut CueSink) {
        self.waves += 1;
        for (seat, board) in Seat::all(self.boards.len()).zip(&mut self.boards) {
            (0..self.waves).for_each(|_| board.garbage.announce(now, 1));
            cues.about(seat).tell(Cue::Attacked(self.waves));
        }
    }
}
