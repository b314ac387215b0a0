//! What kind of puzzle it is, before any region or cage is drawn.

use std::fmt;
use std::ops::Range;

/// A grid's side and boxes, and the rules that it has besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    side: usize,
    boxes: Option<[usize; 2]>,
    diagonal: bool,
    killer: bool,
    clues: bool,
}

impl Shape {
    /// The most cells along a grid.
    pub const MAX_SIDE: usize = 25;
    /// The classic 9x9.
    pub(crate) const NINE: Self =
        Self { side: 9, boxes: Some([3, 3]), diagonal: false, killer: false, clues: false };

    /// With boxes of so many rows and columns, if each is 2 or more and the grid is not too large.
    pub fn boxed(rows: usize, columns: usize) -> Option<Self> {
        let plain = Self::jigsaw(rows.checked_mul(columns)?).filter(|_| rows.min(columns) >= 2)?;
        Some(Self { boxes: Some([rows, columns]), ..plain })
    }

    /// With regions of any outline in place of boxes.
    pub fn jigsaw(side: usize) -> Option<Self> {
        let shape = Self { side, boxes: None, diagonal: false, killer: false, clues: false };
        (2..=Self::MAX_SIDE).contains(&side).then_some(shape)
    }

    /// With the usual boxes: as near to square as can be, and no taller than wide.
    pub fn with_side(side: usize) -> Option<Self> {
        let rows = (2..=side.min(Self::MAX_SIDE).isqrt()).rfind(|&n| side.is_multiple_of(n))?;
        Self::boxed(rows, side / rows)
    }

    /// The same shape, with or without each digit once on both diagonals.
    pub fn with_diagonals(self, diagonal: bool) -> Self {
        Self { diagonal, ..self }
    }

    /// The same shape, with or without cages.
    pub fn with_cages(self, killer: bool) -> Self {
        Self { killer, ..self }
    }

    /// The same shape, with or without a setter's further rules.
    pub(super) fn with_clues(self, clues: bool) -> Self {
        Self { clues, ..self }
    }

    /// The cells along the grid, which is also the number of digits.
    pub fn side(self) -> usize {
        self.side
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.side * self.side
    }

    /// Its digits.
    pub fn digits(self) -> Range<u8> {
        1..self.side as u8 + 1
    }

    /// A cell's row and column.
    pub fn position(self, cell: usize) -> [usize; 2] {
        [cell / self.side, cell % self.side]
    }

    /// The cell in a row and a column, if those are in the grid.
    pub fn cell_at(self, spot: [i32; 2]) -> Option<usize> {
        let [row, column] = spot.map(|n| usize::try_from(n).ok().filter(|n| *n < self.side));
        Some(row? * self.side + column?)
    }

    /// The cell so many rows down and columns to the right of another, if that is in the grid.
    pub fn beside(self, cell: usize, [down, right]: [i32; 2]) -> Option<usize> {
        let [row, column] = self.position(cell).map(|n| n as i32);
        self.cell_at([row + down, column + right])
    }

    /// The set of its digits that pass a test.
    pub(crate) fn digits_where(self, fits: impl Fn(u32) -> bool) -> u32 {
        (0..self.side as u32).filter(|at| fits(at + 1)).fold(0, |set, at| set | 1 << at)
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let ([row, column], side) = (self.position(cell), self.side);
        let above = (row > 0).then(|| cell - side);
        let left = (column > 0).then(|| cell - 1);
        let right = (column + 1 < side).then_some(cell + 1);
        let below = (row + 1 < side).then_some(cell + side);
        [above, left, right, below].into_iter().flatten()
    }

    /// A box's rows and columns. A jigsaw has none.
    pub fn boxes(self) -> Option<[usize; 2]> {
        self.boxes
    }

    /// Whether the two diagonals are units.
    pub fn is_diagonal(self) -> bool {
        self.diagonal
    }

    /// Whether it has regions in place of boxes.
    pub fn is_jigsaw(self) -> bool {
        self.boxes.is_none()
    }

    /// Whether it has cages.
    pub fn is_killer(self) -> bool {
        self.killer
    }

    /// Whether it has a setter's further rules, known or not.
    pub fn has_clues(self) -> bool {
        self.clues
    }

    /// What its regions, diagonals and cages mean, for a player who has not met them.
    pub fn further_rules(self) -> impl Iterator<Item = &'static str> {
        let rules = [
            (self.is_jigsaw(), "Regions stand in for boxes."),
            (self.diagonal, "Each diagonal needs every digit too."),
            (self.killer, "A cage's digits differ, and add up to its sum."),
        ];
        rules.into_iter().filter_map(|(has, rule)| has.then_some(rule))
    }

    /// Whether its boxes are square and it has no further rule: 4x4, 9x9, 16x16 or 25x25.
    pub fn is_classic(self) -> bool {
        let is_square = self.boxes.is_some_and(|[rows, columns]| rows == columns);
        is_square && !self.diagonal && !self.killer && !self.clues
    }
}

/// As in `9x9` or `6x6 jigsaw killer`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side)?;
        let rules = [
            (self.diagonal, "diagonal"),
            (self.is_jigsaw(), "jigsaw"),
            (self.killer, "killer"),
            (self.clues, "variant"),
        ];
        rules.iter().filter(|(has, _)| *has).try_for_each(|(_, name)| write!(f, " {name}"))
    }
}
