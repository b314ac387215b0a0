//! What a player had done to a puzzle before its game began, as a file told it.

use super::bits::{bit, digits};
use super::{Shape, symbol};
use crate::text::quoted;
use crate::{Setup, SetupError};

pub const PLACED: &str = "placed";
pub const MARKS: &str = "marks";

/// A player's digits and pencil marks, with one of each for every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The player's digit, or 0.
    pub(crate) placed: Vec<u8>,
    /// The marks, with bit 0 for 1.
    pub(crate) marks: Vec<u32>,
}

impl Progress {
    /// What starts the comment that follows a puzzle on its line.
    pub(crate) const COMMENT: &str = "# position: placed ";

    /// The digits and the marks, each with a word for each cell: its digits, or `.` for none.
    fn words(&self) -> [String; 2] {
        let placed = self.placed.iter().map(|&digit| if digit == 0 { 0 } else { bit(digit) });
        let word = |set: u32| {
            if set == 0 { ".".into() } else { String::from_iter(digits(set).map(symbol)) }
        };
        [placed.collect(), self.marks.clone()]
            .map(|sets: Vec<_>| Vec::from_iter(sets.into_iter().map(word)).join(" "))
    }

    /// Puts it into a record's header.
    pub(crate) fn put_into(&self, setup: Setup) -> Setup {
        let options = [PLACED, MARKS].into_iter().zip(self.words());
        let used = options.filter(|(_, words)| words.contains(char::is_alphanumeric));
        used.fold(setup, |setup, (name, words)| setup.with(name, words))
    }

    pub(crate) fn comment(&self) -> String {
        format!("{}{}", Self::COMMENT, self.words().join(", marks "))
    }

    /// What a record's header has, which is mostly nothing.
    pub(crate) fn of(setup: &Setup, shape: Shape) -> Result<Self, SetupError> {
        Self::read(setup.option(PLACED), setup.option(MARKS), shape)
    }

    /// Reads what follows [`COMMENT`](Self::COMMENT).
    pub(crate) fn of_comment(text: &str, shape: Shape) -> Result<Self, SetupError> {
        let (placed, marks) = text.split_once(", marks ").unwrap_or((text, ""));
        Self::read(Some(placed), Some(marks), shape)
    }

    fn read(placed: Option<&str>, marks: Option<&str>, shape: Shape) -> Result<Self, SetupError> {
        let placed = sets(placed, PLACED, shape, 1)?;
        let placed = placed.into_iter().map(|set| digits(set).next().unwrap_or(0)).collect();
        Ok(Self { placed, marks: sets(marks, MARKS, shape, shape.side())? })
    }
}

/// An option with at most `most` digits for each cell.
fn sets(
    text: Option<&str>,
    name: &'static str,
    shape: Shape,
    most: usize,
) -> Result<Vec<u32>, SetupError> {
    let Some(text) = text else { return Ok(vec![0; shape.cells()]) };
    let digit = |c: char| c.to_digit(shape.side() as u32 + 1).filter(|digit| *digit > 0);
    let set = |word: &str| {
        let set =
            word.trim_matches('.').chars().try_fold(0, |set, c| Some(set | bit(digit(c)? as u8)));
        set.filter(|_| word.len() <= most)
            .ok_or_else(|| format!("{name} cannot have {} in a cell", quoted(word)))
    };
    let sets: Result<Vec<_>, _> = text.split_whitespace().map(set).collect();
    let counted = sets.and_then(|sets| match sets.len() {
        count if count == shape.cells() => Ok(sets),
        count => Err(format!("{name} has a word for each of {} cells, not {count}", shape.cells())),
    });
    counted.map_err(|cause| SetupError::in_option(name, cause))
}
