//! What a puzzle is: its shape, its units and cages, its digits and its candidates.
//!
//! A cell is its index in reading order. Digits count from 1, and 0 is an empty cell.

pub mod bits;
mod board;
mod cage;
mod candidates;
mod geometry;
mod group;
mod maps;
mod progress;
mod shape;
mod solo;
mod variant;

pub use board::{Board, BoardError, Breach, symbol};
pub use cage::Cage;
pub use candidates::Candidate;
pub(super) use candidates::{Candidates, possible_digits};
pub use geometry::Geometry;
pub(super) use geometry::pieces;
pub use group::Group;
pub use progress::Progress;
pub(super) use progress::{MARKS, PLACED};
pub use shape::Shape;
pub use variant::{Clue, Drawing, Figure, Rule, Setting, Spot};
pub(super) use variant::{Constraint, is_fpuzzle};
