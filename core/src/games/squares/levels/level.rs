//! What a level is.

use std::fmt;

use super::built_in::TEXTS;
use crate::blocks::Stack;
use crate::games::squares::rules::Cell;

/// What wins a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Clear at least this many rows at once.
    Rows(usize),
    /// Leave no cell in the well.
    Empty,
    /// Leave no marked cell.
    Marks,
}

/// As level files spell it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rows(rows) => write!(f, "rows {rows}"),
            Self::Empty => f.write_str("empty"),
            Self::Marks => f.write_str("marks"),
        }
    }
}

/// A level file's contents. See docs/squares.md.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What it is called; may be empty.
    pub name: String,
    /// What the window tells the player; may be empty.
    pub advice: String,
    /// What wins it.
    pub goal: Goal,
    /// The budget of squares.
    pub squares: usize,
    /// The squares of a shortest solution, if the file says.
    pub par: Option<usize>,
    /// The starting well.
    pub stack: Stack<Cell>,
}

impl Level {
    /// How many are built in.
    pub const COUNT: u32 = TEXTS.len() as u32;

    /// The file of a built-in level, counted from 1.
    pub fn built_in_text(number: u32) -> Option<&'static str> {
        TEXTS.get((number as usize).checked_sub(1)?).copied()
    }

    /// A level file that states no par, with this one added.
    pub fn text_with_par(text: &str, par: usize) -> String {
        format!("{}\npar {par}\n", text.trim_end())
    }
}
