//! Looking ahead through the squares that are shown, with the loose cells that are announced.

use std::ops::Range;

use super::beam::{Judge, LOST, Line};
use super::weights::Weights;
use crate::games::squares::modes::Attack;
use crate::games::squares::rules::settle;
use crate::games::squares::rules::{FIRST_COLUMN, LAST_COLUMN, ROWS, Shape, columns_between_walls};

/// With fewer squares than this to come, what is stored in the well counts for less and less.
const ENDGAME: usize = 6;
/// Against each column that the next square cannot be steered to, on the scale of [`Weights`].
const BARRED: i32 = 600;

/// A square that is falling or still to come.
#[derive(Clone, Copy)]
pub(super) struct Coming {
    pub shape: Shape,
    /// What its points are multiplied by.
    pub multiplier: i32,
    /// The highest row at which the computer's keys can bring it to each column.
    pub ceilings: [usize; LAST_COLUMN + 1],
}

/// All that the computer knows besides its well.
pub(super) struct Outlook {
    pub weights: &'static Weights,
    /// From the falling square to the one after the longest line.
    pub squares: Vec<Coming>,
    /// How many more land before the game ends.
    pub squares_left: usize,
    /// The column of each announced cell, in the order in which they are warded off.
    pub threat: Vec<usize>,
    /// How many squares land before those fall.
    pub squares_to_shower: usize,
}

impl Outlook {
    /// Lets the cells fall that the line has not warded off, and returns the rows that this clears.
    fn shower(&self, line: &mut Line) -> usize {
        for column in self.threat.iter().skip(line.attack) {
            line.well.fill(line.well.height(*column).min(ROWS - 1), *column);
        }
        settle(&mut line.well)
    }

    fn promise(&self, line: &Line) -> i32 {
        let barred = LAST_COLUMN + 1 - self.columns(line).len();
        self.scaled(line.length - 1, self.weights.promise(&line.well)) - BARRED * barred as i32
    }

    /// A worth at a coming square's level, on the scale of the present one.
    fn scaled(&self, square: usize, worth: i32) -> i32 {
        worth * self.squares[square].multiplier / self.squares[0].multiplier
    }
}

impl Judge for Outlook {
    fn columns(&self, line: &Line) -> Range<usize> {
        let Coming { shape, ceilings, .. } = &self.squares[line.length];
        let open = |to: usize| {
            // The square must still be clear of the column that it leaves.
            let from = FIRST_COLUMN.clamp(to.saturating_sub(1), to + 1);
            let clear =
                |at| shape.landing_row(&line.well, at).is_some_and(|row| row <= ceilings[to]);
            clear(from) && clear(to)
        };
        columns_between_walls(|column| line.length == self.squares_left || !open(column))
    }

    fn then(&self, mut line: Line, column: usize) -> Option<Line> {
        let (square, to_come) = (line.length, self.squares_left - line.length - 1);
        let rows = self.squares[square].shape.drop(&mut line.well, column)?;
        line.attack += Attack::SPREAD.cells(rows);
        let showered = square + 1 == self.squares_to_shower;
        let set_off = if showered { self.shower(&mut line) } else { 0 };
        let cascade = |rows| self.weights.cascade(rows, to_come);
        line.gain(self.scaled(square, cascade(rows) + cascade(set_off)));
        let promise = match self.squares[square + 1].shape.landing_row(&line.well, FIRST_COLUMN) {
            None if to_come > 0 => LOST,
            _ => self.promise(&line) * to_come.min(ENDGAME) as i32 / ENDGAME as i32,
        };
        Some(Line { worth: line.gained + promise, ..line })
    }
}

#[cfg(test)]
mod tests {
    use super::super::beam::Beam;
    use super::*;
    use crate::{Rng, Rows, Well};

    #[test]
    fn it_cashes_in_when_announced_cells_would_bury_it() {
        // A drop at 0 clears four rows, and would clear six after one at 2.
        let columns = [0x0f, 0x0f, 0x3c, 0x3c, 0x3f, 0x3f, 0x3f, 0x3f, 0x3f, 0x3f];
        let well = Well::from_columns(columns.map(Rows));
        let whole =
            Coming { shape: Shape::Whole, multiplier: 1, ceilings: [ROWS; LAST_COLUMN + 1] };
        let choice = |threat: Vec<usize>| {
            let outlook = Outlook {
                weights: &Weights::FIGHTING,
                squares: vec![whole; 5],
                squares_left: usize::MAX,
                threat,
                squares_to_shower: 1,
            };
            Beam { depth: 4, width: 48 }.best_column(&outlook, &well, 0..=8, &mut Rng::new(0))
        };
        assert_ne!(choice(Vec::new()), 0);
        assert_eq!(choice(vec![4; 12]), 0);
    }
}
