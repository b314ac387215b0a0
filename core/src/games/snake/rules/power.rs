//! Power-ups: what they are, and when they come and go.

use crate::basics::{Millis, Progress, Rng};
use crate::games::snake::world::Cell;

/// How long a power-up lies on the ground.
const LIES_FOR: Millis = 10_000;
/// The least time from one's going to the next one's coming. Up to as much again is added.
const LEAST_WAIT: Millis = 4000;

/// What a power-up does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    /// One more life.
    Life,
    /// For a while, the snake swerves by itself where it would have crashed.
    Shield,
    /// For a while, everything moves at half its pace.
    Slow,
    /// The snake loses a third of its length.
    Shrink,
}

impl Power {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Life, Self::Shield, Self::Slow, Self::Shrink];

    pub(crate) fn name(self) -> &'static str {
        ["life", "shield", "slow", "shrink"][self as usize]
    }

    pub(crate) fn symbol(self) -> char {
        ['L', 'S', 'T', 'K'][self as usize]
    }
}

/// A stretch of game time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    start: Millis,
    length: Millis,
}

impl Timer {
    pub(crate) fn new(start: Millis, length: Millis) -> Self {
        Self { start, length }
    }

    pub(crate) fn end(self) -> Millis {
        self.start + self.length
    }

    /// How much of it is still to come.
    pub fn left(self, now: Millis) -> Millis {
        self.end().saturating_sub(now).min(self.length)
    }

    /// How much of it has gone.
    pub fn progress(self, now: Millis) -> Progress {
        Progress::through(self.start, self.length, now)
    }
}

/// A power-up on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    /// What it does.
    pub power: Power,
    /// Where it lies.
    pub cell: Cell,
    /// How long it stays.
    pub timer: Timer,
}

/// Puts out one power-up at a time. It deals every kind once before any comes again.
#[derive(Clone, Debug)]
pub(crate) struct Supply {
    rng: Rng,
    /// Whether lives are among the kinds.
    has_lives: bool,
    bag: Vec<Power>,
    pickup: Option<Pickup>,
    due: Millis,
}

impl Supply {
    pub fn new(rng: Rng, has_lives: bool) -> Self {
        Self { rng, has_lives, bag: Vec::new(), pickup: None, due: 0 }
    }

    pub fn pickup(&self) -> Option<Pickup> {
        self.pickup
    }

    /// When the power-up goes, or the next one comes.
    pub fn due(&self) -> Millis {
        self.due
    }

    /// Takes away what is on the ground, and starts the wait for the next.
    pub fn clear(&mut self, now: Millis) {
        self.pickup = None;
        self.due = now + LEAST_WAIT + self.rng.below(LEAST_WAIT as usize) as Millis;
    }

    /// The power-up in this cell, which is then gone.
    pub fn take(&mut self, now: Millis, cell: Cell) -> Option<Power> {
        let pickup = self.pickup.filter(|pickup| pickup.cell == cell)?;
        self.clear(now);
        Some(pickup.power)
    }

    /// Makes the change that is due. A new power-up goes to one of `places`.
    pub fn tick(&mut self, now: Millis, places: impl FnOnce() -> Vec<Cell>) {
        let place = if self.pickup.is_none() { self.rng.pick(&places()).copied() } else { None };
        let Some(cell) = place else { return self.clear(now) };
        if self.bag.is_empty() {
            self.bag.extend(Power::ALL);
            self.bag.retain(|power| self.has_lives || *power != Power::Life);
            self.rng.shuffle(&mut self.bag);
        }
        let timer = Timer::new(now, LIES_FOR);
        self.pickup = self.bag.pop().map(|power| Pickup { power, cell, timer });
        self.due = timer.end();
    }
}
