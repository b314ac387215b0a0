//! The exam's text: drop files in, and the transcript out.

mod drop_file;
mod show;
mod transcript;

pub use drop_file::{Found, read_drops};
pub use show::show_drop_file;
pub use transcript::{NoRoom, Stop, Transcript, write_transcript};
