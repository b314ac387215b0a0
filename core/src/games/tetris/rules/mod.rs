//! What both sets of rules answer to: the modes, actions and cues.

mod action;
mod cue;
pub(crate) mod modes;
mod rule_set;

pub use action::Action;
pub use cue::Cue;
pub(crate) use cue::CueSink;
pub use modes::Objective;
pub(crate) use modes::{CLASSIC, COMPUTER, DIG, MARATHON, PRACTICE, SPRINT, ULTRA, VERSUS};
pub(crate) use rule_set::RuleSet;
