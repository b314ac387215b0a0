//! From a game to its record, and back.

use std::any::Any;
use std::collections::VecDeque;

use super::contents::Record;
use super::outcome::{Outcome, fnv1a};
use super::write::RecordText;
use crate::basics::Millis;
use crate::engine::{Playthrough, SetupError};
use crate::seats::{Controller, Input, Seat};

impl Playthrough {
    /// The game as it stands at the end of a record, ready to go on.
    pub fn replay(record: &Record) -> Result<Self, SetupError> {
        let mut played = Self::new(record.setup.clone())?;
        for (time, input) in &record.inputs {
            played.advance_to(*time);
            played.input(input.clone());
        }
        played.advance_to(record.end);
        Ok(played)
    }

    /// How the game stands, in the form that a record keeps.
    pub fn outcome(&self) -> Outcome {
        let (score, digest) = (self.score().unwrap_or(0), fnv1a(&self.picture()));
        Outcome { status: self.status(), score, time: self.now(), digest }
    }

    /// A self-contained record of the game so far.
    pub fn record(&self) -> Record {
        let (setup, inputs) = (self.setup().clone(), self.inputs_from(0).cloned().collect());
        Record { setup, inputs, end: self.now(), outcome: Some(self.outcome()) }
    }

    /// The text of the [record](Self::record), less the inputs before number `first`.
    pub fn record_text_from(&self, first: usize) -> RecordText {
        RecordText::new(self.setup(), self.inputs_from(first), self.now(), Some(self.outcome()))
    }
}

/// Plays the first seat's inputs of a record, each at its own time, whatever the game does.
pub struct Recorded(VecDeque<(Millis, Input)>);

impl Recorded {
    /// A controller at the start of the record.
    pub fn new(record: &Record) -> Self {
        let own = record.inputs.iter().filter(|(_, input)| input.seat == Seat::FIRST);
        Self(own.cloned().collect())
    }
}

impl Controller for Recorded {
    fn input(&mut self, now: Millis, _game: &dyn Any) -> Option<Input> {
        self.due().filter(|due| *due <= now)?;
        self.0.pop_front().map(|(_, input)| input)
    }

    fn due(&self) -> Option<Millis> {
        self.0.front().map(|(time, _)| *time)
    }
}
