//! Sudoku as the engine runs it.

use std::any::Any;

use serde_json::json;

use super::history::History;
use super::position::{Edit, Move, Position};
use super::selection::Selection;
use super::{Action, Cue, Sudoku};
use crate::engine::own;
use crate::games::sudoku::model::bits::digits;
use crate::games::sudoku::model::{Board, Progress};
use crate::games::sudoku::modes;
use crate::{CueSink, Fields, Game, Hold, Merit, Millis, Seat, Setup, SetupError, Status};

/// A puzzle that has been typed in is not typed again.
pub fn again(game: &dyn Any, setup: Setup) -> Setup {
    let game: &Sudoku = own(game);
    let is_typed_in = *setup.mode == modes::TYPED && !game.is_typing();
    if is_typed_in { modes::with_own_board(setup, game.givens()) } else { setup }
}

impl Game for Sudoku {
    type Action = Action;
    type Cue = Cue;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let givens = modes::board(setup)?;
        let progress = Progress::of(setup, givens.shape())?;
        let mut history = History::new(Position::new(givens, &progress.marks));
        // A file's digits are moves, so that a wrong one can be taken back. A refused one is left out.
        for (cell, &digit) in progress.placed.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            _ = history.make(Move::new(Edit::Digit(digit), &[cell]));
        }
        let mut selection = Selection::new();
        if *setup.mode == modes::PRACTICE {
            // The way to the step is none of the player's doing, and so not theirs to take back.
            history = History::new(history.now().clone());
            // On a digit, the cursor would light its equals, which have nothing to do with the step.
            selection.select(history.now().board.cells().iter().position(|d| *d == 0).unwrap_or(0));
        }
        Ok(Self {
            rules: setup.rules,
            history,
            selection,
            begun: (*setup.mode != modes::TYPED).then_some(0),
            practice: setup.chosen(modes::TECHNIQUE).and_then(|name| name.parse().ok()),
            pencil: false,
            marks_corners: false,
            hints: 0,
            refusal: None,
        })
    }

    fn parse_action(&self, text: &str) -> Option<Action> {
        Action::parse(text, self.shape())
    }

    fn hold(&self, action: Action) -> Hold {
        let repeats = matches!(
            action,
            Action::Move(..) | Action::Extend(..) | Action::Undo(1) | Action::Redo
        );
        if repeats { Hold::Type } else { Hold::Once }
    }

    fn act(&mut self, now: Millis, _seat: Seat, action: Action, cues: &mut CueSink<Cue>) -> bool {
        let clashes = self.clashes().len();
        let changed = self.make(now, action);
        if self.refusal.is_some() || self.clashes().len() > clashes {
            cues.tell(Cue::Refused);
        } else if changed {
            cues.tell(Cue::Did(action));
        }
        changed
    }

    fn next_change(&self) -> Option<Millis> {
        None
    }

    fn tick(&mut self, _now: Millis, _cues: &mut CueSink<Cue>) {}

    fn status(&self) -> Status {
        if !self.is_typing() && self.board().is_solved() { Status::Won } else { Status::Playing }
    }

    fn score(&self, _seat: Seat) -> Option<u64> {
        None
    }

    fn merit(&self) -> Merit {
        let stars = match self.hints {
            0 => 3,
            1..=3 => 2,
            _ => 1,
        };
        let stars = (self.status() == Status::Won).then_some(stars);
        Merit { stars, clock_start: self.begun.unwrap_or(Millis::MAX), ..Merit::default() }
    }

    fn report(&self) -> Fields {
        let (side, now) = (self.shape().side(), self.history.now());
        let rows = |grid: &Board| json!(grid.cells().chunks(side).collect::<Vec<_>>());
        let lists = |sets: &[u32]| {
            let cells = Vec::from_iter(sets.iter().map(|set| Vec::from_iter(digits(*set))));
            json!(cells.chunks(side).collect::<Vec<_>>())
        };
        vec![
            ("board", rows(&now.board)),
            ("givens", rows(&now.givens)),
            ("cursor", json!(self.shape().position(self.cursor()))),
            (
                "selection",
                self.selection().iter().map(|&cell| json!(self.shape().position(cell))).collect(),
            ),
            ("colors", json!(now.colors.chunks(side).collect::<Vec<_>>())),
            ("marks", lists(&now.marks)),
            ("corner_marks", lists(&now.corners)),
            ("hints", json!(self.hints)),
        ]
    }

    fn picture(&self) -> String {
        self.board().lines()
    }
}
