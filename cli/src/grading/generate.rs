//! `squares-cli generate`: games of any length that never overflow.
//!
//! Two facts shape them. A clear takes as many cells from one column as from the next, so each
//! square at an odd column leaves a step between columns 0 and 1, 2 and 3, and so on, that stays
//! for good: a game can afford only a few, and every later overhang rests on those steps. And as
//! long as no such square reaches the top row, even ones can always complete that row, so there is
//! no dead end to look ahead for.

use std::io::{self, BufWriter, Write};

use squares_core::games::squares::{LAST_COLUMN, ROWS, drop_square, landing_row};
use squares_core::{Rng, Well};

use super::drops;
use crate::failure::{Answer, Failure};

/// Limits for a step, in cells. Higher ones leave too little room above them for a large cascade.
const MAX_STEPS: [usize; 2] = [4, 6];
/// The most rows that one drop can clear.
const MAX_CLEAR: usize = 12;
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
    for column in game(Rng::new(arguments.seed)).take(arguments.drops) {
        out.write_all(&drops::line(column)).map_err(Failure::output)?;
    }
    out.flush().map_err(Failure::output)?;
    Ok(Answer::Yes)
}

/// The columns of a game without end.
pub fn game(mut rng: Rng) -> impl Iterator<Item = u8> {
    let max_steps = std::array::from_fn(|_| *rng.pick(&MAX_STEPS).expect("there are some"));
    let mut player = Player { rng, max_steps };
    let rounds = std::iter::successors(Some(player.opening()), move |round| {
        Some(player.next(round.last.after))
    });
    rounds.flat_map(|round| round.columns)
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
    /// A wrong program soon overflows, so the first clear must tell the mistakes apart by itself:
    /// it is a cascade, with overhangs both above and below the full rows.
    fn opening(&mut self) -> Round {
        loop {
            let wanted = self.some_size();
            let round = self.round(Well::default(), wanted);
            if round.last.cleared > 2 && round.last.has_holes_on_both_sides() {
                return round;
            }
        }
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

    /// Drops at random on columns with fewer than `wanted` cells for as long as that clears
    /// nothing, and then as low as it can.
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
    fn has_holes_on_both_sides(&self) -> bool {
        let is_hole_in = |row: usize| {
            let is_hole = |c| row < self.before.height(c) && !self.before.is_filled(row, c);
            (0..Well::COLUMNS).any(is_hole)
        };
        (0..self.row).any(is_hole_in) && (self.row + 2..ROWS).any(is_hole_in)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::frame::right_frames;

    #[test]
    fn every_game_fits_and_still_cascades_late_on() {
        // Enough seeds for every choice of steps.
        for seed in 0..150 {
            let game: Vec<_> = game(Rng::new(seed)).take(400).collect();
            assert!(drops::play(&game).is_some(), "seed {seed}");
            let cascades = right_frames(&game).skip(200).filter(|frame| frame.cleared > Some(2));
            assert!(cascades.count() >= 5, "seed {seed}");
        }
    }
}
