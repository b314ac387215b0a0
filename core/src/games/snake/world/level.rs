//! An arena with all that starts in it, and the ones that are built in.

use super::arena::Arena;
use super::body::Body;
use super::grid::{Cell, Grid};
use super::hazard::Hazard;

/// The maps of the levels mode, in order.
pub(crate) const MAPS: [&str; 14] = [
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

/// The names of the maps for a round.
pub(crate) const ROUND_MAPS: [&str; 4] = ["open", "cross", "portals", "traffic"];

/// The map of this name for so many snakes. Each is the same upside down, so that no start is
/// better than the one opposite. Records only name them, so they must never change.
pub(crate) fn round_map(name: &str, snakes: usize) -> &'static str {
    match name {
        "cross" => include_str!("rounds/cross.txt"),
        "portals" => include_str!("rounds/portals.txt"),
        "traffic" => include_str!("rounds/traffic.txt"),
        _ if snakes > 2 => include_str!("rounds/open.txt"),
        _ => include_str!("rounds/duel.txt"),
    }
}

/// The name of the built-in level with this number, from 1; empty if there is none.
pub fn level_name(number: u32) -> String {
    let text = MAPS.get(number.wrapping_sub(1) as usize).copied().unwrap_or_default();
    text.lines().find_map(|line| line.strip_prefix("name: ")).unwrap_or_default().into()
}

/// How a game opens.
#[derive(Clone, Debug)]
pub(crate) struct Level {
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
    pub fruits_at_once: usize,
    pub has_powers: bool,
}
