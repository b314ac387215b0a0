//! Causes. Each is named only on evidence: a model that reproduces the output, or a report of
//! the program's own run.

mod catalogue;
pub mod diagnose;
mod flaw;
pub mod mistake;
mod model;
pub mod presentation;
#[cfg(unix)]
pub mod traces;
