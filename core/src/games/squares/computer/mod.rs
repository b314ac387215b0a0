//! The computer player: a beam search for the best column, and the keys that take a square there.

mod beam;
mod controllers;
mod dealt;
mod outlook;
mod planner;
mod skill;
mod steering;
mod weigh;
mod weights;

pub(crate) use controllers::{Computer, LevelSolver};
pub(crate) use dealt::Situation;
pub(crate) use skill::Skill;
pub(crate) use steering::Steering;
