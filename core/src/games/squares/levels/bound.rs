//! How many squares a win needs at the least, judged by counting cells.
//!
//! A cleared row takes one cell from every column, and a square gives two to each of two
//! neighbours. The solver is exact only as long as nothing here overestimates.

use super::level::Goal;
use super::position::Position;
use crate::blocks::Well;
use crate::games::squares::rules::{Cell, Power, ROWS, column_counts};

/// The most cells that a bomb takes from one column.
const BLAST_HEIGHT: usize = 4;

type Counts = [usize; Well::COLUMNS];

/// The fewest squares that could win from a position that has not won; `None` if none could.
pub(crate) fn squares_needed(position: &Position, goal: Goal) -> Option<usize> {
    let Position { well, hand, .. } = position;
    let counts = column_counts(well);
    let buried_bomb = || position.holds(Cell::Power(Power::Bomb));
    let needed = match goal {
        Goal::Rows(rows) => {
            let too_holed = |column: usize| counts[column] + ROWS - well.height(column) < rows;
            let helped = hand.has(Power::Quake) || hand.has(Power::Bomb);
            // Such a column has to be shaken down first, by a clear that is too small to win.
            let must_clear = !helped && (0..Well::COLUMNS).any(too_holed);
            let lost = if must_clear { counts.into_iter().min()?.max(1) } else { 0 };
            squares_to_fill(&counts, rows + lost)
        }
        Goal::Empty if hand.has(Power::Bomb) || buried_bomb() => {
            let buried: usize = position.counts_of(Cell::Power(Power::Bomb)).sum();
            let blasted = BLAST_HEIGHT * (hand.count(Power::Bomb) + buried);
            let rows = counts.into_iter().max()?.saturating_sub(blasted);
            squares_to_fill(&counts, rows.max(usize::from(!hand.has(Power::Bomb))))
        }
        Goal::Empty => squares_to_level(&counts)?,
        Goal::Marks if hand.has(Power::Bomb) => 0,
        Goal::Marks if buried_bomb() => squares_to_fill(&counts, 1),
        Goal::Marks => squares_to_fill(&counts, position.counts_of(Cell::Mark).max()?),
    };
    Some(needed.max(usize::from(!hand.has(Power::Quake))))
}

/// The fewest squares that give every column at least `rows` cells.
fn squares_to_fill(counts: &Counts, rows: usize) -> usize {
    let (mut squares, mut from_left) = (0, 0);
    for count in counts {
        // What a column still lacks is best given by squares that help the next one too.
        from_left = rows.saturating_sub(*count).div_ceil(2).saturating_sub(from_left);
        squares += from_left;
    }
    squares
}

/// The fewest squares that give all columns the same number of cells, if any do.
fn squares_to_level(counts: &Counts) -> Option<usize> {
    // The squares that straddle two of the pairs 0-1, 2-3 and so on are forced, since no others
    // change the difference within a pair. The rest raise whole pairs to the highest.
    let (mut from_left, mut highest) = (0, 0);
    for pair in counts.chunks(2) {
        let level = pair[0] + from_left;
        from_left = level.checked_sub(pair[1])?;
        highest = highest.max(level);
    }
    let same_parity = counts.iter().all(|count| count % 2 == highest % 2);
    let cells = Well::COLUMNS * highest - counts.iter().sum::<usize>();
    (from_left == 0 && same_parity).then_some(cells / 4)
}
