//! The one text format of replays, saved games and test fixtures. See docs/records.md.

mod contents;
mod outcome;
mod playback;
mod read;
mod replay;
mod review;
mod write;

pub use contents::Record;
pub use outcome::{Outcome, fnv1a};
pub use playback::Playback;
pub use replay::Recorded;
pub use review::{Review, Turn};
pub use write::RecordText;
