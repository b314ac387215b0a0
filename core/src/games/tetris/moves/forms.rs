//! The rules' shapes and kicks, measured from the lower left corner of a piece's cells.
//!
//! Seen from there, two facings of an I, O, S or Z that cover the same cells have the same place.

use std::sync::LazyLock;

use crate::games::tetris::modern::{Facing, Pose, Turn, srs};
use crate::games::tetris::pieces::{Piece, Shape};

static FORMS: LazyLock<[[Form; 4]; 7]> =
    LazyLock::new(|| Shape::ALL.map(|shape| Facing::ALL.map(|facing| Form::new(shape, facing))));

/// A shape that faces one way.
pub struct Form {
    /// As `(right, up)`, in order.
    pub cells: [(u8, u8); 4],
    pub width: usize,
    /// The first facing that has the same cells.
    pub twin: Facing,
    /// Clockwise, then counterclockwise.
    pub turns: [Turned; 2],
    /// The corner as `(right, up)` from that of the rules' box.
    corner: (isize, isize),
}

/// Where a quarter turn leads.
pub struct Turned {
    pub facing: Facing,
    /// The shifts to try in order, as `(right, up)`.
    pub shifts: [(i8, i8); 5],
}

impl Form {
    pub fn all(shape: Shape) -> &'static [Self; 4] {
        &FORMS[shape as usize]
    }

    fn new(shape: Shape, facing: Facing) -> Self {
        let (corner, cells) = outline(shape, facing);
        let turned = |turn| {
            let to = facing.after(turn);
            let (to_corner, _) = outline(shape, to);
            let kicks = srs::kicks(shape, facing, to);
            let shifts = std::array::from_fn(|tried| {
                let (right, up) = if tried == 0 { (0, 0) } else { kicks[tried - 1] };
                ((right + to_corner.0 - corner.0) as i8, (up + to_corner.1 - corner.1) as i8)
            });
            Turned { facing: to, shifts }
        };
        let twin = Facing::ALL.into_iter().find(|other| outline(shape, *other).1 == cells);
        Self {
            cells,
            width: usize::from(cells[3].0) + 1,
            twin: twin.unwrap_or(facing),
            turns: [Turn::Clockwise, Turn::Counterclockwise].map(turned),
            corner,
        }
    }
}

/// The corner of a piece whose box is at the origin, and its cells from there.
fn outline(shape: Shape, facing: Facing) -> ((isize, isize), [(u8, u8); 4]) {
    measure(Pose { shape, facing, top: 0, left: 0 }.cells())
}

fn measure(cells: [(isize, isize); 4]) -> ((isize, isize), [(u8, u8); 4]) {
    let least =
        |(left, bottom): (isize, isize), &(row, column)| (left.min(column), bottom.min(row));
    let (left, bottom) = cells.iter().fold((isize::MAX, isize::MAX), least);
    let mut cells = cells.map(|(row, column)| ((column - left) as u8, (row - bottom) as u8));
    cells.sort_unstable();
    ((left, bottom), cells)
}

/// A piece by its leftmost column and its lowest row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub shape: Shape,
    pub facing: Facing,
    pub column: u8,
    pub row: u8,
}

impl Spot {
    /// Left of the well or under it, the numbers wrap round to where nothing fits.
    pub fn of_pose(pose: Pose) -> Self {
        let Pose { shape, facing, top, left } = pose;
        let (right, up) = Form::all(shape)[facing as usize].corner;
        Self { shape, facing, column: (left + right) as u8, row: (top + up) as u8 }
    }

    /// The first facing that has a piece's cells, if they are those of its shape.
    pub fn of_piece(piece: Piece) -> Option<Self> {
        let ((column, row), cells) =
            measure(piece.cells.map(|(row, column)| (row as isize, column as isize)));
        let form = Form::all(piece.shape).iter().find(|form| form.cells == cells)?;
        Some(Self { shape: piece.shape, facing: form.twin, column: column as u8, row: row as u8 })
    }

    pub(super) fn form(self) -> &'static Form {
        &Form::all(self.shape)[self.facing as usize]
    }

    pub fn pose(self) -> Pose {
        let (right, up) = self.form().corner;
        let (top, left) = (isize::from(self.row) - up, isize::from(self.column) - right);
        Pose { shape: self.shape, facing: self.facing, top, left }
    }

    pub fn piece(self) -> Piece {
        let cell = |(right, up)| (usize::from(self.row + up), usize::from(self.column + right));
        Piece { shape: self.shape, cells: self.form().cells.map(cell) }
    }

    /// The same cells under their first facing, so that equal cells compare equal.
    pub fn plain(self) -> Self {
        Self { facing: self.form().twin, ..self }
    }
}
