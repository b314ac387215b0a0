//! A game through time: its modes, lives, meals and power-ups.

mod action;
mod classic;
mod cue;
mod modes;
mod play;
mod power;
mod report;
mod state;

pub use action::Action;
pub(crate) use classic::{ARENA, EDGES, FRUITS, POWERS};
pub use cue::{Cue, Meal};
pub use modes::Goal;
pub(crate) use modes::{CLASSIC, COMPUTER, LEVELS, MAP, STRENGTH, VERSUS, opening};
pub(crate) use play::{Event, rate};
pub(crate) use power::Supply;
pub use power::{Pickup, Power, Timer};
pub(crate) use state::MOST_LIVES;
pub use state::{Phase, Snake, Standing};
