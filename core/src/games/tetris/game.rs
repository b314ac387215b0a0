//! Tetris as the engine runs it.

use super::classic::Classic;
use super::modern::Modern;
use super::review::TetrisReviewer;
use super::rules::{Action, CLASSIC, COMPUTER, Cue, CueSink, DIG, MARATHON, Objective, PRACTICE};
use super::rules::{SPRINT, ULTRA, VERSUS, modes};
use super::state::Tetris;
use super::{computer, tbp};
use crate::basics::Millis;
use crate::engine::{
    Fields, Game, GameTable, Hold, Kind, Merit, Reviewer, SeatBot, Setup, SetupError, Status,
};
use crate::seats::{Controller, Seat, SoftDrop, Survivors};
use crate::text::TextError;

/// The game's entry in the list.
pub static KIND: Kind = Kind {
    name: "tetris",
    modes: &[CLASSIC, MARATHON, SPRINT, ULTRA, DIG, PRACTICE, VERSUS, COMPUTER],
    options: modes::OPTIONS,
    actions: &["left", "right", "down", "up", "drop", "ccw", "hold", "half", "undo"],
    table: GameTable::of::<Tetris>(),
};

impl Game for Tetris {
    type Action = Action;
    type Cue = Cue;

    fn ignores(setup: &Setup, option: &str) -> bool {
        match SoftDrop::OPTIONS.iter().position(|own| *own == option) {
            Some(seat) => *setup.mode == CLASSIC || seat >= setup.seat_count(),
            None => setup.is_idle_choice(option),
        }
    }

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        if setup.text.is_some() {
            return Err(TextError::whole("tetris takes no level or board").into());
        }
        let start = modes::start(setup)?;
        Ok(match *setup.mode {
            CLASSIC => Self::Classic(Box::new(Classic::new(setup)?)),
            _ => Self::Modern(Box::new(Modern::new(setup, &start)?)),
        })
    }

    fn parse_action(&self, text: &str) -> Option<Action> {
        Action::parse(text).filter(|action| self.rules().takes(*action))
    }

    fn hold(&self, action: Action) -> Hold {
        if self.rules().repeats(action) { Hold::Steer } else { Hold::Once }
    }

    fn isolates_seats(setup: &Setup) -> bool {
        *setup.mode == VERSUS && setup.rules > 1
    }

    fn revives(&self, action: Action) -> bool {
        action == Action::Undo
    }

    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink) -> bool {
        self.rules_mut().act(now, seat, action, cues)
    }

    fn release(&mut self, now: Millis, seat: Seat, action: Action) {
        self.rules_mut().release(now, seat, action);
    }

    fn next_change(&self) -> Option<Millis> {
        self.rules().next_change()
    }

    fn tick(&mut self, now: Millis, cues: &mut CueSink) {
        self.rules_mut().tick(now, cues);
    }

    fn status(&self) -> Status {
        self.rules().status()
    }

    fn survivors(&self) -> Option<&Survivors> {
        self.modern()?.round.as_ref()
    }

    fn isolate(&mut self, seat: Seat) -> bool {
        let Self::Modern(game) = self else { return false };
        let boards = game.boards.iter_mut().enumerate();
        boards.filter(|(index, _)| *index != seat.index()).for_each(|(_, it)| it.end(it.status()));
        true
    }

    fn is_foreseeable(cue: Cue) -> bool {
        !matches!(cue, Cue::Attacked(_))
    }

    fn score(&self, seat: Seat) -> Option<u64> {
        Some(self.rules().score(seat))
    }

    fn merit(&self) -> Merit {
        let Some(game) = self.modern() else { return Merit::default() };
        let faults = game.objective().sprint().map(|_| game.board().tally().faults);
        let counts_pieces = faults.is_some() || matches!(game.objective(), Objective::Dig(_));
        let pieces = counts_pieces.then(|| game.board().field().placed());
        Merit { pieces, faults, ..Merit::default() }
    }

    fn report(&self) -> Fields {
        self.rules().report()
    }

    fn picture(&self) -> String {
        self.rules().picture()
    }

    fn computer(setup: &Setup, seat: Seat, strength: u8) -> Option<Box<dyn Controller>> {
        computer::controller(setup, seat, strength)
    }

    fn reviewer(setup: &Setup) -> Option<&'static dyn Reviewer> {
        (*setup.mode != CLASSIC).then_some(&TetrisReviewer)
    }

    fn external_bot(setup: &Setup) -> Option<SeatBot> {
        (*setup.mode != CLASSIC).then_some(tbp::controller)
    }
}
