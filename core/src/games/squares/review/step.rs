//! A move as a remark tells it.

use crate::blocks::Well;
use crate::engine::Step;
use crate::games::squares::levels::Move;
use crate::games::squares::rules::Shape;

/// A move that is made in `well`, and that clears `rows`.
pub(super) fn step(well: &Well, shape: Shape, made: Move, rows: usize) -> Step {
    let cells = match made {
        Move::Drop(column) | Move::Bomb(column) => {
            shape.landing_row(well, column).map(|row| shape.cells(row, column).collect())
        }
        Move::Quake => None,
    };
    let clears = rows > 0 || !matches!(made, Move::Drop(_));
    Step { cells: cells.unwrap_or_default(), actions: made.actions(), clears }
}
