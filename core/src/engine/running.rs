//! A game of any type, with its clock.

use std::any::Any;

use serde_json::Value;

use super::cue::{Cues, Heard};
use super::status::{Merit, Status};
use crate::basics::Millis;
use crate::seats::{Input, Places, Seat, Survivors};

/// All that the layers above a game can do to it and ask of it, without knowing its type.
pub trait Running: Send {
    fn now(&self) -> Millis;
    fn next_change(&self) -> Option<Millis>;
    /// Goes on to `time`, or to the end of the game if that comes first.
    fn advance_to(&mut self, time: Millis);
    fn knows(&self, action: &str) -> bool;
    /// Takes an input now, and says whether it did.
    fn input(&mut self, input: &Input) -> bool;
    fn listen(&mut self);
    fn take_cues(&mut self) -> Cues;
    fn take_some_cues(&mut self, own: Option<Seat>, from: Heard) -> Cues;
    fn isolate(&mut self, seat: Seat) -> bool;
    /// A copy that nobody listens to.
    fn snapshot(&self) -> Box<dyn Running>;

    fn game(&self) -> &dyn Any;
    fn status(&self) -> Status;
    fn places(&self) -> Option<Places>;
    fn survivors(&self) -> Option<&Survivors>;
    fn score(&self, seat: Seat) -> Option<u64>;
    fn merit(&self) -> Merit;
    fn report(&self) -> Vec<(&'static str, Value)>;
    fn picture(&self) -> String;
}
