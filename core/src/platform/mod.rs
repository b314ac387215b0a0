//! All that differs between systems. Both files have the same public items.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{copy_owner, is_same_file, is_stream, open_stream, sync};
#[cfg(windows)]
pub use windows::{copy_owner, is_same_file, is_stream, open_stream, sync};
