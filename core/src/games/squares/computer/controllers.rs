//! The computer in a seat.

use std::any::Any;
use std::collections::VecDeque;

use super::dealt::Situation;
use super::skill::Skill;
use super::steering::Steering;
use crate::basics::Millis;
use crate::games::squares::levels::{Move, Verdict};
use crate::games::squares::rules::{Action, Board, Power, column_counts};
use crate::games::squares::state::Squares;
use crate::seats::{Controller, Input, Seat};

/// In Rising, a column higher than this is worth a quake.
const QUAKE_HEIGHT: usize = 12;
/// The positions looked at to solve a level: enough for every built-in one.
const SOLVER_LIMIT: u64 = 100_000_000;

/// Plays the modes in which squares fall.
pub(crate) struct Computer {
    seat: Seat,
    steering: Steering,
}

impl Computer {
    pub fn new(seat: Seat, skill: Skill, seed: u64) -> Self {
        Self { seat, steering: Steering::new(skill, seed, seat) }
    }
}

impl Controller for Computer {
    fn input(&mut self, now: Millis, game: &dyn Any) -> Option<Input> {
        let game: &Squares = game.downcast_ref()?;
        let board = game.board_of(self.seat);
        self.steering.watch(now, board);
        self.due().filter(|due| *due <= now)?;
        let key = if board.is_dealt() {
            let situation = Situation { game, board, seat: self.seat, now };
            let choose = |skill, reach, rng: &mut _| situation.best_column(skill, reach, rng);
            self.steering.press_towards(now, board, choose)
        } else {
            self.steering.press(now, board)
        };
        Some(Input::tap(match key {
            _ if wants_quake(board) => "quake",
            Action::Left => "left",
            Action::Right => "right",
            Action::Drop => "drop",
            _ => unreachable!("steering has no other keys"),
        }))
    }

    fn due(&self) -> Option<Millis> {
        self.steering.due()
    }
}

/// Whether the well is nearly full, and a quake would clear a row.
fn wants_quake(board: &Board) -> bool {
    let well = board.stack().well();
    let high = well.highest() > QUAKE_HEIGHT;
    board.hand().has(Power::Quake) && high && !column_counts(well).contains(&0)
}

/// Plays a shortest solution of a level from its start, or nothing if it finds none.
pub(crate) struct LevelSolver {
    rest: Millis,
    actions: Option<VecDeque<String>>,
    due: Option<Millis>,
}

impl LevelSolver {
    pub fn new(skill: Skill) -> Self {
        Self { rest: skill.thought, actions: None, due: None }
    }
}

impl Controller for LevelSolver {
    fn input(&mut self, now: Millis, game: &dyn Any) -> Option<Input> {
        let game: &Squares = game.downcast_ref()?;
        let level = game.puzzle()?.level();
        let actions = self.actions.get_or_insert_with(|| match level.solve(SOLVER_LIMIT) {
            Verdict::Solved(moves) => moves.into_iter().flat_map(Move::actions).collect(),
            Verdict::Impossible | Verdict::GaveUp { .. } => VecDeque::new(),
        });
        if actions.is_empty() || game.board().cascade().is_some() {
            return None;
        }
        self.due.get_or_insert(now + self.rest);
        self.due.take_if(|due| *due <= now)?;
        actions.pop_front().map(|action| Input::tap(&action))
    }

    fn due(&self) -> Option<Millis> {
        self.due
    }
}
