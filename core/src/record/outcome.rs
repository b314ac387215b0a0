//! A record's `result` line.

use std::fmt;

use crate::basics::Millis;
use crate::engine::Status;

/// How a game stood at the end of its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Whether it went on.
    pub status: Status,
    /// The first seat's points.
    pub score: u64,
    /// The game time.
    pub time: Millis,
    /// Of the game's picture, since many positions share a score and a time.
    pub(super) digest: u32,
}

impl Outcome {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split(' ').collect();
        let [status, "score", score, "time", time, "position", digest] = words[..] else {
            return None;
        };
        let statuses = [Status::Playing, Status::Over, Status::Won];
        Some(Self {
            status: statuses.into_iter().find(|known| known.to_string() == status)?,
            score: score.parse().ok()?,
            time: time.parse().ok()?,
            digest: u32::from_str_radix(digest, 16).ok()?,
        })
    }
}

/// A digest of text. Unlike the standard library's hashers, it is fixed for ever.
pub fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { status, score, time, digest } = self;
        write!(f, "{status} score {score} time {time} position {digest:08x}")
    }
}
