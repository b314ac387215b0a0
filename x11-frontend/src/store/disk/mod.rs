//! How stored files are named, read and written.

pub mod files;
pub mod record_file;
pub mod stamp;
pub mod writer;
