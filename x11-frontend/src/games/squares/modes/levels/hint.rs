//! Hints in a level, worked out on another thread.

use squares_core::games::squares::{Board, Cell, Hand, Hint, Move, Puzzle};
use squares_core::{Merit, Stack};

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
    /// The first stage: the stars that are still to be had, which are none at a dead end.
    Outlook(u8),
    Ready(Hint),
}

impl Advice {
    /// The stars that a win from here can earn, if it is known.
    pub fn stars(self, puzzle: &Puzzle, board: &Board) -> Option<u8> {
        match self {
            Self::Outlook(stars) => Some(stars),
            Self::Ready(Hint::Play(_, more)) => Some(puzzle.stars_for(board.drops().len() + more)),
            Self::Ready(Hint::Undo(_) | Hint::Hopeless) => Some(0),
            Self::Ready(Hint::Unknown) | Self::Thinking => None,
        }
    }

    pub fn words(self) -> String {
        let hint = match self {
            Self::Thinking => return "Thinking…".into(),
            Self::Outlook(0) => {
                return "Dead end: there is no win from here. Ask again for how far to undo."
                    .into();
            }
            Self::Outlook(3) => return "Par is still within reach. Ask again for the move.".into(),
            Self::Outlook(_) => {
                return "Par is out of reach, but you can win. Ask again for the move.".into();
            }
            Self::Ready(hint) => hint,
        };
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
    /// Whether they are to be told the move, and not only how they stand.
    tells_move: bool,
    found: Latest<Position, Hint>,
}

impl Hints {
    /// The second question about a position gets the move, and so does any in a level that `teaches`.
    pub fn ask(&mut self, puzzle: &Puzzle, board: &Board, teaches: bool, context: &mut Context) {
        // The record notes it, so that a win without hints can be told even after a save.
        context.ask(Effect::Act(Merit::HINT.into()));
        let position = Some(Position::of(puzzle, board));
        self.tells_move = teaches || self.asked == position;
        self.asked = position;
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
        let advice = self.found.answer_to(asked).map_or(Advice::Thinking, Advice::Ready);
        let outlook = advice.stars(puzzle, board).filter(|_| !self.tells_move);
        Some(outlook.map_or(advice, Advice::Outlook))
    }
}
