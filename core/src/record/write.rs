//! Writing a record.

use std::fmt;

use super::contents::{MAGIC, Record, VERSION};
use super::outcome::Outcome;
use crate::basics::Millis;
use crate::engine::Setup;
use crate::seats::Input;

/// A record's text in three parts, so that a save can be brought up to date without writing all
/// of it again.
pub struct RecordText {
    /// The setup, which never changes.
    pub head: String,
    /// A line for each input. Play only adds to them.
    pub inputs: String,
    /// The time and the result.
    pub tail: String,
}

impl RecordText {
    pub(crate) fn new<'a>(
        setup: &Setup,
        inputs: impl Iterator<Item = &'a (Millis, Input)>,
        end: Millis,
        outcome: Option<Outcome>,
    ) -> Self {
        let result = outcome.map(|outcome| format!("result {outcome}\n")).unwrap_or_default();
        Self {
            head: head(setup),
            inputs: inputs.map(|(time, input)| format!("{time} {input}\n")).collect(),
            tail: format!("{end} end\n{result}"),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RecordText { head, inputs, tail } =
            RecordText::new(&self.setup, self.inputs.iter(), self.end, self.outcome);
        write!(f, "{head}{inputs}{tail}")
    }
}

fn head(setup: &Setup) -> String {
    let Setup { kind, mode, rules, seed, speed, repeat, level, text, options } = setup;
    let (game, mode) = (kind.name, mode.name);
    let mut head = format!("{MAGIC} {VERSION}\ngame {game}\nmode {mode}\nrules {rules}\n");
    head += &format!("seed {seed}\nspeed {speed}\nrepeat {repeat}\n");
    head.extend(level.map(|level| format!("level {level}\n")));
    head.extend(options.iter().map(|(name, value)| format!("{name} {value}\n")));
    head.extend(text.iter().flat_map(|text| text.lines()).map(|line| format!("|{line}\n")));
    head
}
