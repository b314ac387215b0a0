//! What boards do to each other, and how a round between them ends.

use super::state::Tetris;
use crate::basics::Millis;
use crate::engine::Status;
use crate::games::tetris::rules::{Cue, CueSink};
use crate::seats::Seat;

/// The time from one wave of overtime to the next.
const WAVE: Millis = 5000;

impl Tetris {
    /// From this time all players are sent waves of lines, each a line more than the last, until
    /// one is left. They are ordinary garbage, so an external bot needs no rule for them.
    pub const OVERTIME: Millis = 120_000;

    /// Puts out each seat whose well is full, and lets the last one win.
    pub(crate) fn note_top_outs(&mut self, now: Millis) {
        let Some(round) = &mut self.round else { return };
        for (seat, board) in Seat::all(self.boards.len()).zip(&self.boards) {
            if board.status() == Status::Over {
                round.knock_out(seat, now);
            }
        }
        if let Some(winner) = round.result().and_then(|places| places.winner()) {
            self.boards[winner.index()].end(Status::Won);
        }
    }

    /// Announces a seat's attack to its target, if it has one.
    pub(crate) fn attack_from(
        &mut self,
        seat: Seat,
        now: Millis,
        lines: usize,
        cues: &mut CueSink,
    ) {
        let target = self.round.as_ref().and_then(|round| round.target(seat, now));
        if let Some(target) = target.filter(|_| lines > 0) {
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
        let boards = Seat::all(self.boards.len()).zip(&mut self.boards);
        for (seat, board) in boards.filter(|(_, board)| board.status() == Status::Playing) {
            (0..self.waves).for_each(|_| board.garbage.announce(now, 1));
            cues.about(seat).tell(Cue::Attacked(self.waves));
        }
    }
}
