//! What the classic rules and the modern ones each decide for themselves.

use super::action::Action;
use super::cue::CueSink;
use crate::basics::Millis;
use crate::engine::{Fields, Status};
use crate::seats::Seat;

/// Most of it is as in [`Game`](crate::Game).
pub(crate) trait RuleSet {
    /// Whether the mode has this action at all.
    fn takes(&self, action: Action) -> bool;
    fn repeats(&self, action: Action) -> bool;
    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink) -> bool;
    fn release(&mut self, _now: Millis, _seat: Seat, _action: Action) {}
    fn next_change(&self) -> Option<Millis>;
    fn tick(&mut self, now: Millis, cues: &mut CueSink);
    fn status(&self) -> Status;
    fn score(&self, seat: Seat) -> u64;
    fn report(&self) -> Fields;
    fn picture(&self) -> String;
}
