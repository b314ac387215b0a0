//! Hints in a level, worked out on another thread.

use squares_core::Stack;
use squares_core::games::squares::{Board, Cell, Hand, Hint, Move, Puzzle};

use crate::view::{Context, Effect, Latest};
use crate::widgets::figures::counted;

/// The one command of a level's view.
#[derive(Debug, PartialEq, Eq)]
pub struct AskForHint;

/// What a search depends on. Steering changes none of it.
#[derive(PartialEq)]
pub struct Position(Stack<Cell>, Hand, usize);

impl Position {
    pub fn of(puzzle: &Puzzle, board: &Board) -> Self {
        Self(board.stack().clone(), board.hand(), puzzle.squares_left())
    }
}

/// How far the hint for the present position has come.
#[derive(Clone, Copy)]
pub enum Advice {
    Thinking,
    Ready(Hint),
}

impl Advice {
    pub fn words(self) -> String {
        let Self::Ready(hint) = self else { return "Thinking…".into() };
        match hint {
            Hint::Play(step, squares) => {
                let first = match step {
                    Move::Drop(_) => "Drop the square where it says Here.",
                    Move::Bomb(_) => "Make the square a bomb, and drop it where it says Bomb.",
                    Move::Quake => "Use the quake now.",
                };
                match squares {
                    0 => first.into(),
                    _ => format!("{first} You can win with {squares} more."),
                }
            }
            Hint::Undo(moves) => {
                format!("There is no win from here. Undo {}.", counted(moves, "move"))
            }
            Hint::Hopeless => "This level cannot be won.".into(),
            Hint::Unknown => "The end is too far off to see. Ask again in a few squares.".into(),
        }
    }
}

#[derive(Default)]
pub struct Hints {
    /// The position that the player last asked about.
    asked: Option<Position>,
    found: Latest<Position, Hint>,
}

impl Hints {
    pub fn ask(&mut self, puzzle: &Puzzle, board: &Board, context: &mut Context) {
        // The record notes it, so that a win without hints can be told even after a save.
        context.ask(Effect::Act("hint".into()));
        self.asked = Some(Position::of(puzzle, board));
        self.update(puzzle, board, context);
    }

    pub fn update(&mut self, puzzle: &Puzzle, board: &Board, context: &Context) {
        self.asked.take_if(|asked| *asked != Position::of(puzzle, board));
        // During a cascade the next turn has not begun, so the question waits for that.
        if self.asked.is_some() && board.cascade().is_none() {
            self.found.ask(Position::of(puzzle, board), || {
                // The search has a budget of its own, and ends within moments.
                let search = puzzle.hint_job();
                context.spawn(|_| search())
            });
        }
    }

    pub fn advice(&self, puzzle: &Puzzle, board: &Board) -> Option<Advice> {
        let asked = self.asked.as_ref().filter(|asked| **asked == Position::of(puzzle, board))?;
        Some(self.found.answer_to(asked).map_or(Advice::Thinking, Advice::Ready))
    }
}
