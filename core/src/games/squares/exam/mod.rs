//! The exam's text: drop files in, and the transcript out.

mod drop_file;
mod show;
mod transcript;

pub use drop_file::{DropReader, DropStream, Found, read_drop_file};
pub use show::show_drop_file;
pub use transcript::{NoRoom, Transcript};
