//! The one text format of replays, saved games and test fixtures. See docs/records.md.

mod outcome;
mod read;

use std::fmt;

pub use outcome::Outcome;

use crate::text::TextError;
use crate::{Input, Millis, Setup};

const MAGIC: &str = "squares-replay";
const VERSION: u32 = 1;

/// A game as its setup and its inputs. `to_string` writes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// What the game is made from.
    pub setup: Setup,
    /// What the players did and when, in order.
    pub inputs: Vec<(Millis, Input)>,
    /// The time that the game goes on to.
    pub end: Millis,
    /// How the game stood then, if the record says.
    pub outcome: Option<Outcome>,
}

impl Record {
    /// The most game time: 24 hours. It bounds the work that a short record can ask for.
    pub const MAX_TIME: Millis = 24 * 60 * 60 * 1000;
    /// The most inputs.
    pub const MAX_INPUTS: usize = 2_000_000;
    /// The most bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads a record and checks all of it, so that it is sure to replay.
    pub fn parse(text: &str) -> Result<Self, TextError> {
        read::record(text)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = &self.setup;
        writeln!(f, "{MAGIC} {VERSION}")?;
        writeln!(f, "game {}\nmode {}\nrules {}", setup.kind.name, setup.mode.name, setup.rules)?;
        writeln!(f, "seed {}\nspeed {}", setup.seed, setup.speed)?;
        writeln!(f, "repeat {} {}", setup.repeat.delay, setup.repeat.interval)?;
        if let Some(level) = setup.level {
            writeln!(f, "level {level}")?;
        }
        for (name, value) in &setup.options {
            writeln!(f, "{name} {value}")?;
        }
        for line in setup.text.iter().flat_map(|text| text.lines()) {
            writeln!(f, "|{line}")?;
        }
        for (time, input) in &self.inputs {
            writeln!(f, "{time} {input}")?;
        }
        writeln!(f, "{} end", self.end)?;
        self.outcome.map_or(Ok(()), |outcome| writeln!(f, "result {outcome}"))
    }
}
