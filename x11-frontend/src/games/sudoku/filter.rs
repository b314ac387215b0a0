//! Shading the cells that can have one digit, or those with two candidates.

use squares_core::games::sudoku::{Sudoku, symbol};

use super::hints::remark::{Remark, Tone};

/// Stands after the last digit and before the first.
const PAIRS: u8 = 0;

#[derive(Default)]
pub struct Filter {
    pub is_on: bool,
    digit: u8,
}

impl Filter {
    /// It opens at the cursor's digit if there is one, and otherwise where it was left.
    pub fn toggle(&mut self, game: &Sudoku) {
        let own = game.board()[game.cursor()];
        self.is_on = !self.is_on;
        if self.is_on && own != 0 {
            self.digit = own;
        }
    }

    pub fn step(&mut self, game: &Sudoku, by: i8) {
        let stops = game.board().shape().side() as i8 + 1;
        (self.is_on, self.digit) = (true, (self.digit as i8 + by).rem_euclid(stops) as u8);
    }

    /// The digit that it shows, if it shows one.
    pub fn digit(&self) -> Option<u8> {
        (self.is_on && self.digit != PAIRS).then_some(self.digit)
    }

    /// Whether each cell is shaded, if it is on.
    pub fn shaded(&self, game: &Sudoku) -> Option<Vec<bool>> {
        let passes = |set: u32| match self.digit {
            PAIRS => set.count_ones() == 2,
            digit => set >> (digit - 1) & 1 == 1,
        };
        self.is_on.then(|| game.candidates().into_iter().map(passes).collect())
    }

    pub fn remark(&self) -> Option<Remark> {
        let (name, test) = match self.digit().map(symbol) {
            Some(digit) => (digit.to_string(), format!("can be {digit}")),
            None => ("pairs".into(), "have two candidates".into()),
        };
        let text = format!("The shaded cells {test}, by their centre marks where they have any.");
        self.is_on.then(|| Tone::Helpful.says(format!("Filter: {name}"), text))
    }
}
