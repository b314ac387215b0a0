//! The task at the start of practice, and a word when the player has done it.

use squares_core::games::sudoku::{Step, Sudoku, Technique};

use super::remark::{Remark, Tone};
use crate::view::{Context, Job};
use crate::widgets::figures::capitalized;

pub struct Exercise {
    technique: Technique,
    /// How many cells were filled at the start.
    filled: usize,
    /// The right answers.
    uses: Job<Vec<Step>>,
}

impl Exercise {
    /// `None` unless the game is for practice, and still where it opened.
    pub fn new(game: &Sudoku, context: &Context) -> Option<Self> {
        let (technique, copy) = (game.practice().filter(|_| game.moves() == 0)?, game.clone());
        Some(Self {
            technique,
            filled: game.board().filled().count(),
            uses: context.spawn(move |stop| copy.steps_of(technique, stop).unwrap_or_default()),
        })
    }

    /// The task, until a digit is entered.
    pub fn task(&self, game: &Sudoku) -> Option<Remark> {
        let say = || {
            let name = capitalized(self.technique.name());
            Tone::Helpful.says(name, self.technique.gist()).with_caption("Can you find it?")
        };
        (game.board().filled().count() == self.filled).then(say)
    }

    /// For a player who has drawn the technique's conclusion unaided, until the next digit.
    pub fn praise(&self, game: &Sudoku) -> Option<Remark> {
        let entered = game.board().filled().count().saturating_sub(self.filled);
        let is_drawn = |step: &&Step| match step.places {
            Some(found) => entered == 1 && game.board()[found.cell] == found.digit,
            None => entered == 0 && step.removes.iter().any(|gone| game.has_crossed_out(*gone)),
        };
        let step = self.uses.result()?.iter().find(is_drawn).filter(|_| game.hints() == 0)?;
        let left = step.removes.iter().filter(|gone| !game.has_crossed_out(**gone)).count();
        let more = match left {
            0 => "Now finish the puzzle.".into(),
            _ => format!("It rules out {left} more."),
        };
        let text = format!("That follows from the {}. {more}", self.technique);
        Some(Tone::Helpful.says("Found it", text))
    }
}
