//! What everything else is built from: time, chance, dates and a shared log.

mod date;
mod log;
mod rng;
mod time;

pub(crate) use date::DATE;
pub use date::Date;
pub(crate) use log::Log;
pub use rng::Rng;
pub use time::{Millis, Progress};
pub(crate) use time::{Pace, Rate};
