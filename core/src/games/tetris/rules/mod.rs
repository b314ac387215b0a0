//! What both sets of rules answer to: the modes, actions and cues.

mod action;
mod cue;
pub(crate) mod modes;

pub use action::Action;
pub use cue::Cue;
pub(crate) use cue::CueSink;
pub use modes::Objective;
