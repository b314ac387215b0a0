//! What the strongest computer thinks of each column, for a review.

use std::ops::Range;

use super::beam::{Beam, Judge, LOST, Line};
use super::dealt::Situation;
use super::planner::Style;
use super::skill::Skill;
use crate::games::squares::rules::{Board, Deal, LAST_COLUMN, ROWS};

/// A [`Style`] counts in twentieths of a one-row cascade, and the other judge in hundredths.
const STYLE_SCALE: i32 = 5;

/// A figure for each column.
pub(crate) type Gains = [i32; LAST_COLUMN + 1];

impl Situation<'_> {
    /// How much better than `played` each column is, in hundredths of a one-row cascade.
    pub fn gains_over(&self, played: usize) -> Gains {
        let (skill, board) = (Skill::strongest(), self.board);
        let (beam, mut outlook) = self.outlook(skill);
        let planned = |style| gains(skill.beam, &style, board, played).map(|it| STYLE_SCALE * it);
        if self.game.rising().is_some() {
            return planned(Style::STEADY);
        }
        if board.is_waiting() {
            // A drop file's square needs no steering.
            outlook.squares.iter_mut().for_each(|square| square.ceilings.fill(ROWS));
        }
        // With whole squares the computer plays safe, not for score. Its own moves pass all the same.
        if !board.is_dealt() && planned(skill.style(board)).iter().all(|gain| *gain <= 0) {
            return Gains::default();
        }
        let far = gains(beam, &outlook, board, played);
        if !board.is_dealt() {
            return far;
        }
        // The milder opinion counts, so that nothing rests on a guess at squares not yet shown.
        let near = gains(Beam { depth: 1 + Deal::SHOWN, ..beam }, &outlook, board, played);
        std::array::from_fn(|column| far[column].min(near[column]))
    }
}

/// Each column has a beam to itself. But none counts for more than the computer finds in play,
/// when all share one: a move is not blamed for missing what it would have missed too.
fn gains(beam: Beam, judge: &impl Judge, board: &Board, played: usize) -> Gains {
    let (start, mut gains) =
        (Line { well: *board.stack().well(), ..Line::default() }, Gains::default());
    let worth = |columns: Range<usize>| {
        let lines = columns.filter_map(|column| judge.then(start, column)).collect();
        beam.best_line(judge, lines).map(|line| line.worth)
    };
    let alone = |column| worth(column..column + 1);
    let Some(own) = alone(played) else { return gains };
    // To save the game, a column is worth trying for even if the computer's keys are too slow for it.
    let is_lost = own < LOST / 2;
    let columns =
        if is_lost { board.shape().open_columns(&start.well) } else { judge.columns(&start) };
    if let Some(best) = worth(columns.clone()).filter(|best| *best > own) {
        for column in columns.filter(|column| *column != played) {
            gains[column] = alone(column).map_or(0, |worth| worth.min(best) - own);
        }
    }
    gains
}
