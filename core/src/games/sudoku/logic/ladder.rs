//! Which techniques may be used, and which comes first.

use super::find::{chains, find};
use super::{Level, Step, Technique};
use crate::games::sudoku::model::Candidates;
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// The techniques that a solver knows: all up to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub last: Technique,
    /// Whether the puzzle is known to have one solution, without which some do not hold.
    pub is_unique: bool,
    /// How many times it takes forcing chains on the way to one digit, before it gives up.
    pub patience: usize,
}

impl Ladder {
    /// Every technique.
    pub fn whole(is_unique: bool) -> Self {
        Self { last: Technique::DynamicForcing, is_unique, patience: usize::MAX }
    }

    /// The easiest steps that there are, all of one technique.
    pub fn easiest(self, board: &Candidates, stop: ShouldStop) -> Result<Vec<Step>, Stopped> {
        let mut best: Vec<Step> = Vec::new();
        for technique in Technique::ALL.into_iter().take_while(|technique| *technique <= self.last)
        {
            // A long use of one technique can be harder than a short use of the next.
            if best.first().is_some_and(|step| step.rating <= technique.least_rating()) {
                break;
            }
            if self.is_unique || !technique.needs_uniqueness() {
                let mut found = find(technique, board, stop)?;
                let Some(least) = found.iter().map(|step| step.rating).min() else { continue };
                if best.first().is_none_or(|step| least < step.rating) {
                    found.retain(|step| step.rating == least);
                    best = found;
                }
            }
        }
        Ok(best)
    }
}

/// Every step of the first technique up to `level` that applies. Only those that decide levels
/// are tried, and the puzzle of every seed depends on them.
pub fn basic(board: &Candidates, level: Level) -> Vec<Step> {
    let is_known = |technique: &Technique| technique.level().is_some_and(|own| own <= level);
    let steps = |technique| match technique {
        Technique::Chain => chains::basic(board),
        _ => find(technique, board, &|| false).expect("nothing told it to stop"),
    };
    let mut found = Technique::ALL.into_iter().filter(is_known).map(steps);
    found.find(|steps| !steps.is_empty()).unwrap_or_default()
}
