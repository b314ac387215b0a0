//! A level being played.

use serde_json::json;

use super::variant::Variant;
use crate::basics::Millis;
use crate::engine::{Fields, Merit, Setup, Status};
use crate::games::squares::levels::{Hint, Level, Move, Position, Solver, Verdict, find_hint};
use crate::games::squares::rules::{Action, Board, Cell, Cue, CueSink, Gravity, report};
use crate::seats::Seat;

/// The points for each square that a win leaves unused.
const SPARE_SQUARE_POINTS: u64 = 500;
/// The positions looked at for the stars that are still to be had: a moment's work.
const STARS_LIMIT: u64 = 2_000_000;

/// All that an undo brings back.
#[derive(Clone, Debug)]
struct Turn {
    board: Board,
    /// The level's squares and the extra ones won, used or not.
    budget: usize,
}

impl Turn {
    fn squares_left(&self) -> usize {
        self.budget - self.board.drops().len()
    }

    fn position(&self) -> Position {
        Position::new(self.board.stack(), self.board.hand(), self.squares_left())
    }
}

/// A level being played. Its square hangs at the top, since a puzzle needs time for thought.
#[derive(Clone, Debug)]
pub struct Puzzle {
    level: Level,
    turn: Turn,
    /// Every turn as it began, the present one included.
    history: Vec<Turn>,
    status: Status,
    /// Whether a hint has been asked for.
    hinted: bool,
}

impl Puzzle {
    pub(crate) fn new(level: Level, setup: &Setup) -> Self {
        let board = Board::new(level.stack.clone(), Gravity::OnDemand(setup.speed));
        let turn = Turn { board, budget: level.squares };
        let status = Status::Playing;
        let mut puzzle = Self { level, turn, history: Vec::new(), status, hinted: false };
        puzzle.begin_turn();
        puzzle
    }

    /// The level as it began.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The most squares for three stars.
    pub fn par(&self) -> usize {
        self.level.par.unwrap_or(self.level.squares)
    }

    /// The squares that have yet to land.
    pub fn squares_left(&self) -> usize {
        self.turn.squares_left()
    }

    /// Whether the goal has been reached.
    pub fn is_won(&self) -> bool {
        self.status == Status::Won
    }

    /// The points of the cascades, and after a win those for the unused squares.
    pub fn points(&self) -> u64 {
        let spare = if self.is_won() { self.squares_left() } else { 0 };
        self.board().score() + SPARE_SQUARE_POINTS * spare as u64
    }

    /// Whether the level waits for a quake, since no square can come.
    pub fn only_a_quake_is_left(&self) -> bool {
        let idle = self.board().square().is_none() && self.board().cascade().is_none();
        idle && self.status == Status::Playing
    }

    /// The stars that a win with this many squares earns.
    pub fn stars_for(&self, squares: usize) -> u8 {
        stars(squares, self.par())
    }

    /// The work of finding a hint for the present turn. It may take seconds, so it is handed
    /// out to be run elsewhere.
    pub fn hint_job(&self) -> impl FnOnce() -> Hint + Send + use<> {
        let positions: Vec<_> = self.history.iter().map(Turn::position).collect();
        let goal = self.level.goal;
        move || find_hint(goal, &positions)
    }

    /// The work of finding the most stars that a win from the present turn can earn: none if
    /// there is no win. Where the end is too far off to see, it errs in the player's favour.
    pub fn stars_job(&self) -> impl FnOnce() -> u8 + Send + use<> {
        let (position, goal) = (self.turn.position(), self.level.goal);
        let (used, par) = (self.board().drops().len(), self.par());
        move || match Solver::new(goal, STARS_LIMIT).solve(&position) {
            Verdict::Solved(moves) => stars(used + Move::squares_in(&moves), par),
            Verdict::GaveUp { at_least } => stars(used + at_least, par),
            Verdict::Impossible => 0,
        }
    }

    pub(crate) fn merit(&self) -> Merit {
        let stars = self.is_won().then(|| self.stars_for(self.board().drops().len()));
        let hinted = self.hinted;
        Merit { stars, unaided: self.is_won() && !hinted, hinted, ..Merit::default() }
    }

    /// A level is lost only when no move is left: a quake needs neither a square nor room.
    fn begin_turn(&mut self) {
        if self.squares_left() > 0 {
            self.turn.board.serve();
        }
        let stuck = self.turn.position().moves().next().is_none();
        self.status = if stuck { Status::Over } else { Status::Playing };
        self.history.push(self.turn.clone());
    }

    fn undo(&mut self, cues: &mut CueSink) -> bool {
        // During a cascade, the move to take back is that of the present turn.
        if self.board().cascade().is_none() {
            if self.history.len() == 1 {
                return false;
            }
            self.history.pop();
        }
        self.turn = self.history.last().expect("the first turn is never taken back").clone();
        self.status = Status::Playing;
        cues.tell(Cue::Undone);
        true
    }
}

fn stars(squares: usize, par: usize) -> u8 {
    match squares.saturating_sub(par) {
        0 => 3,
        1 => 2,
        _ => 1,
    }
}

impl Variant for Puzzle {
    fn board_of(&self, _: Seat) -> &Board {
        &self.turn.board
    }

    fn board_mut(&mut self, _: Seat) -> &mut Board {
        &mut self.turn.board
    }

    fn end_turn(&mut self, now: Millis, _: Seat, rows: usize, _: &mut CueSink) {
        // A key that is still down must not spend the next square too.
        self.turn.board.hurry(now, false);
        self.turn.budget += self.turn.board.take_extra_squares();
        if self.turn.position().meets(self.level.goal, rows) {
            self.status = Status::Won;
        } else {
            self.begin_turn();
        }
    }

    fn takes(&self, _action: Action) -> bool {
        true
    }

    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink) -> bool {
        match action {
            Action::Undo => self.undo(cues),
            Action::Hint => !std::mem::replace(&mut self.hinted, true),
            _ => self.act_on_board(now, seat, action, cues),
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self, _seat: Seat) -> u64 {
        self.points()
    }

    fn fields(&self) -> Fields {
        let mut fields = report::power_fields(self.board());
        fields.extend([
            ("goal", json!(self.level.goal.to_string())),
            ("marks", report::places(self.board(), Cell::Mark)),
            ("squares_left", json!(self.squares_left())),
            ("par", json!(self.par())),
            ("stars", json!(self.merit().stars.unwrap_or(0))),
            ("hinted", json!(self.hinted)),
        ]);
        fields
    }

    fn picture(&self) -> String {
        let (well, hand) = (report::picture(self.board()), report::hand(self.board()));
        format!("{well}squares {}, {hand}\n", self.squares_left())
    }
}
