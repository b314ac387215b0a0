//! Spiked balls that roll to and fro at half a snake's pace.

use super::arena::{Arena, Tile};
use super::grid::{Cell, Direction};

/// A ball that is deadly to a head that runs into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hazard {
    /// The cell that it is in, or is half-way into.
    pub cell: Cell,
    /// The way that it rolls.
    pub way: Direction,
    /// What it did in the last step.
    pub roll: Roll,
}

/// What a hazard does in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    /// It stays, to turn round.
    Rest,
    /// It goes half-way out of this cell, and blocks both.
    Leave(Cell),
    /// It goes the other half.
    Arrive,
}

impl Hazard {
    pub(crate) fn is_boxed_in(&self, arena: &Arena) -> bool {
        let ends = [self.way, self.way.opposite()].map(|way| arena.beside(self.cell, way));
        ends.into_iter().flatten().all(|cell| arena.tile(cell) != Tile::Floor)
    }

    pub(crate) fn covers(&self, cell: Cell) -> bool {
        self.cell == cell || self.roll == Roll::Leave(cell)
    }
}

/// Moves each hazard by one step. They turn round at edges, walls, portals, each other, and
/// cells that a snake has `taken`.
pub(crate) fn roll(hazards: &mut [Hazard], arena: &Arena, taken: impl Fn(Cell) -> bool) {
    for index in 0..hazards.len() {
        let hazard @ Hazard { cell, way, roll } = hazards[index];
        if let Roll::Leave(_) = roll {
            hazards[index].roll = Roll::Arrive;
            continue;
        }
        let free = |next: &Cell| {
            arena.tile(*next) == Tile::Floor
                && !taken(*next)
                && !hazards.iter().any(|other| other.covers(*next))
        };
        hazards[index] = match arena.beside(cell, way).filter(free) {
            Some(next) => Hazard { cell: next, roll: Roll::Leave(cell), ..hazard },
            None => Hazard { way: way.opposite(), roll: Roll::Rest, ..hazard },
        };
    }
}
