//! The puzzles that setters publish: their clues, words and drawings, in f-puzzles' format.
//!
//! Each [`Clue`] names its [`Rule`], which lowers it to [`Constraint`]s. The checker, the solver
//! and the hints know only those. A new rule is a `Rule` in `rules/` and a line in its list.

mod clue;
mod constraint;
mod fields;
mod fpuzzles;
mod link;
mod rules;
mod setting;

pub use clue::{Clue, Rule, Spot};
pub(crate) use constraint::Constraint;
pub(crate) use fpuzzles::is_fpuzzle;
pub use setting::{Drawing, Figure, Setting};
