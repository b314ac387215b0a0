//! What a player can do, and how records spell it.

use crate::games::sudoku::model::Shape;

/// How many colours a cell can be given. They count from 1, and 0 is none.
pub const COLORS: u8 = 4;

/// What a player can do. With several cells selected, marking, clearing and colouring take in all
/// of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Move the cursor by so many rows and columns, round the edges.
    Move(isize, isize),
    /// Put the cursor on a cell.
    Select(usize),
    /// Enter a digit.
    Digit(u8),
    /// Add or remove a centre mark: one of the digits that the cell may be.
    Mark(u8),
    /// Add or remove a corner mark: one of the places that the digit may have.
    Corner(u8),
    /// Change which of the two kinds of mark the player's keys make.
    SwitchMarks,
    /// Empty the cell of its digit, or else of its marks.
    Clear,
    /// Mark every candidate in each empty cell that has no centre marks.
    Fill,
    /// Take up or put down the pencil.
    Pencil,
    /// Take back so many moves.
    Undo(usize),
    /// Make again the move last taken back.
    Redo,
    /// Note that a hint was given.
    Hint,
    /// Move the cursor, and keep the cells that it leaves selected.
    Extend(isize, isize),
    /// Put the cursor on a cell, likewise.
    Add(usize),
    /// Take a cell out of the selection, unless it is the only one.
    Remove(usize),
    /// Enter a digit, even over one of the player's own.
    Replace(u8),
    /// Give the selection a colour, or take that away if all of it has it.
    Color(u8),
    /// In typing a puzzle in: enter a digit, or 0 for none, and go on to the next cell.
    Type(u8),
    /// In typing a puzzle in: empty the cell, or if it is empty the one before.
    Erase,
    /// End the typing: the digits become the givens.
    Begin,
}

impl Action {
    /// Reads an action on a board of this shape.
    pub(super) fn parse(text: &str, shape: Shape) -> Option<Self> {
        let index = |text: &str| text.parse().ok().filter(|index: &usize| *index < shape.side());
        let cell = |row, column| Some(index(row)? * shape.side() + index(column)?);
        let digit = |text: &str| text.parse().ok().filter(|digit| shape.digits().contains(digit));
        Some(match text.split(' ').collect::<Vec<_>>()[..] {
            ["select", row, column] => Self::Select(cell(row, column)?),
            ["clear"] | ["digit", "0"] => Self::Clear,
            ["digit", number] => Self::Digit(digit(number)?),
            ["mark", number] => Self::Mark(digit(number)?),
            ["corner", number] => Self::Corner(digit(number)?),
            ["corners"] => Self::SwitchMarks,
            ["fill"] => Self::Fill,
            ["pencil"] => Self::Pencil,
            ["undo"] => Self::Undo(1),
            ["undo", moves] => Self::Undo(moves.parse().ok()?),
            ["redo"] => Self::Redo,
            ["hint"] => Self::Hint,
            ["extend", way] => step(way).map(|(down, right)| Self::Extend(down, right))?,
            ["add", row, column] => Self::Add(cell(row, column)?),
            ["remove", row, column] => Self::Remove(cell(row, column)?),
            ["replace", number] => Self::Replace(digit(number)?),
            ["color", number] => Self::Color(number.parse().ok().filter(|color| *color <= COLORS)?),
            ["type", "0"] => Self::Type(0),
            ["type", number] => Self::Type(digit(number)?),
            ["erase"] => Self::Erase,
            ["begin"] => Self::Begin,
            [way] => step(way).map(|(down, right)| Self::Move(down, right))?,
            _ => return None,
        })
    }
}

/// So many rows down and columns to the right.
fn step(way: &str) -> Option<(isize, isize)> {
    match way {
        "left" => Some((0, -1)),
        "right" => Some((0, 1)),
        "up" => Some((-1, 0)),
        "down" => Some((1, 0)),
        _ => None,
    }
}

/// Why the latest action was no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cell is a given.
    Given,
    /// The cell has a digit already.
    Filled,
    /// The digit is in one of the cell's units, or its cage, already.
    Clash {
        /// The digit.
        digit: u8,
        /// Where it is.
        cells: Vec<usize>,
    },
}

/// What just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// This move took effect.
    Did(Action),
    /// An action was no move, and [`Sudoku::refusal`](super::Sudoku::refusal) says why; or a digit
    /// that was typed in clashes.
    Refused,
}
