//! What a format finds in a block.

use super::cell::{self, Cell};
use crate::games::sudoku::model::Board;

/// No row has more cells, even if the line end after it is lost.
const MAX_ROW: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// All the cells of a puzzle, and each one's region if it is a jigsaw.
    Whole(Vec<Cell>, Option<Vec<Cell>>),
    /// A puzzle that states its own geometry.
    Board(Board),
    /// What was meant for a puzzle, and why it is none.
    Fault(String),
    /// One row of a grid. Sixteen cells may yet turn out to be a 4x4 puzzle.
    Row(Vec<Cell>),
    /// A number alone: a title, or all that is left of a puzzle.
    Number(Vec<Cell>),
    Filler(Filler),
    /// What the grids from here on are.
    Part(Part),
    /// The items from here on start so many bytes into the block.
    At(usize),
}

/// What a file's tags, keys and sections say of the grids in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Puzzles,
    /// A full grid that completes the puzzle before it is its solution.
    Record,
    /// Solutions, until a grid with empty cells shows that they have ended.
    Solutions,
    /// One grid of a player's digits or marks.
    State,
}

/// What stands between rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filler {
    /// A drawn line.
    Rule,
    /// Bare separators or dashes: a row of empty cells, or else mere spacing.
    Blank(Vec<Cell>),
    /// An empty line.
    Gap,
    Title,
    /// What no grid runs across, such as a tag or the file's end.
    End,
}

impl Item {
    /// A row, or a puzzle if the cells are too many for one.
    pub fn of(cells: Vec<Cell>) -> Self {
        let is_row = cells.len() <= MAX_ROW && cell::side_of(cells.len()) <= Some(4);
        if is_row { Self::Row(cells) } else { Self::Whole(cells, None) }
    }

    /// Whether it stands for a whole puzzle, sound or not.
    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Whole(..) | Self::Board(_) | Self::Fault(_))
    }
}
