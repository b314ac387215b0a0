//! The piece in play, and the two clocks that it lives by: gravity and the lock delay.

use super::scoring::Spin;
use super::srs::{Kick, Pose, Turn};
use crate::basics::{Millis, Pace, Progress, Rate};
use crate::games::tetris::pieces::{Field, Piece, Shape};

const LOCK_DELAY: Millis = 500;
const RESTARTS: u8 = 15;

/// A piece that fits where it is. It falls while it can, and locks only while it cannot.
#[derive(Clone, Debug)]
pub struct Falling {
    pose: Pose,
    piece: Piece,
    grounded: bool,
    /// Set if the last move was a turn.
    kick: Option<Kick>,
    rate: Rate,
    gravity: Pace,
    /// When the delay that was last started runs out.
    lock_at: Millis,
    restarts_left: u8,
    lowest_row: usize,
}

impl Falling {
    /// A new piece, already one row down if it can be. There is none if it overlaps the stack.
    pub fn appear(now: Millis, shape: Shape, rate: Rate, field: &Field) -> Option<Self> {
        let mut falling = Self::at(now, Pose::appearing(shape), rate, field)?;
        falling.shift(now, 0, -1, field);
        Some(falling)
    }

    pub fn at(now: Millis, pose: Pose, rate: Rate, field: &Field) -> Option<Self> {
        let piece = pose.fit(field)?;
        Some(Self {
            pose,
            piece,
            grounded: field.room_under(piece) == 0,
            kick: None,
            rate,
            gravity: Pace::start(now, rate),
            lock_at: now + LOCK_DELAY,
            restarts_left: RESTARTS,
            lowest_row: piece.bottom(),
        })
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn is_grounded(&self) -> bool {
        self.grounded
    }

    /// When it next falls a row, or locks if it cannot.
    pub fn due(&self) -> Millis {
        if self.grounded { self.lock_at } else { self.gravity.due() }
    }

    pub fn fall_progress(&self, now: Millis) -> Progress {
        if self.grounded { Progress::NONE } else { self.gravity.progress(now) }
    }

    pub fn lock_progress(&self, now: Millis) -> Option<Progress> {
        let started = self.lock_at - LOCK_DELAY;
        self.grounded.then(|| Progress::through(started, LOCK_DELAY, now))
    }

    /// What dropping and locking it now would count as.
    pub fn spin(&self, field: &Field) -> Spin {
        let kick = self.kick.filter(|_| self.grounded);
        kick.map_or(Spin::None, |kick| {
            self.pose.spin(kick, |row, column| field.is_free(row, column))
        })
    }

    pub fn set_rate(&mut self, now: Millis, rate: Rate) {
        self.rate = rate;
        self.gravity.set_rate(now, rate);
    }

    /// Takes the step of gravity that is due, unless it lies on the ground.
    pub fn fall(&mut self, now: Millis, field: &Field) -> bool {
        self.gravity.step();
        self.shift(now, 0, -1, field)
    }

    /// Goes down a row ahead of gravity, which starts its step afresh.
    pub fn push_down(&mut self, now: Millis, field: &Field) -> bool {
        self.gravity = Pace::start(now, self.rate);
        self.shift(now, 0, -1, field)
    }

    pub fn shift(&mut self, now: Millis, right: isize, up: isize, field: &Field) -> bool {
        self.move_to(now, self.pose.moved(right, up), None, field)
    }

    pub fn turn(&mut self, now: Millis, turn: Turn, field: &Field) -> bool {
        let turned = self.pose.turned(turn, |pose| pose.fit(field).is_some());
        turned.is_some_and(|(pose, kick)| self.move_to(now, pose, Some(kick), field))
    }

    fn move_to(&mut self, now: Millis, pose: Pose, kick: Option<Kick>, field: &Field) -> bool {
        let Some(piece) = pose.fit(field) else { return false };
        let was_grounded = self.grounded;
        (self.pose, self.piece, self.kick) = (pose, piece, kick);
        self.grounded = field.room_under(piece) == 0;
        if was_grounded {
            self.gravity = Pace::start(now, self.rate);
        }
        if piece.bottom() < self.lowest_row {
            (self.lowest_row, self.restarts_left) = (piece.bottom(), RESTARTS);
            self.lock_at = now + LOCK_DELAY;
        } else if self.restarts_left > 0 {
            // Moves in the air are free: leaving the ground was paid for.
            self.restarts_left -= u8::from(was_grounded);
            self.lock_at = now + LOCK_DELAY;
        } else {
            // If the last delay ran out in the air, the piece locks as it touches down.
            self.lock_at = self.lock_at.max(now);
        }
        true
    }
}
