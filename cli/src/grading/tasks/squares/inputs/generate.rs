//! `squares-cli generate`: games of any length that never overflow.
//!
//! A square at an odd column adds cells to only one column of a pair (0 and 1, 2 and 3, ...), and a
//! clear takes the same number from both. So the difference within the pair, its *step*, outlasts
//! every clear. Overhangs rest on those steps, but a game has room for only a few.
//!
//! As long as no such square reaches the top row, squares at even columns can always complete that
//! row. So the generator never has to look ahead.
//!
//! A *cascade* is a clear after which the loose cells fill more rows.

use std::io::{self, BufWriter, Write};

use squares_core::games::squares::{LAST_COLUMN, ROWS, drop_square, landing_row};
use squares_core::{Rng, Well};

use super::drops;
use crate::failure::{Answer, Failure};
use crate::grading::tasks::squares::frame::cells;

/// Limits for a step, in cells. Higher ones leave too little room above them for a large cascade.
const MAX_STEPS: [usize; 2] = [4, 6];
/// The most rows that one drop can clear.
const MAX_CLEAR: usize = 12;
/// The clear that `try_diagnostic_opening` aims for. This size succeeds soonest.
const OPENING_SIZE: usize = 6;
/// How often a cascade is tried for in one well.
const TRIES: usize = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// The same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many drops
    #[arg(long, value_name = "N", default_value_t = 100)]
    drops: usize,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    for column in diagnostic_game(Rng::new(arguments.seed)).take(arguments.drops) {
        out.write_all(&drops::line(column)).map_err(Failure::output)?;
    }
    out.flush().map_err(Failure::output)?;
    Ok(Answer::Yes)
}

/// The columns of a game without end.
pub fn game(rng: Rng) -> impl Iterator<Item = u8> {
    let mut player = Player::new(rng);
    let first = player.next(Well::default());
    player.play_on(first)
}

/// A game whose start tells the common mistakes apart, as `check` sees only one file.
pub fn diagnostic_game(rng: Rng) -> impl Iterator<Item = u8> {
    let mut player = Player::new(rng);
    let first = player.diagnostic_opening();
    player.play_on(first)
}

/// Drops up to and including a clear.
struct Round {
    columns: Vec<u8>,
    last: Move,
}

#[derive(Clone, Copy)]
struct Move {
    column: usize,
    /// Where the square lands, and the well before and after.
    row: usize,
    before: Well,
    after: Well,
    cleared: usize,
}

struct Player {
    rng: Rng,
    /// The highest step allowed within each pair of columns.
    max_steps: [usize; Well::COLUMNS / 2],
}

impl Player {
    fn new(mut rng: Rng) -> Self {
        let max_steps = std::array::from_fn(|_| MAX_STEPS[rng.below(MAX_STEPS.len())]);
        Self { rng, max_steps }
    }

    fn play_on(mut self, first: Round) -> impl Iterator<Item = u8> {
        let next = move |round: &Round| Some(self.next(round.last.after));
        std::iter::successors(Some(first), next).flat_map(|round| round.columns)
    }

    fn diagnostic_opening(&mut self) -> Round {
        loop {
            if let Some(round) = self.try_diagnostic_opening() {
                return round;
            }
        }
    }

    /// A wrong program soon overflows, so the first clear must tell the mistakes apart by itself:
    /// it is a cascade, with overhangs both above and below the full rows.
    fn try_diagnostic_opening(&mut self) -> Option<Round> {
        Some(self.round(Well::default(), OPENING_SIZE))
            .filter(|round| round.last.cleared > 2 && round.last.has_overhangs_on_both_sides())
    }

    /// A cascade if one is found. If not, the well is too uneven, and levelling it makes room.
    fn next(&mut self, well: Well) -> Round {
        let attempt = |_| {
            let wanted = self.some_size();
            Some(self.round(well, wanted)).filter(|round| round.last.cleared > 2)
        };
        (0..TRIES).find_map(attempt).unwrap_or_else(|| self.round(well, 0))
    }

    fn some_size(&mut self) -> usize {
        4 + self.rng.below(MAX_CLEAR - 3)
    }

    /// Builds the columns up to `wanted` cells at random without clearing, and then drops squares
    /// as low as it can until rows clear.
    fn round(&mut self, mut well: Well, wanted: usize) -> Round {
        let mut columns = Vec::new();
        loop {
            let mut order: [usize; LAST_COLUMN + 1] = std::array::from_fn(|column| column);
            self.rng.shuffle(&mut order);
            let moves = || order.iter().filter_map(|column| self.safe_move(well, *column));
            let is_short = |column: usize| well.column(column).count() < wanted;
            let last = moves()
                .find(|next| {
                    next.cleared == 0 && (is_short(next.column) || is_short(next.column + 1))
                })
                .or_else(|| moves().min_by_key(|next| next.row))
                .expect("the top row is not full, so an even column has room");
            columns.push(last.column as u8);
            well = last.after;
            if last.cleared > 0 {
                return Round { columns, last };
            }
        }
    }

    /// The drop at a column, if the game can go on for ever after it.
    fn safe_move(&self, before: Well, column: usize) -> Option<Move> {
        let (row, mut after) = (landing_row(&before, column)?, before);
        let cleared = drop_square(&mut after, column)?;
        let is_low = |left: usize| {
            let step = after.column(left).count().abs_diff(after.column(left + 1).count());
            step <= self.max_steps[left / 2]
        };
        let safe = column.is_multiple_of(2)
            || (row + 2 < ROWS && is_low(column - 1) && is_low(column + 1));
        safe.then_some(Move { column, row, before, after, cleared })
    }
}

impl Move {
    fn has_overhangs_on_both_sides(&self) -> bool {
        let is_hanging =
            |(row, column): &(usize, usize)| *row > 0 && !self.before.is_filled(row - 1, *column);
        let rows = || cells(self.before).filter(is_hanging).map(|(row, _)| row);
        rows().any(|row| row < self.row) && rows().any(|row| row > self.row + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::tasks::squares::frame::right_frames;

    /// The search would never end if some choice of steps allowed no such opening.
    #[test]
    fn the_lowest_steps_allow_a_diagnostic_opening() {
        let mut player = Player { rng: Rng::new(0), max_steps: [MAX_STEPS[0]; 5] };
        let opening = (0..5000).find_map(|_| player.try_diagnostic_opening()).expect("an opening");
        let clears: Vec<_> = right_frames(&opening.columns).map(|frame| frame.cleared).collect();
        let (last, earlier) = clears.split_last().unwrap();
        assert!(*last > Some(2) && earlier.iter().all(|rows| *rows == Some(0)), "{clears:?}");
    }

    #[test]
    fn every_game_fits_and_still_cascades_late_on() {
        for seed in 0..50 {
            let game: Vec<_> = game(Rng::new(seed)).take(400).collect();
            assert!(drops::play(&game).is_some(), "seed {seed}");
            let cascades = right_frames(&game).skip(200).filter(|frame| frame.cleared > Some(2));
            assert!(cascades.count() >= 5, "seed {seed}");
        }
    }
}
