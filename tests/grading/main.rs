//! `squares-cli generate`, `check` and `grade`, on real C programs.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod class;
mod generate;
mod misbehaviour;
mod mistakes;
mod reports;
