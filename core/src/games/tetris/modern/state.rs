//! A modern game: its boards, and what happens between one piece and the next.

use super::board::{Board, Change, Lock};
use super::practice::History;
use super::report;
use super::srs::ROWS;
use crate::basics::Millis;
use crate::blocks::{rival_fields, side_by_side};
use crate::engine::{Fields, Game, Hold, Merit, Setup, SetupError, Status};
use crate::games::tetris::rules::{Action, Cue, CueSink, Objective, modes};
use crate::seats::{Seat, Survivors};

/// A game under the modern rules.
#[derive(Clone, Debug)]
pub struct Tetris {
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

impl Tetris {
    /// What this game is played for.
    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// The board of a game for one.
    pub fn board(&self) -> &Board {
        &self.boards[0]
    }

    /// A seat's board: all that its player can see.
    pub fn board_of(&self, seat: Seat) -> &Board {
        &self.boards[seat.index()]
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

impl Game for Tetris {
    type Action = Action;
    type Cue = Cue;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let (start, objective) = (modes::start(setup)?, Objective::of(setup)?);
        // All get the same pieces, and the same holes.
        let boards = setup.seats().map(|seat| Board::new(setup, seat, objective, &start));
        let mut boards = boards.collect::<Result<Vec<_>, _>>()?;
        boards.iter_mut().for_each(|board| board.serve(0, &mut CueSink::unheard()));
        let history = (*setup.mode == modes::PRACTICE).then(|| History::new(&boards[0]));
        let round = (objective == Objective::Outlast).then(|| Survivors::new(boards.len()));
        Ok(Self { objective, boards, round, waves: 0, history })
    }

    fn parse_action(&self, text: &str) -> Option<Action> {
        Action::parse(text).filter(|action| *action != Action::Undo || self.history.is_some())
    }

    /// Down is faster gravity, not a repeat, so it works together with a held direction.
    fn hold(&self, action: Action) -> Hold {
        if matches!(action, Action::Left | Action::Right) { Hold::Steer } else { Hold::Once }
    }

    fn revives(&self, action: Action) -> bool {
        action == Action::Undo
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

    fn survivors(&self) -> Option<&Survivors> {
        self.round.as_ref()
    }

    fn isolate(&mut self, seat: Seat) -> bool {
        let boards = self.boards.iter_mut().enumerate();
        boards.filter(|(index, _)| *index != seat.index()).for_each(|(_, it)| it.end(it.status()));
        true
    }

    fn is_foreseeable(cue: Cue) -> bool {
        !matches!(cue, Cue::Attacked(_))
    }

    fn score(&self, seat: Seat) -> Option<u64> {
        Some(self.board_of(seat).score())
    }

    fn merit(&self) -> Merit {
        let faults = self.objective.sprint().map(|_| self.board().tally().faults);
        let counts_pieces = faults.is_some() || matches!(self.objective, Objective::Dig(_));
        let pieces = counts_pieces.then(|| self.board().field().placed());
        Merit { pieces, faults, ..Merit::default() }
    }

    fn report(&self) -> Fields {
        let fields = |board| report::fields(board, self.objective);
        let rivals = self.boards[1..].iter().map(|board| (fields(board), board.score()));
        [fields(self.board()), rival_fields(rivals)].concat()
    }

    fn picture(&self) -> String {
        let well = |board: &Board| board.field().picture(board.piece());
        match self.round {
            Some(_) => {
                side_by_side("pending", self.boards.iter().map(|it| (well(it), it.pending())))
            }
            None => well(self.board()),
        }
    }
}
