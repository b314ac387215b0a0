//! The seven shapes.

/// A tetromino, named for the letter that it resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the letters say it all")]
pub enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Shape {
    /// All seven. Seeds depend on this order.
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    /// Its capital letter.
    pub fn letter(self) -> char {
        char::from(b"IJLOSTZ"[self as usize])
    }

    /// Its cells as it appears, flat side down: `(row, column)` from its top left.
    pub fn outline(self) -> [(usize, usize); 4] {
        match self {
            Self::I => [(0, 0), (0, 1), (0, 2), (0, 3)],
            Self::J => [(0, 0), (1, 0), (1, 1), (1, 2)],
            Self::L => [(0, 2), (1, 0), (1, 1), (1, 2)],
            Self::O => [(0, 0), (0, 1), (1, 0), (1, 1)],
            Self::S => [(0, 1), (0, 2), (1, 0), (1, 1)],
            Self::T => [(0, 1), (1, 0), (1, 1), (1, 2)],
            Self::Z => [(0, 0), (0, 1), (1, 1), (1, 2)],
        }
    }

    /// The rows and columns of its outline.
    pub fn size(self) -> (usize, usize) {
        match self {
            Self::I => (1, 4),
            Self::O => (2, 2),
            _ => (2, 3),
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.letter().eq_ignore_ascii_case(&letter))
    }
}

/// A shape somewhere in the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Which it is.
    pub shape: Shape,
    /// Its cells as `(row, column)`, with rows counted up from the floor.
    pub cells: [(usize, usize); 4],
}

impl Piece {
    /// The row of its lowest cell.
    pub fn bottom(&self) -> usize {
        self.cells.iter().fold(usize::MAX, |lowest, (row, _)| lowest.min(*row))
    }

    pub(crate) fn lowered(self, rows: usize) -> Self {
        Self { cells: self.cells.map(|(row, column)| (row - rows, column)), ..self }
    }
}
