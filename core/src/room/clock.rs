//! A client's reading of the room's clock.

use std::collections::VecDeque;

use crate::basics::Millis;

const SAMPLES: usize = 16;
/// In play the clock gains or loses a millisecond in this many, which nobody can feel.
const EASING: Millis = 20;
/// An error above this is no drift: one of the machines has slept.
const MOST_EASED: u64 = 300;

#[derive(Default)]
pub struct RoomClock {
    /// The latest round trips, each with the offset that it suggests.
    samples: VecDeque<(Millis, i64)>,
    /// The room's time less our own: as it is best known, and as it is read.
    target: i64,
    offset: i64,
    eased_at: Millis,
}

impl RoomClock {
    /// Takes the answer to a ping that was `sent` by our own clock.
    pub fn sample(&mut self, sent: Millis, room_time: Millis, now: Millis) {
        let Some(trip) = now.checked_sub(sent) else { return };
        let (least, most) = (room_time as i64 - now as i64, room_time as i64 - sent as i64);
        self.samples.truncate(SAMPLES - 1);
        self.samples.push_front((trip, least.midpoint(most)));
        // The quickest trip says most, but the latest is sure to hold the truth between its ends.
        let quickest = self.samples.iter().min_by_key(|(trip, _)| trip);
        self.target = quickest.map_or(least, |(_, offset)| *offset).clamp(least, most);
    }

    /// The typical round trip.
    pub fn delay(&self) -> Millis {
        let mut trips = Vec::from_iter(self.samples.iter().map(|(trip, _)| *trip));
        trips.sort_unstable();
        trips.get(trips.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    }

    /// The room's time, or 0 until it is known.
    pub fn read(&mut self, now: Millis, in_play: bool) -> Millis {
        let steps = (now / EASING - self.eased_at / EASING) as i64;
        let error = self.target - self.offset;
        let is_eased = in_play && error.unsigned_abs() <= MOST_EASED;
        self.offset += if is_eased { error.clamp(-steps, steps) } else { error };
        self.eased_at = now;
        if self.samples.is_empty() { 0 } else { now.saturating_add_signed(self.offset) }
    }
}
