//! The Super Rotation System: where a piece appears, how it turns, and what counts as a T-spin.

use super::scoring::Spin;
use crate::games::tetris::pieces::{Field, Piece, Shape};

/// The visible rows of the well.
pub(crate) const ROWS: usize = 20;
/// The row of a new piece's lowest cells: the first one above the visible rows.
const ENTRY_ROW: isize = ROWS as isize;

/// Which way the side that was on top at first now points: 0, R, 2 and L in the usual notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// As it appears.
    Up,
    /// After a turn clockwise.
    Right,
    /// After a half turn.
    Down,
    /// After a turn counterclockwise.
    Left,
}

/// A quarter turn or a half turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise,
    Counterclockwise,
    Half,
}

impl Facing {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(crate) fn after(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Counterclockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// How far a turn had to go down its list of places to try. Only a quarter turn has a last kick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kick {
    Early,
    Last,
}

/// A shape in the square box in which it turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Which it is.
    pub shape: Shape,
    /// Which way it is turned.
    pub facing: Facing,
    /// The box's top row, counted up from the floor.
    pub top: isize,
    /// The box's left column.
    pub left: isize,
}

impl Pose {
    pub(crate) fn appearing(shape: Shape) -> Self {
        let left = if shape == Shape::O { 4 } else { 3 };
        Self { shape, facing: Facing::Up, top: ENTRY_ROW + 1, left }
    }

    pub(crate) fn moved(self, right: isize, up: isize) -> Self {
        Self { top: self.top + up, left: self.left + right, ..self }
    }

    /// Its cells as `(row, column)`, wherever they lie.
    pub fn cells(self) -> [(isize, isize); 4] {
        let (rows, side) = self.shape.size();
        self.shape.outline().map(|(row, column)| {
            // The flat side lies on the box's second row.
            let first = (row + 2 - rows, column);
            let clockwise = |(row, column), _| (column, side - 1 - row);
            let (row, column) = (0..self.facing as usize).fold(first, clockwise);
            (self.top - row as isize, self.left + column as isize)
        })
    }

    pub(crate) fn fit(self, field: &Field) -> Option<Piece> {
        field.fit(self.shape, self.cells())
    }

    /// The first place where it `fits` after a turn. O fits where it is, so it never kicks.
    pub(crate) fn turned(self, turn: Turn, fits: impl Fn(Self) -> bool) -> Option<(Self, Kick)> {
        let turned = Self { facing: self.facing.after(turn), ..self };
        let shifts = [(0, 0)].iter().chain(kicks(self.shape, self.facing, turned.facing));
        let kick = |tried| if tried == 4 && turn != Turn::Half { Kick::Last } else { Kick::Early };
        (shifts.enumerate())
            .map(|(tried, &(right, up))| (turned.moved(right, up), kick(tried)))
            .find(|(pose, _)| fits(*pose))
    }

    /// What locking here is worth, if a turn with this kick was the last move.
    /// The walls and the floor count as filled corners.
    pub(crate) fn spin(self, kick: Kick, is_free: impl Fn(isize, isize) -> bool) -> Spin {
        // Clockwise from the top left, so that each facing's front pair starts at its own index.
        let corners = [(0, 0), (0, 2), (2, 2), (2, 0)]
            .map(|(row, column)| !is_free(self.top - row, self.left + column));
        let front = self.facing as usize;
        if self.shape != Shape::T || corners.iter().filter(|filled| **filled).count() < 3 {
            Spin::None
        } else if corners[front] && corners[(front + 1) % 4] || kick == Kick::Last {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

/// The shifts to try in order, as `(right, up)`, when a turn on the spot is blocked.
/// SRS has no half turns; theirs are those of TETR.IO.
pub(crate) fn kicks(shape: Shape, from: Facing, to: Facing) -> &'static [(isize, isize)] {
    use Facing::{Down, Left, Right, Up};
    match (shape, from, to) {
        (Shape::I, Up, Down) => &[(0, 1)],
        (Shape::I, Down, Up) => &[(0, -1)],
        (Shape::I, Right, Left) => &[(1, 0)],
        (Shape::I, Left, Right) => &[(-1, 0)],
        (_, Up, Down) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (_, Down, Up) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (_, Right, Left) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (_, Left, Right) => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
        (Shape::I, Up, Right) | (Shape::I, Left, Down) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (Shape::I, Right, Up) | (Shape::I, Down, Left) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Shape::I, Right, Down) | (Shape::I, Up, Left) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Shape::I, _, _) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (_, _, Right) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, Right, _) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (_, _, Left) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        (_, _, _) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    }
}
