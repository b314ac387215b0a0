//! The computer where the squares are dealt: it sees those that are shown, and what is announced.

use std::iter::{once, repeat};
use std::ops::RangeInclusive;

use super::beam::Beam;
use super::outlook::{Coming, Outlook};
use super::skill::{REFLEX, Skill};
use crate::basics::{Millis, Rate, Rng};
use crate::games::squares::modes::Variant;
use crate::games::squares::rules::{Board, FIRST_COLUMN, Shape, TOP_ROW, level_of_square};
use crate::games::squares::state::Squares;
use crate::seats::Seat;

/// A player who slips misses by a column once in this many squares. With no slips, even one that
/// sees a single square outlasts a beginner nearly every time.
const SLIP_ODDS: usize = 10;

/// One seat of a game at one moment.
pub(crate) struct Situation<'a> {
    pub game: &'a Squares,
    pub board: &'a Board,
    pub seat: Seat,
    pub now: Millis,
}

impl Situation<'_> {
    /// How a skill looks ahead here, and what it sees.
    pub(super) fn outlook(&self, skill: Skill) -> (Beam, Outlook) {
        let Self { game, seat, now, .. } = *self;
        let versus = game.versus();
        let threat = || versus.into_iter().flat_map(|versus| versus.announced(seat));
        let wait = threat().next().map_or(0, |cell| cell.due.saturating_sub(now));
        let (beam, weights) = if versus.is_some() { skill.fighting } else { skill.scoring };
        let outlook = Outlook {
            weights,
            squares: self.coming(skill).take(beam.depth + 1).collect(),
            squares_left: game.quarry_squares_left().unwrap_or(usize::MAX),
            threat: threat().map(|cell| cell.column).collect(),
            squares_to_shower: 1 + (wait / skill.usual_turn()) as usize,
        };
        (beam, outlook)
    }

    /// The best of `columns` for the falling square.
    pub(super) fn best_column(
        &self,
        skill: Skill,
        columns: RangeInclusive<usize>,
        rng: &mut Rng,
    ) -> usize {
        let Self { game, board, seat, .. } = *self;
        let (beam, outlook) = self.outlook(skill);
        let (first, last) = (*columns.start(), *columns.end());
        if board.drops().is_empty() && game.versus().is_some_and(|versus| versus.seats() > 2) {
            // With the same squares, several would otherwise all play the same game.
            return last.min(first + seat.index());
        }
        let best = beam.best_column(&outlook, board.stack().well(), columns, rng);
        let slips = skill.slips && rng.below(SLIP_ODDS) == 0;
        if slips {
            [best.saturating_sub(1), best + 1][rng.below(2)].clamp(first, last)
        } else {
            best
        }
    }

    /// The falling square and all after it. One that is not shown is taken to be whole.
    fn coming(&self, skill: Skill) -> impl Iterator<Item = Coming> {
        let shown = once(self.board.shape()).chain(self.board.next_shapes());
        let levels = (self.board.drops().len()..).map(level_of_square);
        shown.chain(repeat(Shape::Whole)).zip(levels).map(move |(shape, level)| Coming {
            shape,
            multiplier: if self.game.versus().is_some() { 1 } else { level as i32 },
            ceilings: std::array::from_fn(|at| ceiling(self.board.rate_at(level), skill, at)),
        })
    }
}

/// The row to which a new square may have fallen when the keys bring it to `column`.
fn ceiling(rate: Rate, skill: Skill, column: usize) -> usize {
    let Some(more_keys) = column.abs_diff(FIRST_COLUMN).checked_sub(1) else { return TOP_ROW };
    let time = REFLEX + skill.key * more_keys as Millis;
    TOP_ROW.saturating_sub((time * rate.steps).div_ceil(rate.millis) as usize)
}
