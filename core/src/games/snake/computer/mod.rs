//! The computer player.

mod controller;
mod pilot;

pub(crate) use controller::Computer;
pub(crate) use pilot::{Care, choose};
