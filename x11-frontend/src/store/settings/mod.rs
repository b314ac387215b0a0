//! What a player can set, and the file that holds it.

pub mod file;
mod schema;
mod stray_bytes;
pub mod values;
mod warnings;
