//! The options of the classic mode. Their defaults are the game of the brief.

use crate::engine::{Choice, Setup};
use crate::games::snake::world::{Arena, Body, Cell, Direction, Grid, Level, Segment, Tile};

pub const ARENA: Choice = Choice::new("arena", &["small", "medium", "large"], "medium");
pub const FRUITS: Choice = Choice::new("fruits", &["1", "3", "5"], "1");
pub const EDGES: Choice = Choice::new("edges", &["walls", "wrap"], "walls");
pub const POWERS: Choice = Choice::switch("powers");
pub const CHOICES: &[Choice] = &[ARENA, FRUITS, EDGES, POWERS];

/// The empty arena that a checked setup asks for.
pub fn level(setup: &Setup) -> Level {
    let value = |choice: Choice| setup.option(choice.option).unwrap_or(choice.default);
    let (rows, columns) = match value(ARENA) {
        "small" => (12, 18),
        "large" => (28, 42),
        _ => (20, 30),
    };
    let arena = Arena::new(Grid::new(rows, columns, Tile::Floor), value(EDGES) == "wrap");
    let cell = Cell { row: rows / 2, column: columns / 2 };
    Level {
        name: String::new(),
        hint: String::new(),
        quota: 0,
        roamable: arena.grid(true),
        snakes: Body::behind(Segment { cell, entered: Direction::Right }, &arena)
            .into_iter()
            .collect(),
        hazards: Vec::new(),
        first_fruit: Some(Cell { column: cell.column + columns / 4, ..cell }),
        fruits_at_once: value(FRUITS).parse().unwrap_or(1),
        has_powers: value(POWERS) == "on",
        arena,
    }
}
