//! Keys and handling that a player may know from another program.

use squares_core::{RepeatTiming, SoftDrop};

use crate::input::Key;

/// How held keys act.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Handling {
    pub repeat: RepeatTiming,
    pub soft_drop: SoftDrop,
}

/// Some controls' names, each with its keys.
pub type KeyList = &'static [(&'static str, &'static [Key])];

/// A way to set a game up for solo play. What it leaves out is as usual.
pub struct Preset {
    pub name: &'static str,
    /// The first list that names a control gives its keys.
    pub keys: &'static [KeyList],
    pub handling: Option<Handling>,
}

impl Preset {
    pub const OURS: Self = Self { name: "Ours", keys: &[], handling: None };
}
