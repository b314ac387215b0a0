//! The count before a game moves. It is not game time.

use std::time::{Duration, Instant};

use squares_core::{Input, Setup};

const BEATS: u32 = 3;
const BEAT: Duration = Duration::from_millis(400);

pub struct Count {
    start: Instant,
    /// How many of its beats have been sounded.
    begun: u32,
    /// Whether a move ends it, as it may when nobody else waits and no race is at its start.
    pub can_be_cut_short: bool,
    /// Each key that is down, with its input and the moment that it went down.
    down: Vec<(u8, Input, Instant)>,
}

impl Count {
    pub fn new(start: Instant, can_be_cut_short: bool) -> Self {
        Self { start, begun: 0, can_be_cut_short, down: Vec::new() }
    }

    pub fn ending_at(end: Instant) -> Self {
        Self::new(end.checked_sub(BEATS * BEAT).unwrap_or(end), false)
    }

    pub fn postpone(&mut self, by: Duration) {
        self.start += by;
    }

    pub fn end(&self) -> Instant {
        self.start + BEATS * BEAT
    }

    pub fn next_beat(&self) -> Instant {
        self.start + self.begun * BEAT
    }

    /// Catches up with `now`, and says whether a beat has begun.
    pub fn advance(&mut self, now: Instant) -> bool {
        let begun = BEATS.min(1 + (now - self.start).div_duration_f64(BEAT) as u32);
        std::mem::replace(&mut self.begun, begun) != begun
    }

    /// The number to show.
    pub fn left(&self) -> u32 {
        BEATS + 1 - self.begun.max(1)
    }

    pub fn hold(&mut self, code: u8, input: Input, now: Instant) {
        self.down.push((code, input, now));
    }

    pub fn release(&mut self, code: u8) {
        self.down.retain(|(held, ..)| *held != code);
    }

    pub fn release_all(&mut self) {
        self.down.clear();
    }

    /// The keys that are down at its end.
    pub fn held(&self, setup: &Setup) -> Vec<(u8, Input)> {
        let at_end = |(code, input, since): &(u8, Input, Instant)| {
            (*code, charged(input.clone(), self.end() - *since, setup))
        };
        self.down.iter().map(at_end).collect()
    }
}

/// The press of a key that has been down for a while: charged, if it has waited out its delay.
pub fn charged(input: Input, down_for: Duration, setup: &Setup) -> Input {
    let delay = Duration::from_millis(setup.repeat_of(input.seat).delay);
    if down_for >= delay { input.charged() } else { input }
}
