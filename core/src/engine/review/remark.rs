//! What a review says of one move.

use crate::blocks::Well;

/// How bad a move was, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// It took more presses than it needed.
    Finesse,
    /// It lost a little.
    Inaccuracy,
    /// It lost much.
    Mistake,
    /// It lost the game, or a great part of what the position was worth.
    Blunder,
}

impl Grade {
    /// All of them, the worst first.
    pub const ALL: [Self; 4] = [Self::Blunder, Self::Mistake, Self::Inaccuracy, Self::Finesse];

    /// Its name in `review --json`.
    pub fn name(self) -> &'static str {
        ["finesse", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// What people call so many moves of this grade.
    pub fn noun(self, count: usize) -> &'static str {
        let one = ["finesse fault", "inaccuracy", "mistake", "blunder"];
        let many = ["finesse faults", "inaccuracies", "mistakes", "blunders"];
        (if count == 1 { one } else { many })[self as usize]
    }

    /// How many of `grades` are each of [`Self::ALL`]: as a number, and as in `3 inaccuracies`.
    pub fn tally(grades: &[Self]) -> [(usize, String); 4] {
        Self::ALL.map(|grade| {
            let count = grades.iter().filter(|given| **given == grade).count();
            (count, format!("{count} {}", grade.noun(count)))
        })
    }

    /// The grade of a loss, given the least that makes a blunder, a mistake and an inaccuracy.
    pub(crate) fn of_loss(loss: i32, least: [i32; 3]) -> Option<Self> {
        least.iter().position(|least| loss >= *least).map(|rank| Self::ALL[rank])
    }
}

/// A move that could have been better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// How bad it was.
    pub grade: Grade,
    /// Why.
    pub reason: Reason,
    /// The well that it was made in.
    pub well: Well,
    /// The move, and then any that the reason's figure for it counts on.
    pub played: Vec<Step>,
    /// The same for the better move.
    pub better: Vec<Step>,
}

impl Remark {
    /// The better moves that can be drawn on [`well`](Self::well): none after a clear shifts it.
    pub fn better_in_view(&self) -> &[Step] {
        let last = self.better.iter().position(|step| step.clears);
        &self.better[..last.map_or(self.better.len(), |last| last + 1)]
    }
}

/// One measure by which the better move beats the one that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The measure's name, such as `holes`.
    pub measure: &'static str,
    /// Its figure for the move that was played.
    pub played: usize,
    /// Its figure for the better one.
    pub better: usize,
    /// The same in one sentence.
    pub sentence: String,
}

/// One move, made or advised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The `(row, column)` of each cell that it lays, from 0 at the floor and the left wall.
    pub cells: Vec<(usize, usize)>,
    /// The actions that make it when tapped, as records spell them.
    pub actions: Vec<String>,
    /// Whether it takes cells away.
    pub clears: bool,
}

impl Step {
    /// Where it goes, in words. People count columns from 1.
    pub(crate) fn place(&self) -> String {
        let columns = self.cells.iter().map(|(_, column)| column + 1);
        match (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0)) {
            (left, right) if left == right => format!("column {left}"),
            (left, right) => format!("columns {left}–{right}"),
        }
    }
}
