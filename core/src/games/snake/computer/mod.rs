//! The computer player.

mod controller;
mod pilot;

pub(crate) use controller::{Computer, Skill};
