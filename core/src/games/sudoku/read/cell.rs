//! A cell as a file spells it.

use std::fmt;

use crate::games::sudoku::model::bits::digits;
use crate::text::quoted;

/// What programs and data frames write for nothing.
const BLANK_WORDS: [&str; 13] =
    ["", "-1", "..", "--", "__", "None", "null", "NULL", "nil", "NaN", "nan", "NA", "N/A"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Blank,
    Number(u8),
    /// In upper case.
    Letter(u8),
    /// A digit that a player entered.
    Placed(u8),
    /// A set of candidates.
    Marks(u32),
    Other(Box<str>),
}

impl Cell {
    pub fn of_char(c: char) -> Self {
        match c {
            '.' | '-' | '_' | '*' | '?' | '·' => Self::Blank,
            '0'..='9' => Self::Number(c as u8 - b'0'),
            _ if c.is_ascii_alphabetic() => Self::Letter(c.to_ascii_uppercase() as u8),
            _ => Self::Other(c.to_string().into()),
        }
    }

    pub fn of_word(word: &str) -> Self {
        let mut chars = word.chars();
        // Data frames write whole numbers as 7.0 once a column has a gap, and sheets as 7,00.
        let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| word.strip_suffix(zeros));
        let whole = whole.filter(|whole| !whole.is_empty() || word == ".0");
        match (whole.unwrap_or(word), chars.next(), chars.next()) {
            (_, Some(only), None) => Self::of_char(only),
            (word, ..) if BLANK_WORDS.contains(&word) => Self::Blank,
            (number, ..) => number.parse().map_or_else(|_| Self::Other(word.into()), Self::Number),
        }
    }

    /// Whether it is a cell in some puzzle.
    pub fn is_plain(&self) -> bool {
        !matches!(self, Self::Other(_))
    }

    pub fn is_letter(&self) -> bool {
        matches!(self, Self::Letter(_))
    }

    pub fn may_be_empty(&self) -> bool {
        matches!(self, Self::Blank | Self::Number(0) | Self::Letter(b'X'))
    }

    /// The smallest side of a grid that has this symbol.
    pub fn least_side(&self) -> usize {
        match *self {
            _ if self.may_be_empty() => 0,
            Self::Number(digit) | Self::Placed(digit) => digit.into(),
            Self::Letter(letter) => (letter - b'A' + 1).into(),
            Self::Marks(set) => digits(set).last().unwrap_or(0).into(),
            Self::Blank | Self::Other(_) => usize::MAX,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("."),
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter(letter) => write!(f, "{}", char::from(*letter)),
            Self::Placed(digit) => write!(f, "+{digit}"),
            Self::Marks(set) => digits(*set).try_for_each(|digit| write!(f, "{digit}")),
            Self::Other(text) => f.write_str(&quoted(text)),
        }
    }
}

/// Sixteen cells are a row of a 16x16 grid or a whole 4x4 one. Only the latter has a digit twice
/// and none above 4.
pub fn is_surely_four(cells: &[Cell]) -> bool {
    let repeats = |at: usize| !cells[at].may_be_empty() && cells[..at].contains(&cells[at]);
    cells.len() == 16 && beyond_four(cells) == 0 && (0..16).any(repeats)
}

/// How many cells have no place in a 4x4 puzzle.
pub fn beyond_four(cells: &[Cell]) -> usize {
    cells.iter().filter(|cell| cell.least_side() > 4).count()
}
