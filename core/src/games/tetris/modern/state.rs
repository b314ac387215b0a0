//! A modern game: its boards, and what happens between one piece and the next.

use super::board::{Board, Change, Lock};
use super::practice::History;
use super::srs::ROWS;
use crate::basics::Millis;
use crate::engine::{Fields, Setup, SetupError, Status};
use crate::games::tetris::pieces::Fumen;
use crate::games::tetris::rules::{Action, Cue, CueSink, Objective, PRACTICE, RuleSet};
use crate::seats::{Seat, Survivors};

/// A game under the modern rules.
#[derive(Clone, Debug)]
pub struct Modern {
    objective: Objective,
    /// One for each seat.
    pub(crate) boards: Vec<Board>,
    /// Who is still in, if several play.
    pub(crate) round: Option<Survivors>,
    /// How many waves of overtime's lines have come.
    pub(crate) waves: usize,
    /// In practice.
    history: Option<History>,
}

impl Modern {
    pub(crate) fn new(setup: &Setup, start: &Fumen) -> Result<Self, SetupError> {
        let objective = Objective::of(setup)?;
        // All get the same pieces, and the same holes.
        let boards = setup.seats().map(|seat| Board::new(setup, seat, objective, start));
        let mut boards = boards.collect::<Result<Vec<_>, _>>()?;
        boards.iter_mut().for_each(|board| board.serve(0, &mut CueSink::unheard()));
        let history = (*setup.mode == PRACTICE).then(|| History::new(&boards[0]));
        let round = (objective == Objective::Outlast).then(|| Survivors::new(boards.len()));
        Ok(Self { objective, boards, round, waves: 0, history })
    }

    /// What this game is played for.
    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// The board of a game for one.
    pub fn board(&self) -> &Board {
        &self.boards[0]
    }

    fn follow(&mut self, now: Millis, seat: Seat, change: Change, cues: &mut CueSink) {
        match (change, &self.history) {
            (Change::Locked(lock), _) => self.end_turn(now, seat, lock, cues),
            (Change::Refused, Some(history)) => {
                history.retry(now, &mut self.boards[0]);
                cues.tell(Cue::Retried);
            }
            _ => {}
        }
    }

    /// Brings a seat's next piece after a lock, or ends its game.
    fn end_turn(&mut self, now: Millis, seat: Seat, lock: Lock, cues: &mut CueSink) {
        self.attack_from(seat, now, lock.sent, cues);
        let board = &mut self.boards[seat.index()];
        match self.objective {
            Objective::Lines(goal) if board.field().lines() >= goal => board.end(Status::Won),
            Objective::Dig(_) if board.garbage_left() == 0 => board.end(Status::Won),
            _ if lock.landing.piece.bottom() >= ROWS => board.end(Status::Over),
            _ => board.serve(now, cues),
        }
        self.history.iter_mut().for_each(|history| history.note(board));
    }

    /// When the clock itself next does something.
    fn alarm(&self) -> Option<Millis> {
        match self.objective {
            Objective::Time(limit) => Some(limit),
            Objective::Outlast => Some(self.next_wave()),
            _ => None,
        }
    }
}

impl RuleSet for Modern {
    fn takes(&self, action: Action) -> bool {
        action != Action::Undo || self.history.is_some()
    }

    /// Down is faster gravity, not a repeat, so it works together with a held direction.
    fn repeats(&self, action: Action) -> bool {
        matches!(action, Action::Left | Action::Right)
    }

    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink) -> bool {
        if let (Action::Undo, Some(history)) = (action, &mut self.history) {
            history.undo(now, &mut self.boards[seat.index()]);
            cues.tell(Cue::Undone);
            return true;
        }
        let change = self.boards[seat.index()].act(now, action, cues);
        self.follow(now, seat, change, cues);
        self.note_top_outs(now);
        !matches!(change, Change::Nothing)
    }

    fn release(&mut self, now: Millis, seat: Seat, action: Action) {
        self.boards[seat.index()].release(now, action);
    }

    fn next_change(&self) -> Option<Millis> {
        self.boards.iter().filter_map(Board::due).chain(self.alarm()).min()
    }

    /// All boards move in one tick, so that none loses for being looked at first.
    fn tick(&mut self, now: Millis, cues: &mut CueSink) {
        if self.alarm().is_some_and(|alarm| alarm <= now) {
            return match self.objective {
                Objective::Outlast => self.send_wave(now, cues),
                _ => self.boards[0].end(Status::Won),
            };
        }
        for seat in Seat::all(self.boards.len()) {
            let (board, cues) = (&mut self.boards[seat.index()], &mut cues.about(seat));
            if board.due().is_some_and(|due| due <= now) {
                let change = board.tick(now, cues);
                self.follow(now, seat, change, cues);
            }
        }
        self.note_top_outs(now);
    }

    fn status(&self) -> Status {
        match &self.round {
            Some(round) => round.result().map_or(Status::Playing, |_| Status::Over),
            None => self.board().status(),
        }
    }

    fn score(&self, seat: Seat) -> u64 {
        self.boards[seat.index()].score()
    }

    fn report(&self) -> Fields {
        self.fields()
    }

    fn picture(&self) -> String {
        self.drawing()
    }
}
