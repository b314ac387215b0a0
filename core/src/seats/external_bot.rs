//! An external bot: another program in a seat. Core knows only the lines that go to it and come from it.

use crate::basics::Millis;

/// A running program that talks in lines. Dropping it ends the program.
pub trait Link {
    /// Sends a line, without waiting for it to be read.
    fn send(&mut self, line: String);

    /// The next line, if one comes within so much real time. An error says why none ever will.
    fn receive(&mut self, within: Millis) -> Result<Option<String>, String>;

    /// Lets real time pass.
    fn sleep(&mut self, time: Millis);

    /// Ends the program at once.
    fn end(&mut self);
}

/// How a program's time goes with the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Game time is real time, and never waits for the program.
    Live,
    /// Game time stands still while the program thinks and answers.
    Waiting {
        /// The real time that it gets for a move, before it is asked.
        think: Millis,
    },
}
