//! Game time, and steps at an exact rate on its whole milliseconds.

/// Game time: whole milliseconds since the start, pauses left out.
pub type Millis = u64;

/// How far something has come, for drawing it between two states: `done` of `whole`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The part that is behind, at most `whole`.
    pub done: u64,
    /// All of it, at least 1.
    pub whole: u64,
}

impl Progress {
    /// Not begun.
    pub const NONE: Self = Self { done: 0, whole: 1 };

    /// Where `now` lies in the span of `length` from `start`.
    pub fn through(start: Millis, length: Millis, now: Millis) -> Self {
        Self { done: now.saturating_sub(start).min(length), whole: length.max(1) }
    }
}

/// A rate of `steps` steps in `millis` milliseconds. Neither may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rate {
    pub steps: u64,
    pub millis: u64,
}

/// Step k falls at k times the exact period, rounded down, so rounding never adds up.
///
/// Think of a step as `rate.millis` units of work, of which `rate.steps` are done a millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    rate: Rate,
    since: Millis,
    /// The work that was left at `since`.
    left: u64,
}

impl Pace {
    /// The first step falls one period after `now`.
    pub fn start(now: Millis, rate: Rate) -> Self {
        Self { rate, since: now, left: rate.millis }
    }

    /// When the next step falls.
    pub fn due(&self) -> Millis {
        self.since + self.left / self.rate.steps
    }

    /// Takes the step that is due.
    pub fn step(&mut self) {
        self.since = self.due();
        self.left = self.left % self.rate.steps + self.rate.millis;
    }

    /// Changes the rate, keeping the part of the present step that is done.
    pub fn set_rate(&mut self, now: Millis, rate: Rate) {
        let left = u128::from(self.left_at(now)) * u128::from(rate.millis);
        *self = Self { rate, since: now, left: (left / u128::from(self.rate.millis)) as u64 };
    }

    /// How much of the present step is done.
    pub fn progress(&self, now: Millis) -> Progress {
        let whole = self.rate.millis;
        Progress { done: whole.saturating_sub(self.left_at(now)), whole }
    }

    fn left_at(&self, now: Millis) -> u64 {
        self.left.saturating_sub(now.saturating_sub(self.since).saturating_mul(self.rate.steps))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_adds_up() {
        for steps in [1, 3, 7, 99, 4001] {
            let mut pace = Pace::start(50, Rate { steps, millis: 2000 });
            for k in 1..5000 {
                assert_eq!(pace.due(), 50 + k * 2000 / steps);
                pace.step();
            }
        }
    }

    #[test]
    fn a_new_rate_keeps_the_part_done() {
        let mut pace = Pace::start(0, Rate { steps: 1, millis: 400 });
        pace.set_rate(100, Rate { steps: 1, millis: 20 });
        assert_eq!((pace.due(), pace.progress(100)), (115, Progress { done: 5, whole: 20 }));
    }
}
