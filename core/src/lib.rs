//! The rules of the Squares games, and the engine that plays and replays them.
//!
//! The rules read no clock, open no file, start no thread, use no float and do not depend on hash
//! order, so a [`Record`] gives the same game on every machine. [`files`] stands apart from them:
//! it is here because both programs write files through it.
//!
//! ```
//! use squares_core::{Playthrough, Record};
//!
//! let record = Record::parse("squares-replay 1\ngame squares\n100 column 0\n")?;
//! let played = Playthrough::replay(&record)?;
//! assert!(played.picture().ends_with("OO........\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(clippy::float_arithmetic)]

mod basics;
mod blocks;
mod engine;
pub mod files;
pub mod games;
mod platform;
mod record;
pub mod room;
mod seats;
pub mod text;

pub use basics::{Date, Millis, Progress, Rng};
pub use blocks::{Rows, Stack, Well};
pub use engine::{
    Choice, CueSink, Cued, Cues, Fields, Game, Hold, Kind, LiveGame, Merit, Mode, Playthrough,
    Ranking, SeatBot, Setup, SetupError, Status,
};
pub use engine::{Grade, MadeMove, Reason, Remark, Reviewer, Step, TurnEnd};
pub use record::{Outcome, Playback, Record, RecordText, Recorded, Review, Turn, fnv1a};
pub use seats::{
    BotEvent, Controller, Edge, FORFEIT, Input, Link, Match, Places, RepeatTiming, Seat, SoftDrop,
    Survivors, Timing,
};
