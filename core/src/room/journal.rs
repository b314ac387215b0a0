//! The rounds of a room as one list of messages. Playing, watching, coming late and coming back
//! are all "send me the entries from number N".

use std::collections::VecDeque;

use super::limits::GRACE;
use super::message::Reply;
use super::wire::Wire;
use crate::basics::Millis;

/// Of earlier rounds, no client that is still in the room can want an entry that is older.
const KEPT_FOR: Millis = 4 * GRACE;

#[derive(Default)]
pub struct Journal {
    /// Each with its time.
    entries: VecDeque<(Millis, Box<[u8]>)>,
    /// How many have been forgotten.
    first: u64,
    /// The number of the latest round's first entry.
    pub round_start: u64,
}

impl Journal {
    pub fn end(&self) -> u64 {
        self.first + self.entries.len() as u64
    }

    pub fn push(&mut self, entry: &Reply, now: Millis) {
        if let Reply::Begin { .. } = entry {
            self.round_start = self.end();
            let old = self.entries.partition_point(|(time, _)| time + KEPT_FOR < now);
            self.entries.drain(..old);
            self.first += old as u64;
        }
        self.entries.push_back((now, entry.to_bytes().into()));
    }

    /// The entries from this number on, unless it has been forgotten or is yet to come.
    pub fn from(&self, number: u64) -> Option<impl Iterator<Item = &[u8]>> {
        let index = (self.first..=self.end()).contains(&number).then(|| number - self.first)?;
        Some(self.entries.range(index as usize..).map(|(_, entry)| &**entry))
    }
}
