//! Snake: alone, through levels, or against other snakes. See docs/snake.md.
//!
//! `world` is the arena and what runs into what, one step at a time. `rules` adds the clock, the
//! lives and the power-ups.

mod computer;
mod game;
mod rules;
mod rules_1;
mod world;

pub use game::KIND;
pub use rules::{Action, Cue, Goal, Meal, Phase, Pickup, Power, Snake, Standing, Timer};
pub use world::{Arena, Body, Cell, Direction, Hazard, Roll, Segment, Tile, level_name};
