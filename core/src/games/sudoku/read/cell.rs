//! A cell as a file spells it.

use std::fmt;

use crate::games::sudoku::model::Shape;
use crate::games::sudoku::model::bits::{bit, digits};
use crate::text::quoted;

/// The sides that are found unasked. Any other is more likely a damaged puzzle.
pub const COMMON_SIDES: [usize; 8] = [4, 6, 8, 9, 10, 12, 16, 25];
/// The usual signs for an empty cell.
pub const BLANK_SIGNS: &str = ".-_*?·";
/// What programs and data frames write for nothing.
const BLANK_WORDS: [&str; 10] = ["-1", "..", "--", "__", "none", "null", "nil", "nan", "na", "n/a"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    /// Nothing is written: a sheet's empty field, or a space.
    Empty,
    Sign(char),
    Number(u32),
    /// In upper case.
    Letter(u8),
    /// A digit that a player entered.
    Placed(u8),
    /// A set of candidates.
    Marks(u32),
    /// What can be no cell.
    Word(Box<str>),
}

impl Cell {
    pub fn of_char(c: char) -> Self {
        match c {
            ' ' => Self::Empty,
            '0'..='9' => Self::Number(c as u32 - '0' as u32),
            _ if c.is_ascii_alphabetic() => Self::Letter(c.to_ascii_uppercase() as u8),
            _ => Self::Sign(c),
        }
    }

    pub fn of_word(word: &str) -> Self {
        let mut chars = word.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Self::Empty,
            (Some(only), None, _) => Self::of_char(only),
            (Some('u' | 'U'), Some(digit @ '1'..='9'), None) => Self::Placed(digit as u8 - b'0'),
            _ if BLANK_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word)) => Self::Sign('.'),
            _ => whole_number(word).map_or_else(|| Self::Word(word.into()), Self::Number),
        }
    }

    #[inline]
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Empty | Self::Sign('.') | Self::Number(0) | Self::Letter(b'X'))
            || matches!(self, Self::Sign(sign) if BLANK_SIGNS.contains(*sign))
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// Whether it is a letter that stands for a digit.
    pub fn is_letter(&self) -> bool {
        matches!(self, Self::Letter(_)) && !self.is_blank()
    }

    /// Whether it is a number that stands for a digit.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(1..))
    }

    /// The smallest side of a grid that has this symbol.
    pub fn least_side(&self) -> usize {
        match *self {
            _ if self.is_blank() => 0,
            Self::Number(number) => number as usize,
            Self::Placed(digit) => digit.into(),
            Self::Letter(letter) => (letter - b'A' + 1).into(),
            Self::Marks(set) => digits(set).last().unwrap_or(0).into(),
            Self::Empty | Self::Sign(_) | Self::Word(_) => usize::MAX,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("."),
            Self::Sign(sign) => f.write_str(&quoted(&sign.to_string())),
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter(letter) => write!(f, "{}", char::from(*letter)),
            Self::Placed(digit) => write!(f, "+{digit}"),
            Self::Marks(set) => digits(*set).try_for_each(|digit| write!(f, "{digit}")),
            Self::Word(word) => f.write_str(&quoted(word)),
        }
    }
}

/// Data frames and sheets write a whole number as `7.0`, `7,00` or `7E+00` too.
fn whole_number(word: &str) -> Option<u32> {
    let is_spelt_out =
        word.starts_with(char::is_numeric) && (!word.contains(['e', 'E']) || word.contains('+'));
    let number: f64 = is_spelt_out.then(|| word.replace(',', ".").parse().ok())??;
    (number.fract() == 0.0 && number < 1e9).then_some(number as u32)
}

pub fn blanks(cells: &[Cell]) -> usize {
    cells.iter().filter(|cell| cell.is_blank()).count()
}

/// Whether cells are all digits. An unusual mark for an empty cell is none.
pub fn is_full(cells: &[Cell]) -> bool {
    let is_given = |cell: &Cell| cell.is_number() || cell.is_letter();
    cells.iter().all(|cell| is_given(cell) && cell.least_side() <= cells.len().isqrt())
}

/// A cell for each character.
pub fn of_chars(text: &str) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(text.len());
    cells.extend(text.chars().map(Cell::of_char));
    cells
}

/// The set that some different digits make, as in `1258`.
pub fn candidates(word: &str) -> Option<u32> {
    word.bytes().try_fold(0, |set, byte| {
        let digit = matches!(byte, b'1'..=b'9').then(|| bit(byte - b'0'))?;
        (set & digit == 0).then_some(set | digit)
    })
}

/// The side of a puzzle with so many cells.
pub fn side_of(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|&side| side * side == count && Shape::with_side(side).is_some())
}

/// Whether cells are as many as a puzzle has, and have only its symbols. No small puzzle mixes
/// letters and numbers, as a checksum does.
pub fn are_puzzle(cells: &[Cell]) -> bool {
    let is_mixed = || cells.iter().any(Cell::is_letter) && cells.iter().any(Cell::is_number);
    let Some(side) = side_of(cells.len()) else { return false };
    cells.iter().all(|cell| cell.least_side() <= side) && (side > 9 || !is_mixed())
}

/// Whether cells name each one's region or cage. Many then equal a neighbour, as no digit does.
pub fn are_map(cells: &[Cell]) -> bool {
    let is_equal = |(a, b): &(&Cell, &Cell)| a == b && !a.is_blank();
    let equal_pairs = |apart: usize| cells.iter().zip(&cells[apart..]).filter(is_equal).count();
    let mut slips = cells.iter().filter(|cell| !matches!(cell, Cell::Number(_) | Cell::Letter(_)));
    (16..=700).contains(&cells.len())
        && slips.nth(2).is_none()
        && equal_pairs(1) > 0
        && 3 * (equal_pairs(1) + equal_pairs(cells.len().isqrt())) >= cells.len()
}
