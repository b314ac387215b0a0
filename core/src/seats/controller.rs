//! Whoever plays in a person's place.

use std::any::Any;

use super::input::Input;
use crate::basics::Millis;

/// Fills a seat, and like a person can only look at the game and press keys. Its inputs are
/// logged, so a replay needs no controller, and a computer player can change under the same rules.
pub trait Controller {
    /// The seat's next input, if it has one at this moment; whose it says it is does not matter.
    /// It is asked until it has none, after every change to the game and when it is due.
    fn input(&mut self, now: Millis, game: &dyn Any) -> Option<Input>;

    /// When it next wants to be asked, even if the game has not changed.
    fn due(&self) -> Option<Millis> {
        None
    }

    /// Game time has stopped, perhaps for long.
    fn rest(&mut self) {}

    /// The oldest event that people have yet to be told of.
    fn take_event(&mut self) -> Option<BotEvent> {
        None
    }
}

/// What people should be told of an external bot. No record holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotEvent {
    /// It has given this name.
    Joined(String),
    /// It has lost for this reason, and been ended.
    Forfeited(String),
}
