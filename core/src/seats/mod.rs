//! Who plays: the seats, their keys, what can fill them, and how they finish.

mod controller;
mod external_bot;
mod input;
mod places;
mod repeat;
mod rounds;
mod seat;
mod soft_drop;
mod survivors;

pub use controller::{BotEvent, Controller};
pub use external_bot::{Link, Timing};
pub(crate) use input::CHARGED;
pub use input::{Edge, Input};
pub use places::Places;
pub use repeat::RepeatTiming;
pub(crate) use repeat::Repeater;
pub use rounds::Match;
pub use seat::Seat;
pub use soft_drop::SoftDrop;
pub use survivors::{FORFEIT, Survivors};
