//! How the computer plays a square: it looks, thinks, and presses one key at a time.
//!
//! Records of rules 1 replay these keys, so how it chooses them must never change.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::skill::{REFLEX, Skill};
use crate::basics::{Millis, Rng};
use crate::games::squares::rules::{Action, Board, LAST_COLUMN, Square};
use crate::seats::Seat;

#[derive(Clone, Debug)]
pub struct Steering {
    skill: Skill,
    rng: Rng,
    /// The number of the square that it is steering.
    square: Option<usize>,
    due: Millis,
    target: Option<usize>,
}

impl Steering {
    pub fn new(skill: Skill, seed: u64, seat: Seat) -> Self {
        let rng = Rng::stream(seed, 1 + seat.index() as u64);
        Self { skill, rng, square: None, due: 0, target: None }
    }

    /// When it presses its next key, while it has a square.
    pub fn due(&self) -> Option<Millis> {
        self.square.map(|_| self.due)
    }

    /// Looks at its well, and starts to think if there is a new square in it.
    pub fn watch(&mut self, now: Millis, board: &Board) {
        let square = board.square().map(|_| board.drops().len());
        if std::mem::replace(&mut self.square, square) != square {
            self.think(now, board);
        }
    }

    fn think(&mut self, now: Millis, board: &Board) {
        let thought = self.skill.thought + self.rng.below(self.skill.thought as usize / 2) as u64;
        let time_above = |column| time_above(board, board.square()?, column);
        // With dealt squares it needs every column, so the highest one sets the pace.
        let time = match board.is_dealt() {
            true => (0..=LAST_COLUMN).map(time_above).min().flatten(),
            false => board.square().and_then(|square| time_above(square.column)),
        };
        self.due = now + thought.min(time.unwrap_or(0) / 3).max(REFLEX);
        self.target = None;
    }

    /// The key that is due, where all squares are whole.
    pub fn press(&mut self, now: Millis, board: &Board) -> Action {
        self.press_towards(now, board, |skill, reach, rng| {
            skill.beam.best_column(&skill.style(board), board.stack().well(), reach, rng)
        })
    }

    /// The key that is due. If it has no column in mind, `choose` picks one within its reach.
    pub(super) fn press_towards(
        &mut self,
        now: Millis,
        board: &Board,
        choose: impl FnOnce(Skill, RangeInclusive<usize>, &mut Rng) -> usize,
    ) -> Action {
        self.due = now + self.skill.key;
        let Some(square) = board.square() else { return Action::Drop };
        let reach = self.reach(board, square);
        let in_mind = self.target.filter(|target| reach.contains(target));
        let target = in_mind.unwrap_or_else(|| choose(self.skill, reach, &mut self.rng));
        self.target = Some(target);
        match target.cmp(&square.column) {
            Ordering::Less => Action::Left,
            Ordering::Greater => Action::Right,
            Ordering::Equal => Action::Drop,
        }
    }

    /// The columns that its keys can bring the square to before it has fallen too far.
    fn reach(&self, board: &Board, square: Square) -> RangeInclusive<usize> {
        let in_time = |from: usize, to: usize| {
            let wait = self.skill.key * square.column.abs_diff(from) as Millis;
            [from, to].iter().all(|at| time_above(board, square, *at).is_some_and(|t| t >= wait))
        };
        let left = (0..square.column).rev().take_while(|to| in_time(to + 1, *to)).last();
        let right = (square.column + 1..=LAST_COLUMN).take_while(|to| in_time(to - 1, *to)).last();
        left.unwrap_or(square.column)..=right.unwrap_or(square.column)
    }
}

/// How long the square is sure to stay high enough for `column`; `None` if it is too low now.
fn time_above(board: &Board, square: Square, column: usize) -> Option<Millis> {
    let rows = square.row.checked_sub(board.landing_row(column)?)?;
    let rate = board.rate();
    Some(rows as Millis * rate.millis / rate.steps)
}
