//! A position as text, which reads back as that position.

use super::Sudoku;
use crate::games::sudoku::model::bits::{digits, is_single};
use crate::games::sudoku::model::{Progress, symbol};
use crate::games::sudoku::read::{ReadOptions, read_puzzle};

impl Sudoku {
    /// The puzzle with the player's digits and [candidates](Self::candidates): a grid as forums
    /// post it if that says it all, and otherwise the puzzle's line with the rest in a comment.
    pub fn position_text(&self) -> String {
        let givens = self.givens();
        let placed = self.board().cells().iter().zip(givens.cells()).map(|(all, own)| all - own);
        let progress = Progress { placed: placed.collect(), marks: self.candidates() };
        let grid = self.grid(&progress);
        let says_all = read_puzzle(&grid, ReadOptions::default()).is_ok_and(|read| {
            read.givens == *givens && read.progress.as_deref() == Some(&progress)
        });
        if says_all { grid } else { format!("{givens} {}\n", progress.comment()) }
    }

    /// A lone candidate is in braces, or it would be taken for a given.
    fn grid(&self, Progress { placed, marks }: &Progress) -> String {
        let word = |cell: usize| match (self.board()[cell], marks[cell]) {
            (0, 0) => ".".into(),
            (0, set) if is_single(set) => format!("{{{}}}", set.ilog2() + 1),
            (0, set) => digits(set).map(symbol).collect(),
            (digit, _) => format!("{}{digit}", if placed[cell] == 0 { "" } else { "u" }),
        };
        let words = Vec::from_iter((0..marks.len()).map(word));
        let (side, width) = (self.shape().side(), words.iter().map(String::len).fold(0, Ord::max));
        let padded = Vec::from_iter(words.iter().map(|word| format!("{word:width$}")));
        let [rows, columns] = self.shape().boxes().unwrap_or([side; 2]);
        let parts = Vec::from_iter(padded.chunks(columns).map(|part| part.join(" ")));
        let lines = parts.chunks(side / columns).map(|row| format!("| {} |\n", row.join(" | ")));
        let rule = format!("+{}", "-".repeat(parts[0].len() + 2)).repeat(side / columns) + "+\n";
        let bands = Vec::from_iter(Vec::from_iter(lines).chunks(rows).map(<[_]>::concat));
        format!("{rule}{}{rule}", bands.join(&rule))
    }
}
