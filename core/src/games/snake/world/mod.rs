//! The arena and all that lies or moves in it. There is no time here, only steps.

mod arena;
mod body;
mod field;
mod grid;
mod hazard;
mod level;
mod map;

pub use arena::{Arena, Tile};
pub use body::{Body, Segment};
pub(crate) use field::Field;
pub(crate) use grid::Grid;
pub use grid::{Cell, Direction};
pub use hazard::{Hazard, Roll};
pub use level::level_name;
pub(crate) use level::{Level, MAPS, ROUND_MAPS, round_map};
pub(crate) use map::read_map;
