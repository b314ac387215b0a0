//! The exercises that can be marked.
//!
//! Each is a [`task::Task`], and what it finds about a program is an [`assessment::Assessment`].
//! Reports know nothing else of it. [`common`] has the steps that are the same for every task.

#[cfg(unix)]
pub mod assessment;
#[cfg(unix)]
pub mod common;
#[cfg(unix)]
pub mod custom;
pub mod squares;
#[cfg(unix)]
pub mod stored;
#[cfg(unix)]
pub mod tally;
#[cfg(unix)]
pub mod task;
#[cfg(unix)]
pub mod verdict;
