//! The named formats. Each says what one line holds, or that the line is none of its own.

pub mod grid;
pub mod hodoku;
pub mod line;
pub mod link;
pub mod list;
pub mod marks;
pub mod sheet;
pub mod solo;
pub mod table;
pub mod words;
pub mod xml;

use std::fmt;
use std::str::FromStr;

use super::cell::Cell;
use crate::games::sudoku::model::Board;
use crate::text::quoted;

/// A way of writing puzzles down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// The game IDs of Simon Tatham's Solo.
    Solo,
    /// The lines of HoDoKu's library.
    Hodoku,
    /// Puzzles in the attributes or text of tags.
    Xml,
    /// Puzzles in web addresses.
    Link,
    /// A puzzle a line.
    Line,
    /// A puzzle in one column of each record.
    Table,
    /// Lists in source code or JSON.
    List,
    /// Rows with candidates.
    Marks,
    /// A cell in each field of a spreadsheet.
    Sheet,
    /// A row a line.
    #[default]
    Grid,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 10] = [
        Self::Line,
        Self::Table,
        Self::Grid,
        Self::Sheet,
        Self::Marks,
        Self::List,
        Self::Solo,
        Self::Hodoku,
        Self::Xml,
        Self::Link,
    ];

    /// Its name after `--format`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Hodoku => "hodoku",
            Self::Xml => "xml",
            Self::Link => "link",
            Self::Line => "line",
            Self::Table => "table",
            Self::List => "list",
            Self::Marks => "marks",
            Self::Sheet => "sheet",
            Self::Grid => "grid",
        }
    }

    /// Whether a puzzle takes a line for each of its rows.
    pub(super) fn has_rows(self) -> bool {
        matches!(self, Self::List | Self::Marks | Self::Sheet | Self::Grid)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let format = Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(text));
        let names = || Self::ALL.map(Self::name).join(", ");
        format.ok_or_else(|| format!("use one of {}, not {}", names(), quoted(text)))
    }
}

/// What a line holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// Nothing.
    Gap,
    /// A line drawn between boxes.
    Rule,
    /// Words.
    Title,
    /// So many separators or dashes: a row of empty cells, or else mere spacing.
    Blank(usize),
    /// A row. Sixteen cells may yet turn out to be a 4x4 puzzle.
    Row(Vec<Cell>),
    /// The cells of a puzzle.
    Whole(Vec<Cell>),
    /// A puzzle that states its own geometry.
    Board(Board),
    /// What was meant for a puzzle, and why it is none.
    Fault(String),
    /// Several of these.
    Many(Vec<Line>),
}

impl Line {
    /// A row, or a puzzle if the cells are too many for one.
    fn of(cells: Vec<Cell>) -> Self {
        if cells.len() > super::sizes::MAX_ROW_CELLS {
            Self::Whole(cells)
        } else {
            Self::Row(cells)
        }
    }

    /// `None` for no lines.
    fn many(mut lines: Vec<Self>) -> Option<Self> {
        if lines.len() > 1 { Some(Self::Many(lines)) } else { lines.pop() }
    }

    /// Whether it stands for a whole puzzle, sound or not.
    pub fn is_puzzle(&self) -> bool {
        match self {
            Self::Many(lines) => lines.iter().any(Self::is_puzzle),
            _ => matches!(self, Self::Whole(_) | Self::Board(_) | Self::Fault(_)),
        }
    }
}

#[cfg(test)]
mod testing {
    use super::Line;

    pub const NINE: &str =
        ".7.........38.....8..9...5.4.1...3......4...7..5...6....6..57.43...14..5...6...39";
    pub const SOLVED: &str =
        "672453918953821476814967253461579382238146597795238641186395724329714865547682139";

    /// What a format made of a line, in short. A row's cells are between spaces.
    pub fn shown(line: impl Into<Option<Line>>) -> String {
        match line.into() {
            None => "not mine".into(),
            Some(Line::Row(cells)) => Vec::from_iter(cells.iter().map(|c| c.to_string())).join(" "),
            Some(Line::Whole(cells)) => {
                cells.iter().map(|cell| cell.to_string().replace('0', ".")).collect()
            }
            Some(Line::Board(board)) => board.to_string(),
            Some(Line::Fault(_)) => "fault".into(),
            Some(Line::Many(lines)) => Vec::from_iter(lines.into_iter().map(shown)).join(" & "),
            Some(other) => format!("{other:?}"),
        }
    }
}
