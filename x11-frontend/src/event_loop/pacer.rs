//! When to draw: on the beat of the frame rate, and never faster than the link can carry.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// How much later than the quickest round trip a receipt may be before frames are held back.
const LEEWAY: Duration = Duration::from_millis(70);
/// With no receipt for this long, the player cannot be seeing the game.
const MAX_SILENCE: Duration = Duration::from_secs(6);
/// A link on which a whole screen takes longer than this is worth sending pictures ahead on.
const SLOW: Duration = Duration::from_millis(200);
/// On one where it takes this long, delay apart, a game cannot send its pictures as it goes.
const THIN: Duration = Duration::from_secs(1);

pub struct Pacer {
    period: Duration,
    next_beat: Instant,
    /// When each frame was sent that the server has not yet answered for.
    in_flight: VecDeque<Instant>,
    /// How many of those, from the oldest, must be shown before a game goes on.
    awaited: usize,
    /// How long the first frame took.
    first: Option<Duration>,
    round_trip: Duration,
}

impl Pacer {
    pub fn new(fps: u32, round_trip: Duration, now: Instant) -> Self {
        Self {
            period: Duration::from_secs(1) / fps,
            next_beat: now,
            in_flight: VecDeque::new(),
            awaited: 0,
            first: None,
            round_trip,
        }
    }

    pub fn set_fps(&mut self, fps: u32) {
        self.period = Duration::from_secs(1) / fps;
    }

    /// When the next frame of something that moves is due.
    pub fn next_beat(&self) -> Instant {
        self.next_beat
    }

    /// Whether the link has room. Enough frames may be on their way to cover the round trip,
    /// or delay alone would cut the frame rate; any more would only queue up as lag.
    pub fn has_room(&self, now: Instant) -> bool {
        let most = self.round_trip.div_duration_f32(self.period).ceil() as usize + 1;
        let overdue = self.waited(now) > self.round_trip + LEEWAY;
        self.in_flight.len() < most && !overdue
    }

    /// Whether the server has stopped answering.
    pub fn is_cut_off(&self, now: Instant) -> bool {
        self.waited(now) > MAX_SILENCE
    }

    /// Whether the link is a slow one, and has no frame on its way.
    pub fn is_slow_and_idle(&self) -> bool {
        self.in_flight.is_empty() && self.first > Some(SLOW)
    }

    pub fn is_thin(&self) -> bool {
        self.first > Some(THIN + self.round_trip)
    }

    /// Holds the game until the frame just sent is shown, as the player can see nothing before it.
    pub fn await_last(&mut self) {
        self.awaited = self.in_flight.len();
    }

    pub fn is_awaiting(&self) -> bool {
        self.awaited > 0
    }

    pub fn sent(&mut self, now: Instant) {
        self.in_flight.push_back(now);
        // Beats are absolute, so lateness does not add up; but missed ones are not made good.
        let on_beat = now >= self.next_beat && now < self.next_beat + self.period;
        self.next_beat = if on_beat { self.next_beat } else { now } + self.period;
    }

    pub fn shown(&mut self, now: Instant) {
        if let Some(sent) = self.in_flight.pop_front() {
            self.awaited = self.awaited.saturating_sub(1);
            self.first.get_or_insert(now - sent);
            self.round_trip = self.round_trip.min(now - sent).max(Duration::from_micros(1));
        }
    }

    fn waited(&self, now: Instant) -> Duration {
        self.in_flight.front().map_or(Duration::ZERO, |sent| now - *sent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten seconds at 30 FPS over a link: the frames sent, and the longest that one took.
    fn simulate(round_trip_ms: u64, ms_a_frame: u64) -> (usize, u64) {
        let start = Instant::now();
        let mut pacer = Pacer::new(30, Duration::from_millis(round_trip_ms), start);
        let (mut receipts, mut free_at, mut frames, mut lag) = (VecDeque::new(), 0, 0, 0);
        for ms in 0..10_000 {
            let now = start + Duration::from_millis(ms);
            while receipts.front().is_some_and(|due| *due <= ms) {
                receipts.pop_front();
                pacer.shown(now);
            }
            if now >= pacer.next_beat() && pacer.has_room(now) {
                pacer.sent(now);
                free_at = ms.max(free_at) + ms_a_frame;
                receipts.push_back(free_at + round_trip_ms);
                (frames, lag) = (frames + 1, lag.max(free_at + round_trip_ms - ms));
            }
        }
        (frames, lag)
    }

    #[test]
    fn delay_alone_drops_no_frame() {
        assert_eq!([1, 80, 300].map(|round_trip| simulate(round_trip, 1).0), [300; 3]);
    }

    #[test]
    fn a_thin_link_drops_frames_and_lag_does_not_build_up() {
        let (frames, lag) = simulate(80, 100);
        // Four frames cover the round trip, so no more than four are ever waiting.
        assert!((80..=104).contains(&frames) && lag <= 4 * 100 + 80, "{frames} frames, {lag} ms");
    }
}
