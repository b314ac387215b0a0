//! The fewest keys that take a piece to a placement.

use std::collections::VecDeque;
use std::iter::successors;

use super::forms::Spot;
use super::grid::COLUMNS;
use super::placement::Placement;
use super::space::{ROWS, Space};
use crate::games::tetris::modern::{Spin, Turn};

/// One press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Key {
    Left,
    Right,
    /// Held until the piece stops.
    FarLeft,
    FarRight,
    Clockwise,
    Counterclockwise,
    Half,
    /// A soft drop of one row.
    Down,
    /// A soft drop to the ground.
    FarDown,
}

impl Key {
    /// Those that reach all [`placements`](super::placements), whatever the repeat timing is.
    pub const PLAIN: &[Self] =
        &[Self::Clockwise, Self::Counterclockwise, Self::Left, Self::Right, Self::FarDown];

    /// Those that reach all that the rules allow.
    const THOROUGH: &[Self] = &[
        Self::Clockwise,
        Self::Counterclockwise,
        Self::Left,
        Self::Right,
        Self::FarDown,
        Self::Down,
        Self::Half,
    ];

    /// The action whose key it is.
    pub fn action(self) -> &'static str {
        match self {
            Self::Left | Self::FarLeft => "left",
            Self::Right | Self::FarRight => "right",
            Self::Clockwise => "up",
            Self::Counterclockwise => "ccw",
            Self::Half => "half",
            Self::Down | Self::FarDown => "down",
        }
    }

    /// Where it takes a piece, if it moves it, and what locking there at once counts as.
    fn press(self, space: &Space, spot: Spot) -> Option<Placement> {
        let step = |right, up| space.shifted(spot, right, up);
        let far =
            |right, up| successors(step(right, up), |at| space.shifted(*at, right, up)).last();
        let turn = |turn| space.turned(spot, turn).map(|(spot, spin)| Placement { spot, spin });
        let spot = match self {
            Self::Left => step(-1, 0),
            Self::Right => step(1, 0),
            Self::Down => step(0, -1),
            Self::FarLeft => far(-1, 0),
            Self::FarRight => far(1, 0),
            Self::FarDown => far(0, -1),
            Self::Clockwise => return turn(Turn::Clockwise),
            Self::Counterclockwise => return turn(Turn::Counterclockwise),
            Self::Half => return turn(Turn::Half),
        }?;
        Some(Placement { spot, spin: Spin::None })
    }
}

/// A key, and where the piece is after it.
pub type Step = (Key, Spot);

/// The fewest of `keys` after which a hard drop gives the cells and the spin of `target`.
pub fn route(
    space: &Space,
    start: Spot,
    target: Placement,
    keys: &[Key],
) -> Option<VecDeque<Step>> {
    let cells = target.spot.plain();
    let arrives = |at: Placement| at.spin == target.spin && space.landed(at.spot).plain() == cells;
    if !space.has(start) {
        return None;
    }
    if arrives(Placement { spot: start, spin: Spin::None }) {
        return Some(VecDeque::new());
    }
    let index =
        |at: Spot| (at.facing as usize * COLUMNS + at.column as usize) * ROWS + at.row as usize;
    // For each spot, the key that first led to it and where that was pressed.
    let mut came_by = [None; 4 * COLUMNS * ROWS];
    let mut frontier = VecDeque::from([start]);
    while let Some(from) = frontier.pop_front() {
        for &key in keys {
            let Some(to) = key.press(space, from) else { continue };
            if arrives(to) {
                let (mut steps, mut at) = (VecDeque::from([(key, to.spot)]), from);
                while let Some((key, before)) = came_by[index(at)] {
                    steps.push_front((key, at));
                    at = before;
                }
                return Some(steps);
            }
            if to.spot != start && came_by[index(to.spot)].is_none() {
                came_by[index(to.spot)] = Some((key, from));
                frontier.push_back(to.spot);
            }
        }
    }
    None
}

/// A route to the cells of `target` by any keys, though by plain ones if they do, and with its
/// spin if that can be had. External bots differ on what counts as one.
pub fn any_route(space: &Space, start: Spot, target: Placement) -> Option<VecDeque<Step>> {
    if !space.has(target.spot) || space.landed(target.spot) != target.spot {
        return None;
    }
    [target.spin, Spin::None, Spin::Mini, Spin::Full].into_iter().find_map(|spin| {
        let target = Placement { spin, ..target };
        route(space, start, target, Key::PLAIN)
            .or_else(|| route(space, start, target, Key::THOROUGH))
    })
}
