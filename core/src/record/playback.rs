//! Watching a record: playing it in steps, forwards and back.

use super::contents::Record;
use super::outcome::Outcome;
use crate::basics::Millis;
use crate::engine::{Cues, Playthrough, SetupError};

/// A record gets about this many snapshots, so a seek replays at most that part of it.
const SNAPSHOTS: usize = 100;
/// Snapshots are no closer than this time or this many inputs: so little is quick to replay.
const CLOSEST: (Millis, usize) = (10_000, 500);

/// A position in a record.
pub struct Playback {
    record: Record,
    /// The game at points along the record, from its start to its end.
    snapshots: Vec<Playthrough>,
    played: Playthrough,
    /// How many of the record's inputs have been taken.
    taken: usize,
    time: Millis,
}

impl Playback {
    /// The record at its start.
    pub fn new(record: Record) -> Result<Self, SetupError> {
        let snapshots = snapshots(&record)?;
        // Replaying drops whatever a typed record holds beyond the end of its game.
        let record = snapshots[snapshots.len() - 1].record();
        let played = snapshots[0].clone().listening();
        Ok(Self { record, snapshots, played, taken: 0, time: 0 })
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
        self.record.end
    }

    /// How the game really stands at the last position, whatever the record said.
    pub fn outcome(&self) -> Outcome {
        self.snapshots[self.snapshots.len() - 1].outcome()
    }

    /// How many inputs have been taken, and how many there are.
    pub fn inputs(&self) -> (usize, usize) {
        (self.taken, self.record.inputs.len())
    }

    /// Whether the whole record has been played.
    pub fn finished(&self) -> bool {
        self.time == self.length() && self.taken == self.record.inputs.len()
    }

    /// When the game next changes, by itself or by an input.
    pub fn next_change(&self) -> Option<Millis> {
        let next = self.time_of(self.taken).min(self.played.next_change().unwrap_or(self.length()));
        (!self.finished()).then_some(next)
    }

    /// Goes to `time`, with the inputs of that millisecond taken.
    pub fn seek(&mut self, time: Millis) {
        self.jump(self.inputs_until(time), time.min(self.length()));
    }

    /// Goes to `time` with only so many inputs taken, as at the start of a turn of a review.
    pub fn seek_to(&mut self, inputs: usize, time: Millis) {
        self.jump(inputs.min(self.record.inputs.len()), time.min(self.length()));
    }

    /// The record, as far as its game goes.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Plays on to `time` as [`seek`](Self::seek) would, and gives the cues on the way.
    pub fn play_to(&mut self, time: Millis) -> Cues {
        let time = time.clamp(self.time, self.length());
        self.play(self.inputs_until(time), time)
    }

    /// Goes to the moment before the next input, or if it is there, before the one after.
    pub fn step_forward(&mut self) {
        let there = self.time == self.time_of(self.taken) || self.taken == 0;
        let inputs = (self.taken + usize::from(there)).min(self.record.inputs.len());
        self.jump(inputs, self.time_of(inputs));
    }

    /// Goes to the moment before the last input taken.
    pub fn step_back(&mut self) {
        let inputs = self.taken.saturating_sub(1);
        self.jump(inputs, self.time_of(inputs));
    }

    fn time_of(&self, input: usize) -> Millis {
        self.record.inputs.get(input).map_or(self.length(), |(time, _)| *time)
    }

    fn inputs_until(&self, time: Millis) -> usize {
        self.record.inputs.partition_point(|(at, _)| *at <= time)
    }

    /// Goes to a position from the nearest one before it: a snapshot, or the present.
    fn jump(&mut self, inputs: usize, time: Millis) {
        let is_before = |(taken, at): (usize, Millis)| taken <= inputs && at <= time;
        let position = |snapshot: &Playthrough| (snapshot.input_count(), snapshot.now());
        let usable = self.snapshots.partition_point(|snapshot| is_before(position(snapshot)));
        let (snapshot, present) = (&self.snapshots[usable - 1], (self.taken, self.time));
        if !is_before(present) || position(snapshot) > present {
            (self.played, self.taken) = (snapshot.clone().listening(), snapshot.input_count());
        }
        self.play(inputs, time);
    }

    fn play(&mut self, inputs: usize, time: Millis) -> Cues {
        for (at, input) in &self.record.inputs[self.taken..inputs] {
            self.played.advance_to(*at);
            self.played.input(input.clone());
        }
        self.played.advance_to(time);
        (self.taken, self.time) = (inputs, time);
        self.played.take_cues()
    }
}

/// Plays a record through, and keeps copies of the game: at its start, on the way and at its end.
fn snapshots(record: &Record) -> Result<Vec<Playthrough>, SetupError> {
    let time_apart = CLOSEST.0.max(record.end / SNAPSHOTS as Millis);
    let inputs_apart = CLOSEST.1.max(record.inputs.len() / SNAPSHOTS);
    let mut played = Playthrough::new(record.setup.clone())?;
    let mut snapshots = vec![played.clone()];
    let inputs = record.inputs.iter().map(|(time, input)| (*time, Some(input)));
    for (time, input) in inputs.chain([(record.end, None)]) {
        loop {
            let last = &snapshots[snapshots.len() - 1];
            let due = last.now() + time_apart;
            played.advance_to(time.min(due));
            if played.now() < due && played.input_count() < last.input_count() + inputs_apart {
                break;
            }
            snapshots.push(played.clone());
        }
        if let Some(input) = input {
            played.input(input.clone());
        }
    }
    snapshots.push(played);
    Ok(snapshots)
}
