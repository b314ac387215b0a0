//! The flags that a game adds to the command line.

use squares_core::text::TextError;
use squares_core::{Record, Setup};

/// A flag with one value. Games that declare the same name share the flag.
pub struct Flag {
    pub name: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
    /// The flags that cannot be given with it.
    pub conflicts: &'static [&'static str],
    pub gives: Gives,
}

impl Flag {
    /// One that sets the mode's choice of the same name.
    pub const fn choice(name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        Self { name, value_name, help, conflicts: &[], gives: Gives::Choice }
    }
}

/// Makes a file into a record at a speed, with notes on what that leaves out.
pub type ToRecord = fn(&mut dyn std::io::Read, u32) -> Result<(Record, Vec<TextError>), TextError>;

/// Puts a file's text into a setup, which has the other flags' choices.
pub type ToSetup = fn(Setup, &str) -> Result<Setup, TextError>;

/// What a flag's value is.
#[derive(Clone, Copy)]
pub enum Gives {
    /// A file to play.
    File(ToSetup),
    /// A value of the mode's choice of the same name.
    Choice,
    /// Some of these names, between commas: the mode's choices that are to be `on`.
    Switches(&'static [&'static str]),
    /// A file to watch move by move.
    Replay(ToRecord),
}
