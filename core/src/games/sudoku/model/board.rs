//! Digits in a geometry.

use std::fmt;
use std::ops::Index;

use super::bits::bit;
use super::{Clue, Geometry, Group, Shape};

/// Digits in the cells of any geometry, with none twice in a unit or a cage.
///
/// `to_string` gives one line that reads back as this board: the [digits](Self::digit_line) of
/// a classic one with square boxes, and otherwise its [ID](Self::id).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    geometry: Geometry,
    cells: Vec<u8>,
}

impl Board {
    /// A board with no digits.
    pub(crate) fn empty(geometry: Geometry) -> Self {
        Self { cells: vec![0; geometry.cells()], geometry }
    }

    /// The board with these cells, or why there is none.
    pub fn new(geometry: Geometry, cells: Vec<u8>) -> Result<Self, BoardError> {
        if cells.len() != geometry.cells() {
            return Err(BoardError::Count { side: geometry.side(), count: cells.len() });
        }
        let board = Self { geometry, cells };
        if board.is_valid() { Ok(board) } else { Err(board.first_fault()) }
    }

    /// The classic board with these cells, or why there is none.
    pub fn classic(cells: Vec<u8>) -> Result<Self, String> {
        let Some(box_side) = (2..=5_usize).find(|side| side.pow(4) == cells.len()) else {
            return Err(format!("a puzzle has 16, 81, 256 or 625 cells, not {}", cells.len()));
        };
        Self::new(Geometry::classic(box_side), cells).map_err(|error| error.to_string())
    }

    /// The same digits under the diagonal rule, or why they break it.
    pub(crate) fn with_diagonals(self) -> Result<Self, String> {
        match self.geometry.setting() {
            None => {
                Self::new(self.geometry.with_diagonals(), self.cells).map_err(|e| e.to_string())
            }
            Some(_) if self.shape().is_diagonal() => Ok(self),
            Some(_) => Err("an f-puzzle states all its rules, so --variant cannot add one".into()),
        }
    }

    /// For cells that a solver or the generator has made valid.
    pub(crate) fn trusted(geometry: Geometry, cells: Vec<u8>) -> Self {
        Self { geometry, cells }
    }

    /// Runs for every puzzle of a collection, so it does not branch on a cell.
    fn is_valid(&self) -> bool {
        let geometry = &self.geometry;
        if let Ok(cells) = self.cells[..].try_into()
            && geometry.shape() == Shape::NINE
        {
            return is_valid_nine(cells);
        }
        // Different bits add up without a carry. An empty cell has none.
        let all_differ = |cells: &[usize]| {
            let bits = cells.iter().map(|&cell| 1_u32 << (self[cell] % 32) >> 1);
            let (sum, union) = bits.fold((0, 0), |(sum, union), bit| (sum + bit, union | bit));
            sum == union
        };
        usize::from(self.cells.iter().fold(0, |top, digit| top.max(*digit))) <= geometry.side()
            && geometry.units().all(|unit| all_differ(geometry.members(unit)))
            && self.filled().all(|(cell, digit)| {
                geometry.partners(cell).iter().all(|&other| other == cell || self[other] != digit)
            })
    }

    fn first_fault(&self) -> BoardError {
        let side = self.geometry.side();
        let fault = |(cell, digit): (usize, u8)| {
            if usize::from(digit) > side {
                return Some(BoardError::Range { side, cell, value: digit.to_string() });
            }
            let (group, first) = self.holders(cell, digit).find(|(_, other)| *other < cell)?;
            Some(BoardError::Clash { side, cells: [first, cell], group, value: digit.to_string() })
        };
        self.filled().find_map(fault).expect("an invalid board has a fault")
    }

    /// Its units and cages.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// What kind of puzzle it is.
    pub fn shape(&self) -> Shape {
        self.geometry.shape()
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

    /// Whether it is full and breaks no rule. Where one is unknown, the setter's solution decides.
    pub(crate) fn is_solved(&self) -> bool {
        let setting = self.geometry.setting().filter(|setting| !setting.unknown.is_empty());
        match setting.and_then(|setting| setting.solution.as_ref()) {
            Some(solution) => self.cells == *solution,
            None => {
                self.is_full() && self.broken_cages().next().is_none() && self.breaches().is_empty()
            }
        }
    }

    /// Where a setter's clues are broken, whatever goes into the empty cells.
    pub fn breaches(&self) -> Vec<Breach> {
        let any = self.shape().digits_where(|_| true);
        let set = |&digit: &u8| if digit == 0 { any } else { bit(digit) };
        let (sets, mut breaches) = (Vec::from_iter(self.cells.iter().map(set)), Vec::new());
        for (clue, Clue { constraints, .. }) in self.geometry.clues().iter().enumerate() {
            let broken = constraints.iter().filter(|it| !it.narrow(&mut sets.clone()));
            breaches.extend(broken.map(|it| Breach { clue, cells: it.cells() }));
        }
        breaches
    }

    /// The cages that no further digits can bring to their sums.
    pub fn broken_cages(&self) -> impl Iterator<Item = usize> {
        let cages = self.geometry.cages();
        (0..cages.len()).filter(|&at| {
            let held = self.digits_in(cages[at].cells());
            cages[at].combinations().iter().all(|digits| held & !digits != 0)
        })
    }

    /// The set of digits that stand in these cells.
    pub(crate) fn digits_in(&self, cells: &[usize]) -> u32 {
        let digits = cells.iter().map(|&cell| self[cell]).filter(|digit| *digit != 0);
        digits.fold(0, |set, digit| set | bit(digit))
    }

    /// Whether every digit here is in `solution` too.
    pub fn leads_to(&self, solution: &Self) -> bool {
        self.geometry == solution.geometry
            && self.filled().all(|(cell, digit)| solution[cell] == digit)
    }

    /// Where `digit` stands in each of a cell's units, and in its cage.
    pub fn holders(&self, cell: usize, digit: u8) -> impl Iterator<Item = (Group, usize)> {
        self.geometry.groups_of(cell).filter_map(move |group| {
            let cells = self.geometry.cells_of(group);
            Some((group, *cells.iter().find(|other| self[**other] == digit)?))
        })
    }

    pub(crate) fn set(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = digit;
    }

    /// The cells as numbers between spaces.
    pub(crate) fn numbers(&self) -> String {
        self.cells.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The cells on one line: a character each up to 9x9, and numbers between spaces beyond.
    pub fn digit_line(&self) -> String {
        if self.geometry.side() > 9 {
            return self.numbers();
        }
        let line = self.cells.iter().map(|&digit| if digit == 0 { b'.' } else { b'0' + digit });
        String::from_utf8(line.collect()).expect("digits and dots are text")
    }

    /// A line for each row.
    pub fn lines(&self) -> String {
        let width = self.geometry.side().to_string().len();
        let cell = |digit: &u8| match digit {
            0 => format!("{:>width$}", '.'),
            _ => format!("{digit:>width$}"),
        };
        let line = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
        self.cells.chunks(self.geometry.side()).map(line).collect()
    }
}

/// The one character that stands for a digit: 1 to 9, then A for 10 to P for 25.
pub fn symbol(digit: u8) -> char {
    char::from_digit(digit.into(), 36).map_or('?', |symbol| symbol.to_ascii_uppercase())
}

/// With the classic units spelt out, the check takes a fifth of the time.
fn is_valid_nine(cells: &[u8; 81]) -> bool {
    /// The bit of anything above 9 outweighs a whole grid of digits.
    const NO_DIGIT: u32 = 1 << 16;
    const BITS: [u32; 11] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, NO_DIGIT];
    let (mut sum, mut unions, mut columns) = (0, 0, [0; 9]);
    for band in cells.chunks_exact(27) {
        let mut boxes = [0; 3];
        for row in band.chunks_exact(9) {
            let bits: [u32; 9] = std::array::from_fn(|at| BITS[usize::from(row[at].min(10))]);
            for (column, bit) in bits.into_iter().enumerate() {
                columns[column] |= bit;
                boxes[column / 3] |= bit;
                sum += bit;
            }
            unions += bits.into_iter().fold(0, |union, bit| union | bit);
        }
        unions += boxes.into_iter().sum::<u32>();
    }
    // A unit's union falls short of its sum if a digit is twice in it.
    unions + columns.into_iter().sum::<u32>() == 3 * sum && sum < NO_DIGIT
}

impl Index<usize> for Board {
    type Output = u8;

    fn index(&self, cell: usize) -> &u8 {
        &self.cells[cell]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = self.shape().is_classic() && self.geometry.setting().is_none();
        f.write_str(&if is_plain { self.digit_line() } else { self.id() })
    }
}

/// A part of a clue that cannot be met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// Which of the geometry's [clues](Geometry::clues).
    pub clue: usize,
    /// The cells of that part, such as two on a thermometer, in reading order.
    pub cells: Vec<usize>,
}

/// Why some cells are no [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a {side}x{side} puzzle has {} cells, not {count}", side * side)]
    Count { side: usize, count: usize },
    #[error("{value} at {:?} is out of range for a {side}x{side} puzzle", [cell / side, cell % side])]
    Range { side: usize, cell: usize, value: String },
    /// The two cells are in reading order.
    #[error(
        "{value} is twice in a {}, at {:?} and {:?}",
        group.noun(),
        [cells[0] / side, cells[0] % side],
        [cells[1] / side, cells[1] % side]
    )]
    Clash { side: usize, cells: [usize; 2], group: Group, value: String },
}
