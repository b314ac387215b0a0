//! Which digit each cell of a file stands for.

use std::fmt;
use std::str::FromStr;

use crate::games::sudoku::{Grid, GridError, Size};
use crate::text::{TextError, quoted};

/// A cell as a file spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Blank,
    Number(u8),
    /// In upper case.
    Letter(u8),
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
        // Data frames write whole numbers as 7.0 once a column has a gap.
        match (word.strip_suffix(".0").unwrap_or(word), chars.next(), chars.next()) {
            (_, Some(only), None) => Self::of_char(only),
            ("" | "-1" | ".." | "--" | "__" | "None" | "null" | "nil" | "NaN" | "NA", ..) => {
                Self::Blank
            }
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
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("."),
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter(letter) => write!(f, "{}", char::from(*letter)),
            Self::Other(text) => f.write_str(&quoted(text)),
        }
    }
}

/// How a file spells the digits, named by how it spells those of a 16x16 puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    /// `1-G`: numbers from 1, with A for 10. 0 is an empty cell.
    FromOne,
    /// `0-F`: numbers from 0, with A for 10.
    FromZero,
    /// `A-P`: letters alone.
    Letters,
}

impl FromStr for Symbols {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match &*text.to_uppercase() {
            "1-G" => Ok(Self::FromOne),
            "0-F" => Ok(Self::FromZero),
            "A-P" => Ok(Self::Letters),
            _ => Err(format!("use 1-G, 0-F or A-P, not {}", quoted(text))),
        }
    }
}

impl Symbols {
    /// The symbols that a grid uses, unless two kinds fit and read it differently.
    fn of(cells: &[Cell], size: Size) -> Option<Self> {
        if size.side() <= 9 {
            return Some(Self::FromOne);
        }
        let count = |wanted: fn(&Cell) -> bool| cells.iter().filter(|cell| wanted(cell)).count();
        let numbers = count(|cell| matches!(cell, Cell::Number(1..)));
        let letters = count(|cell| cell.is_letter() && !cell.may_be_empty());
        let zeros = count(|cell| *cell == Cell::Number(0));
        let has_blanks = count(Cell::may_be_empty) > zeros;
        let has_top =
            cells.iter().any(|cell| Self::FromOne.digit(cell, false) == size.side() as u8);
        if letters > 0 && numbers == 0 {
            Some(Self::Letters)
        } else if zeros > 0 {
            let is_value = has_blanks || (zeros == size.side() && !has_top);
            Some(if is_value { Self::FromZero } else { Self::FromOne })
        } else {
            (has_top || letters == 0).then_some(Self::FromOne)
        }
    }

    /// 0 for an empty cell, and more than any digit for one that has no meaning.
    fn digit(self, cell: &Cell, x_is_digit: bool) -> u8 {
        match (self, cell) {
            (_, Cell::Blank) | (Self::FromOne | Self::Letters, Cell::Number(0)) => 0,
            (_, Cell::Letter(b'X')) if !x_is_digit => 0,
            (Self::FromOne, Cell::Number(number)) => *number,
            (Self::FromOne, Cell::Letter(letter)) => letter - b'A' + 10,
            (Self::FromZero, Cell::Number(number)) => number.saturating_add(1),
            (Self::FromZero, Cell::Letter(letter)) => letter - b'A' + 11,
            (Self::Letters, Cell::Letter(letter)) => letter - b'A' + 1,
            (Self::Letters, Cell::Number(_)) | (_, Cell::Other(_)) => u8::MAX,
        }
    }
}

/// The grid that cells spell. A fault names its cells as the file spells them.
pub fn grid(
    cells: &[Cell],
    size: Size,
    symbols: Option<Symbols>,
    line_of: impl Fn(usize) -> usize,
) -> Result<Grid, TextError> {
    let symbols = symbols.or_else(|| Symbols::of(cells, size)).ok_or_else(|| {
        let top = crate::games::sudoku::symbol(size.side() as u8);
        let cause = format!(
            "with neither 0 nor {top} given, the digits could count from 0 or from 1: \
             use --symbols 0-F or --symbols 1-G with squares-cli, or write them as numbers"
        );
        TextError::at(line_of(0), cause)
    })?;
    let crosses = cells.iter().filter(|cell| **cell == Cell::Letter(b'X')).count();
    let x_is_digit = symbols == Symbols::Letters && size == Size::TwentyFive && crosses <= 25;
    let digits = cells.iter().map(|cell| symbols.digit(cell, x_is_digit)).collect();
    Grid::new(digits).map_err(|mut error| {
        let mut line = line_of(0);
        if let GridError::Range { cell, value, .. }
        | GridError::Clash { cells: [_, cell], value, .. } = &mut error
        {
            (line, *value) = (line_of(*cell), cells[*cell].to_string());
        }
        TextError::at(line, error.to_string())
    })
}
