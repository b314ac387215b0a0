//! An arena with all that starts in it, and the ones that are built in.

use super::arena::{Arena, Tile};
use super::body::{Body, Segment};
use super::grid::{Cell, Direction, Grid};
use super::hazard::Hazard;

/// The maps of the levels mode, in order.
pub(super) const MAPS: [&str; 14] = [
    include_str!("levels/01-garden.txt"),
    include_str!("levels/02-pillars.txt"),
    include_str!("levels/03-gateways.txt"),
    include_str!("levels/04-four-rooms.txt"),
    include_str!("levels/05-wormholes.txt"),
    include_str!("levels/06-patrol.txt"),
    include_str!("levels/07-open-sea.txt"),
    include_str!("levels/08-switchback.txt"),
    include_str!("levels/09-crossfire.txt"),
    include_str!("levels/10-vaults.txt"),
    include_str!("levels/11-spiral.txt"),
    include_str!("levels/12-lattice.txt"),
    include_str!("levels/13-gauntlet.txt"),
    include_str!("levels/14-citadel.txt"),
];

/// The map for two snakes. It is the same upside down, so neither start is the better one.
pub(super) const DUEL_MAP: &str = include_str!("levels/duel.txt");

/// The name of the built-in level with this number, from 1; empty if there is none.
pub fn level_name(number: u32) -> String {
    let text = MAPS.get(number.wrapping_sub(1) as usize).copied().unwrap_or_default();
    text.lines().find_map(|line| line.strip_prefix("name: ")).unwrap_or_default().into()
}

/// How a game opens.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub name: String,
    pub hint: String,
    /// How many fruits win it, in the levels mode.
    pub quota: u32,
    pub arena: Arena,
    /// Where fruit and power-ups may be put.
    pub roamable: Grid<bool>,
    pub snakes: Vec<Body>,
    pub hazards: Vec<Hazard>,
    pub first_fruit: Option<Cell>,
}

impl Level {
    /// The empty, bounded arena of the classic mode.
    pub fn classic() -> Self {
        let arena = Arena::new(Grid::new(20, 30, Tile::Floor), false);
        let head = Segment { cell: Cell { row: 10, column: 15 }, entered: Direction::Right };
        Self {
            name: String::new(),
            hint: String::new(),
            quota: 0,
            roamable: arena.grid(true),
            snakes: Body::behind(head, &arena).into_iter().collect(),
            hazards: Vec::new(),
            first_fruit: Some(Cell { row: 10, column: 22 }),
            arena,
        }
    }
}
