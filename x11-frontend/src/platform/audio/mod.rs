//! The system's sound output. Each system's file has the same two items:
//!
//! - `Output::open()`, and `Output::play(source)`, which plays until the source has fallen silent
//!   and then lets the stream rest. Both may block, and fail if the server or the device goes.
//! - `reaches_the_player()`: whether that output is where the player sits.

#[cfg(any(target_os = "macos", windows))]
mod device;
#[cfg(not(any(target_os = "macos", windows)))]
mod pulse;
#[cfg(not(any(target_os = "macos", windows)))]
mod pulse_config;
mod shared;

#[cfg(any(target_os = "macos", windows))]
pub use device::{Output, reaches_the_player};
#[cfg(not(any(target_os = "macos", windows)))]
pub use pulse::{Output, reaches_the_player};
pub use shared::{Result, SAMPLE_RATE};
