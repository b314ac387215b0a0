//! Sizes, units and grids. A cell is its index in reading order, and digits count from 1.

use std::fmt;
use std::ops::{Index, Range};
use std::str::FromStr;

use crate::text::quoted;

/// How large a grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// 4x4.
    Four = 2,
    /// 9x9.
    Nine,
    /// 16x16.
    Sixteen,
    /// 25x25.
    TwentyFive,
}

impl Size {
    /// Every size, from the smallest.
    pub const ALL: [Self; 4] = [Self::Four, Self::Nine, Self::Sixteen, Self::TwentyFive];

    /// The cells along a box.
    pub fn box_side(self) -> usize {
        self as usize
    }

    /// The cells along the grid, which is also the number of digits.
    pub fn side(self) -> usize {
        self.box_side().pow(2)
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.side().pow(2)
    }

    pub(super) fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub(super) fn with_cells(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cells() == cells)
    }

    /// A cell's row and column.
    pub fn position(self, cell: usize) -> [usize; 2] {
        [cell / self.side(), cell % self.side()]
    }

    /// A cell's row, column and box.
    pub fn units_of(self, cell: usize) -> [Unit; 3] {
        let ([row, column], side) = (self.position(cell), self.box_side());
        [Unit::Row(row), Unit::Column(column), Unit::Box(row / side * side + column / side)]
    }

    /// Whether two different cells share a unit.
    pub fn sees(self, a: usize, b: usize) -> bool {
        a != b && self.units_of(a).into_iter().zip(self.units_of(b)).any(|(a, b)| a == b)
    }

    /// A unit's cells, in reading order.
    pub fn cells_of(self, unit: Unit) -> impl Iterator<Item = usize> {
        let (n, b) = (self.side(), self.box_side());
        (0..n).map(move |place| match unit {
            Unit::Row(row) => row * n + place,
            Unit::Column(column) => place * n + column,
            Unit::Box(at) => (at / b * b + place / b) * n + at % b * b + place % b,
        })
    }

    pub(super) fn digits(self) -> Range<u8> {
        1..self.side() as u8 + 1
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let size = text.parse().ok().and_then(Self::with_side);
        size.ok_or_else(|| format!("size must be 4, 9, 16 or 25, not {}", quoted(text)))
    }
}

/// Cells that must hold each digit once, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A box.
    Box(usize),
}

impl Unit {
    /// `row`, `column` or `box`.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Box(_) => "box",
        }
    }
}

/// The one character that stands for a digit in the window: 1 to 9, then A for 10 to P for 25.
pub fn symbol(digit: u8) -> char {
    char::from_digit(digit.into(), 36).map_or('?', |symbol| symbol.to_ascii_uppercase())
}

/// Digits in cells, with no digit twice in a unit. Indexing gives 0 for an empty cell.
///
/// `to_string` gives one line: a character a cell up to 9x9, and numbers between spaces beyond.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Vec<u8>,
}

impl Grid {
    /// A grid with no digits.
    pub fn empty(size: Size) -> Self {
        Self { size, cells: vec![0; size.cells()] }
    }

    /// The grid with these cells, or why there is none.
    pub fn new(cells: Vec<u8>) -> Result<Self, GridError> {
        let size = Size::with_cells(cells.len()).ok_or(GridError::Count(cells.len()))?;
        let grid = Self { size, cells };
        if grid.is_valid() { Ok(grid) } else { Err(grid.first_fault()) }
    }

    /// For cells that a solver or the generator has made valid.
    pub(super) fn trusted(size: Size, cells: Vec<u8>) -> Self {
        Self { size, cells }
    }

    /// Runs for every puzzle of a collection, so it neither divides nor branches on a cell.
    fn is_valid(&self) -> bool {
        let (n, b) = (self.size.side(), self.size.box_side());
        let (mut columns, mut twice) = ([0_u32; 25], 0);
        for band in self.cells.chunks(n * b) {
            let mut boxes = [0_u32; 5];
            for row in band.chunks(n) {
                let mut in_row = 0;
                for (stack, in_box) in boxes[..b].iter_mut().enumerate() {
                    for column in stack * b..(stack + 1) * b {
                        let bit = 1 << row[column].min(31);
                        twice |= bit & (in_row | columns[column] | *in_box);
                        in_row |= bit;
                        columns[column] |= bit;
                        *in_box |= bit;
                    }
                }
            }
        }
        twice >> 1 == 0 && columns.iter().all(|digits| digits >> n <= 1)
    }

    fn first_fault(&self) -> GridError {
        let size = self.size;
        let fault = |(cell, digit): (usize, u8)| {
            if usize::from(digit) > size.side() {
                return Some(GridError::Range { size, cell, value: digit.to_string() });
            }
            let (unit, first) = self.holders(cell, digit).find(|(_, other)| *other < cell)?;
            Some(GridError::Clash { size, cells: [first, cell], unit, value: digit.to_string() })
        };
        self.filled().find_map(fault).expect("an invalid grid has a fault")
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its cells in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The cells that hold a digit, each with its digit.
    pub fn filled(&self) -> impl Iterator<Item = (usize, u8)> {
        self.cells.iter().copied().enumerate().filter(|(_, digit)| *digit != 0)
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        !self.cells.contains(&0)
    }

    /// Whether every digit here is in `solution` too.
    pub fn leads_to(&self, solution: &Self) -> bool {
        self.size == solution.size && self.filled().all(|(cell, digit)| solution[cell] == digit)
    }

    /// Where `digit` stands in each of a cell's units.
    pub(super) fn holders(&self, cell: usize, digit: u8) -> impl Iterator<Item = (Unit, usize)> {
        self.size.units_of(cell).into_iter().filter_map(move |unit| {
            Some((unit, self.size.cells_of(unit).find(|other| self[*other] == digit)?))
        })
    }

    pub(super) fn set(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = digit;
    }

    /// The cells as numbers between spaces.
    pub(super) fn numbers(&self) -> String {
        self.cells.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
    }

    /// A line for each row, in a form that reads back as this grid.
    pub fn lines(&self) -> String {
        let width = self.size.side().to_string().len();
        let cell = |digit: &u8| match digit {
            0 => format!("{:>width$}", '.'),
            _ => format!("{digit:>width$}"),
        };
        let line = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
        self.cells.chunks(self.size.side()).map(line).collect()
    }
}

impl Index<usize> for Grid {
    type Output = u8;

    fn index(&self, cell: usize) -> &u8 {
        &self.cells[cell]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size.side() > 9 {
            return f.write_str(&self.numbers());
        }
        let line = self.cells.iter().map(|&digit| if digit == 0 { b'.' } else { b'0' + digit });
        f.write_str(&String::from_utf8(line.collect()).map_err(|_| fmt::Error)?)
    }
}

/// Why some cells are no [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// There are this many of them.
    #[error("a puzzle has 16, 81, 256 or 625 cells, not {0}")]
    Count(usize),
    /// One holds something that is no digit.
    #[error("{value} at {:?} is out of range for a {size} puzzle", size.position(*cell))]
    Range {
        /// The grid's size.
        size: Size,
        /// The cell.
        cell: usize,
        /// What it holds.
        value: String,
    },
    /// Two in one unit hold the same digit.
    #[error(
        "{value} is twice in a {}, at {:?} and {:?}",
        unit.noun(),
        size.position(cells[0]),
        size.position(cells[1])
    )]
    Clash {
        /// The grid's size.
        size: Size,
        /// The two, in reading order.
        cells: [usize; 2],
        /// The unit.
        unit: Unit,
        /// What they hold.
        value: String,
    },
}
