//! The move finder: every place that a piece can reach, tucks and spins included, and the keys
//! that take it there. It serves the computer, the coach and external bots.
//!
//! The rules are asked once for each shape's cells and kicks, and these are then tried on whole
//! columns of places at a time.

pub mod finesse;
mod forms;
mod grid;
mod placement;
mod reach;
mod route;
mod space;
#[cfg(test)]
mod tests;

pub(crate) use forms::Spot;
pub(crate) use grid::{COLUMNS, Grid};
pub use placement::Move;
pub(crate) use placement::Placement;
pub(crate) use reach::placements;
pub(crate) use route::{Key, Step, any_route};
pub(crate) use space::Space;
