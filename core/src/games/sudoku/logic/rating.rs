//! A puzzle's level, by the basic techniques.

use super::ladder::basic;
use super::{Level, Technique};
use crate::games::sudoku::model::{Board, Candidates};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// How hard a puzzle is, by the hardest thing that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// It has no empty cell.
    Full,
    /// It needs this technique.
    Needs(Technique),
    /// No technique is enough.
    Guess,
}

impl Rating {
    /// The level that this makes a puzzle.
    pub fn level(self) -> Level {
        match self {
            Self::Full => Level::Easy,
            Self::Needs(technique) => technique.level().unwrap_or(Level::Expert),
            Self::Guess => Level::Expert,
        }
    }

    /// The name of what it needs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "none",
            Self::Needs(technique) => technique.name(),
            Self::Guess => "trial and error",
        }
    }
}

/// Rates a puzzle that has one solution, by always taking the easiest steps that there are.
pub fn rate(puzzle: &Board, should_stop: ShouldStop) -> Result<Rating, Stopped> {
    let (mut board, mut hardest) = (Candidates::new(puzzle), None);
    while !board.grid().is_full() {
        if should_stop() {
            return Err(Stopped);
        }
        let Some(technique) = advance(&mut board, Level::Expert) else { return Ok(Rating::Guess) };
        hardest = hardest.max(Some(technique));
    }
    Ok(hardest.map_or(Rating::Full, Rating::Needs))
}

/// Whether the techniques up to `level` fill these cells.
pub fn can_fill(puzzle: &Board, cells: &[usize], level: Level) -> bool {
    let mut board = Candidates::new(puzzle);
    while cells.iter().any(|&cell| board.grid()[cell] == 0) {
        if advance(&mut board, level).is_none() {
            return false;
        }
    }
    true
}

/// Whether the techniques up to `level` solve a puzzle, and those of easier levels do not.
pub fn needs_exactly(puzzle: &Board, level: Level) -> bool {
    let mut board = Candidates::new(puzzle);
    let hardest = std::iter::from_fn(|| advance(&mut board, level)).max();
    board.grid().is_full() && hardest.and_then(Technique::level) == Some(level)
}

/// Takes every step of the easiest technique that applies, and names it.
fn advance(board: &mut Candidates, level: Level) -> Option<Technique> {
    if board.grid().is_full() {
        return None;
    }
    let steps = basic(board, level);
    steps.iter().for_each(|step| step.apply(board));
    steps.first().map(|step| step.technique)
}
