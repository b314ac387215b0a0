//! Which digit each cell of a file stands for.

use super::cell::Cell;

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

impl Symbols {
    /// The symbols that a grid uses, unless two kinds fit and read it differently.
    pub(super) fn of(cells: &[Cell], side: usize) -> Option<Self> {
        let count = |wanted: fn(&Cell) -> bool| cells.iter().filter(|cell| wanted(cell)).count();
        let has_numbers = cells.iter().any(Cell::is_number);
        if side <= 9 && has_numbers {
            return Some(Self::FromOne);
        }
        let letters = count(Cell::is_letter);
        let zeros = count(|cell| *cell == Cell::Number(0));
        let has_blanks = count(Cell::is_blank) > zeros;
        let has_top = cells.iter().any(|cell| Self::FromOne.digit(cell, false) == side as u8);
        if letters > 0 && !has_numbers {
            Some(Self::Letters)
        } else if zeros > 0 && side > 9 {
            let is_value = has_blanks || (zeros == side && !has_top);
            Some(if is_value { Self::FromZero } else { Self::FromOne })
        } else {
            (has_top || letters == 0).then_some(Self::FromOne)
        }
    }

    /// The givens of a grid: 0 for an empty cell, and more than any digit for one with no meaning.
    pub(super) fn digits(self, cells: &[Cell], side: usize) -> Vec<u8> {
        let crosses = || cells.iter().filter(|cell| **cell == Cell::Letter(b'X')).count();
        let x_is_digit = self == Self::Letters && side >= 24 && crosses() <= side;
        let digit = |cell: &Cell| match cell {
            Cell::Placed(_) | Cell::Marks(_) if cell.least_side() > side => u8::MAX,
            _ => self.digit(cell, x_is_digit),
        };
        cells.iter().map(digit).collect()
    }

    fn digit(self, cell: &Cell, x_is_digit: bool) -> u8 {
        match (self, cell) {
            (_, Cell::Empty | Cell::Sign('.') | Cell::Placed(_) | Cell::Marks(_)) => 0,
            (_, Cell::Sign(_)) if cell.is_blank() => 0,
            (Self::FromOne | Self::Letters, Cell::Number(0)) => 0,
            (_, Cell::Letter(b'X')) if !x_is_digit => 0,
            (Self::FromOne, Cell::Number(number)) => (*number).min(255) as u8,
            (Self::FromOne, Cell::Letter(letter)) => letter - b'A' + 10,
            (Self::FromZero, Cell::Number(number)) => (number + 1).min(255) as u8,
            (Self::FromZero, Cell::Letter(letter)) => letter - b'A' + 11,
            (Self::Letters, Cell::Letter(letter)) => letter - b'A' + 1,
            (Self::Letters, Cell::Number(_)) | (_, Cell::Sign(_) | Cell::Word(_)) => u8::MAX,
        }
    }
}
