//! The real `squares-cli`: the transcript and replays.

#[path = "../common/mod.rs"]
mod common;
mod replay;
mod transcript;
