//! Key repeat, computed from presses and releases so that it replays exactly.

use std::fmt;

use super::seat::Seat;
use crate::basics::Millis;
use crate::text::number_in;

/// How a held key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepeatTiming {
    /// From the press to the first repeat.
    pub delay: Millis,
    /// Between repeats; 0 goes all the way at once.
    pub interval: Millis,
}

impl RepeatTiming {
    /// The longest delay or interval.
    pub const MAX: Millis = 2000;
    /// The header lines that give each seat after the first a timing of its own.
    pub(crate) const OPTIONS: [&str; Seat::MOST - 1] =
        ["repeat2", "repeat3", "repeat4", "repeat5", "repeat6", "repeat7", "repeat8"];
    pub(crate) const TYPING: Self = Self { delay: 350, interval: 60 };

    /// Reads `DELAY INTERVAL`, as a record spells it.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let (delay, interval) = text.split_once(' ').unwrap_or((text, ""));
        Ok(Self {
            delay: number_in("the repeat delay", delay, &(0..=Self::MAX))?,
            interval: number_in("the repeat interval", interval, &(0..=Self::MAX))?,
        })
    }
}

impl fmt::Display for RepeatTiming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.delay, self.interval)
    }
}

impl Default for RepeatTiming {
    fn default() -> Self {
        Self { delay: 167, interval: 33 }
    }
}

/// One seat's held repeating keys. Only the last pressed repeats.
#[derive(Clone)]
pub(crate) struct Repeater<A> {
    /// The seat's own timing, for the keys that steer.
    pub steering: RepeatTiming,
    held: Vec<(A, RepeatTiming)>,
    due: Millis,
    /// The last repeat changed nothing, so later ones will not until something else happens.
    blocked: bool,
    /// Whether a repeat that changed nothing leaves its beat for another try. Then it cannot
    /// matter how often a blocked key is tried, which depends on what other seats do.
    keeps_beat: bool,
}

impl<A: Copy + PartialEq> Repeater<A> {
    pub fn new(steering: RepeatTiming, keeps_beat: bool) -> Self {
        Self { steering, held: Vec::new(), due: 0, blocked: false, keeps_beat }
    }

    pub fn press(&mut self, now: Millis, action: A, timing: RepeatTiming) {
        self.held.retain(|(held, _)| *held != action);
        self.held.push((action, timing));
        self.start_delay(now);
    }

    pub fn release(&mut self, now: Millis, action: A) {
        let was_repeating = self.held.last().is_some_and(|(held, _)| *held == action);
        self.held.retain(|(held, _)| *held != action);
        if was_repeating {
            // The key underneath waits again, or it would undo a tap before it is seen.
            self.start_delay(now);
        }
    }

    /// Lets the key just pressed repeat as if its delay were over.
    pub fn skip_delay(&mut self, now: Millis) {
        self.due = now + self.interval().max(1);
    }

    fn start_delay(&mut self, now: Millis) {
        if let Some((_, timing)) = self.held.last() {
            // At least 1 ms, so that a tap is one step even with no delay.
            self.due = now + timing.delay.max(1);
            self.blocked = false;
        }
    }

    /// The next repeat and its time.
    pub fn next(&self) -> Option<(Millis, A)> {
        self.held.last().filter(|_| !self.blocked).map(|(action, _)| (self.due, *action))
    }

    /// Notes that the repeat named by [`next`](Self::next) was made.
    pub fn repeated(&mut self, changed: bool) {
        if changed || !self.keeps_beat {
            self.due += self.interval();
        }
        self.blocked = !changed;
    }

    /// Lets a blocked key try again, on the beat that it would have kept.
    pub fn unblock(&mut self, now: Millis) {
        if std::mem::take(&mut self.blocked) {
            self.due += now.saturating_sub(self.due).next_multiple_of(self.interval().max(1));
        }
    }

    fn interval(&self) -> Millis {
        self.held.last().map_or(0, |(_, timing)| timing.interval)
    }
}
