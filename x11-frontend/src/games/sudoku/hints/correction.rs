//! A hint about a mistake: first that there is one, then which it is, and then it is put right.

use squares_core::games::sudoku::{Candidate, Sudoku, symbol};

use super::remark::{Remark, Tone};
use crate::games::sudoku::actions::centre_action;

pub struct Correction {
    /// A wrong digit, or in an empty cell the true one that has gone from its marks.
    pub mistake: Candidate,
    pub is_shown: bool,
    /// How many moves had been made. It holds until the next.
    pub moves: usize,
}

impl Correction {
    fn is_of_a_mark(&self, game: &Sudoku) -> bool {
        game.board()[self.mistake.cell] == 0
    }

    /// The action that puts it right, once its cell is selected.
    pub fn action(&self, game: &Sudoku) -> String {
        if self.is_of_a_mark(game) { centre_action(self.mistake.digit) } else { "clear".into() }
    }

    pub fn remark(&self, game: &Sudoku) -> Remark {
        let digit = symbol(self.mistake.digit);
        let (text, next) = match (self.is_of_a_mark(game), self.is_shown) {
            (false, false) => ("One of your digits is wrong.".into(), "shows it"),
            (true, false) => ("You have removed a mark that is true.".into(), "shows it"),
            (false, true) => (format!("The {digit} in the red cell is wrong."), "clears it"),
            (true, true) => (format!("The red {digit} should not have gone."), "puts it back"),
        };
        let text = text + " \"Undo errors\" takes you back to before it.";
        Tone::Warning.says("A mistake", text).with_caption(format!("Hint again {next}"))
    }
}
