//! Watching a record: playing it in steps, forwards and back.

use crate::{Millis, Playthrough, Record, SetupError};

/// A position in a record.
pub struct Playback {
    record: Record,
    played: Playthrough,
    /// How many of the record's inputs have been taken.
    taken: usize,
    time: Millis,
    length: Millis,
}

impl Playback {
    /// The record at its start.
    pub fn new(mut record: Record) -> Result<Self, SetupError> {
        // Replaying drops whatever a typed record holds beyond the end of its game.
        record = Playthrough::replay(&record)?.record();
        let played = Playthrough::new(record.setup.clone())?;
        Ok(Self { length: record.end, record, played, taken: 0, time: 0 })
    }

    /// The game at the present position.
    pub fn played(&self) -> &Playthrough {
        &self.played
    }

    /// The present position.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// The last position.
    pub fn length(&self) -> Millis {
        self.length
    }

    /// How many inputs have been taken, and how many there are.
    pub fn inputs(&self) -> (usize, usize) {
        (self.taken, self.record.inputs.len())
    }

    /// Whether the whole record has been played.
    pub fn finished(&self) -> bool {
        self.time == self.length && self.taken == self.record.inputs.len()
    }

    /// When the game next changes, by itself or by an input.
    pub fn next_change(&self) -> Option<Millis> {
        let next = self.time_of(self.taken).min(self.played.next_change().unwrap_or(self.length));
        (!self.finished()).then_some(next)
    }

    /// Goes to `time`, with the inputs of that millisecond taken.
    pub fn seek(&mut self, time: Millis) {
        let inputs = self.record.inputs.partition_point(|(at, _)| *at <= time);
        self.go(inputs, time.min(self.length));
    }

    /// Goes to the moment before the next input, or if it is there, before the one after.
    pub fn step_forward(&mut self) {
        let there = self.time == self.time_of(self.taken) || self.taken == 0;
        let inputs = (self.taken + usize::from(there)).min(self.record.inputs.len());
        self.go(inputs, self.time_of(inputs));
    }

    /// Goes to the moment before the last input taken.
    pub fn step_back(&mut self) {
        let inputs = self.taken.saturating_sub(1);
        self.go(inputs, self.time_of(inputs));
    }

    fn time_of(&self, input: usize) -> Millis {
        self.record.inputs.get(input).map_or(self.length, |(time, _)| *time)
    }

    fn go(&mut self, inputs: usize, time: Millis) {
        if inputs < self.taken || time < self.time {
            let restarted = Playthrough::new(self.record.setup.clone());
            self.played = restarted.expect("a setup that started once starts again");
            self.taken = 0;
        }
        for (at, input) in &self.record.inputs[self.taken..inputs] {
            self.played.advance_to(*at);
            self.played.input(input.clone());
        }
        self.played.advance_to(time);
        (self.taken, self.time) = (inputs, time);
    }
}
