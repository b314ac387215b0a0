//! What keys and time do to a board.

use super::{Board, CEILING, Change, Lock, Phase};
use crate::basics::{Millis, Rate};
use crate::engine::Status;
use crate::games::tetris::modern::falling::Falling;
use crate::games::tetris::modern::srs;
use crate::games::tetris::modern::tally::{Fault, Tally};
use crate::games::tetris::moves::finesse;
use crate::games::tetris::pieces::{Field, Shape};
use crate::games::tetris::rules::{Action, Cue, CueSink};
use crate::seats::SoftDrop;

impl Board {
    /// Takes a press or a repeat.
    pub(crate) fn act(&mut self, now: Millis, action: Action, cues: &mut CueSink) -> Change {
        use Action::*;
        let (changed, cue) = match action {
            Left => (self.shift(now, -1), Some(Cue::Moved)),
            Right => (self.shift(now, 1), Some(Cue::Moved)),
            Turn => (self.turn(now, srs::Turn::Clockwise), Some(Cue::Turned)),
            Counterclockwise => (self.turn(now, srs::Turn::Counterclockwise), Some(Cue::Turned)),
            Half => (self.turn(now, srs::Turn::Half), Some(Cue::Turned)),
            Hold => (self.swap(now), Some(Cue::Held)),
            Down => {
                self.set_soft_dropping(now, true);
                self.push_down(now);
                (true, None)
            }
            Drop => {
                self.fingers.press(action, true);
                return self.lock(now, cues);
            }
            Forfeit => {
                self.end(Status::Over);
                return Change::Steered;
            }
            Undo => return Change::Nothing,
        };
        self.fingers.press(action, changed);
        if !changed {
            return Change::Nothing;
        }
        cue.into_iter().for_each(|cue| cues.tell(cue));
        self.sink(now);
        Change::Steered
    }

    pub(crate) fn release(&mut self, now: Millis, action: Action) {
        self.fingers.release(action);
        if action == Action::Down {
            self.set_soft_dropping(now, false);
        }
    }

    /// Lets the piece fall the row that is due, or locks it.
    pub(crate) fn tick(&mut self, now: Millis, cues: &mut CueSink) -> Change {
        if !self.steer(|piece, field| piece.fall(now, field)) {
            return self.lock(now, cues);
        }
        if self.fingers.soft_dropping {
            self.scorer.soft_drop();
        }
        Change::Steered
    }

    /// Becomes an earlier board, whose piece appears again. Held keys and faults are kept.
    pub(crate) fn return_to(&mut self, now: Millis, earlier: &Self) {
        let Tally { faults, last_fault, .. } = self.tally;
        *self = Self { fingers: self.fingers, ..earlier.clone() };
        (self.tally.faults, self.tally.last_fault, self.fingers.keys) = (faults, last_fault, 0);
        if let Some(piece) = earlier.piece() {
            self.appear(now, piece.shape);
            self.sink(now);
        }
    }

    /// Lets up the garbage that is due, and brings the next piece if there is room for it.
    pub(crate) fn serve(&mut self, now: Millis, cues: &mut CueSink) {
        let holes = self.garbage.rise(now, self.combo() > 0, self.field.garbage_rows().count());
        if !holes.is_empty() {
            cues.tell(Cue::Rose(holes.len()));
        }
        holes.into_iter().for_each(|hole| self.field.raise(hole));
        if self.field.stack().well().highest() > CEILING {
            return self.end(Status::Over);
        }
        let shape = self.next_shape();
        self.appear(now, shape);
        self.sink(now);
    }

    pub(crate) fn end(&mut self, status: Status) {
        self.phase = Phase::Still(status);
    }

    pub(crate) fn rate(&self) -> Rate {
        let factor: u64 = match self.soft_drop {
            SoftDrop::Times(factor) if self.fingers.soft_dropping => factor.into(),
            _ => 1,
        };
        let Rate { steps, millis } = self.gravity();
        Rate { steps: steps * factor, millis }
    }

    fn next_shape(&mut self) -> Shape {
        let shape = std::mem::replace(&mut self.previews[0], self.dealer.deal());
        self.previews.rotate_left(1);
        shape
    }

    fn appear(&mut self, now: Millis, shape: Shape) {
        self.fingers.take_new_piece();
        let falling = Falling::appear(now, shape, self.rate(), &self.field);
        self.phase = falling.map_or(Phase::Still(Status::Over), Phase::Playing);
    }

    /// Moves the piece in some way, and says whether it went.
    fn steer(&mut self, attempt: impl FnOnce(&mut Falling, &Field) -> bool) -> bool {
        let Phase::Playing(falling) = &mut self.phase else { return false };
        attempt(falling, &self.field)
    }

    fn shift(&mut self, now: Millis, right: isize) -> bool {
        self.steer(|piece, field| piece.shift(now, right, 0, field))
    }

    fn turn(&mut self, now: Millis, turn: srs::Turn) -> bool {
        self.steer(|piece, field| piece.turn(now, turn, field))
    }

    fn push_down(&mut self, now: Millis) -> bool {
        let went = self.steer(|piece, field| piece.push_down(now, field));
        if went {
            self.scorer.soft_drop();
        }
        went
    }

    /// Keeps the piece on the ground while an instant soft drop is held.
    fn sink(&mut self, now: Millis) {
        while self.fingers.soft_dropping
            && self.soft_drop == SoftDrop::Instant
            && self.push_down(now)
        {}
    }

    fn set_soft_dropping(&mut self, now: Millis, soft_dropping: bool) {
        self.fingers.soft_dropping = soft_dropping;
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

    /// Locks the piece on its ghost.
    fn lock(&mut self, now: Millis, cues: &mut CueSink) -> Change {
        let Some(falling) = self.falling() else { return Change::Nothing };
        let (piece, spin, level) = (falling.piece(), falling.spin(&self.field), self.level());
        let (presses, ghost) = (self.fingers.steering, piece.lowered(self.field.room_under(piece)));
        let faults = finesse::faults(self.field.stack().well(), ghost, spin, presses);
        self.tally.faults += faults;
        self.tally.last_fault =
            (faults > 0).then(|| Fault { piece: ghost, presses, enough: presses - faults });
        if faults > 0 && self.retries {
            return Change::Refused;
        }
        let landing = self.field.land(now, piece);
        let perfect = self.field.stack().well().is_empty() && self.garbage.buried() == 0;
        self.scorer.hard_drop(landing.dropped);
        let award = self.scorer.lock(now, level, landing.cleared.count(), spin, perfect);
        self.tally.keys += std::mem::take(&mut self.fingers.keys);
        self.tally.count(&award, self.field.lines());
        (self.may_hold, self.phase) = (true, Phase::Still(Status::Playing));
        cues.tell(Cue::Landed(landing));
        if award.points > 0 {
            cues.tell(Cue::Awarded(award));
        }
        Change::Locked(Lock { landing, sent: self.garbage.cancel(award.attack()) })
    }
}
