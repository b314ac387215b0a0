//! The computer player.

mod controller;
mod pilot;

pub(crate) use controller::{Computer, Skill};
pub(crate) use pilot::{Care, choose};
