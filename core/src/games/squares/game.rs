//! Squares as the engine runs it.

use std::any::Any;

use super::computer::{Computer, LevelSolver, Skill};
use super::modes::{DAILY, DIFFICULTY, DROPS, LEVELS, MODES, PUZZLE, RISING, STRENGTH};
use super::modes::{Play, Puzzle, prepare_mode};
use super::review::SquaresReviewer;
use super::rules::{Action, Cue, CueSink, report};
use super::rules_1::Rules1;
use super::state::Squares;
use crate::basics::{DATE, Millis};
use crate::engine::{Choice, Fields, Game, Hold, Kind, Merit, Setup, SetupError, Status, own};
use crate::seats::{Controller, Seat, Survivors};

/// The game's entry in the list.
pub static KIND: Kind = Kind {
    options: &[STRENGTH.option, DIFFICULTY.option, DATE, Choice::SEATS.option],
    actions: &[
        "left", "right", "down", "up", "drop", "column 0", "column 8", "quake", "bomb", "undo",
        "hint",
    ],
    prepare: |setup, _| prepare_mode(setup).map(Some),
    again,
    computer,
    reviewer: |_| Some(&SquaresReviewer),
    ..Kind::of::<Squares>("squares", MODES)
};

/// A puzzle is tried again until it is solved, and then a new one comes.
fn again(game: &dyn Any, setup: Setup) -> Setup {
    let solved = *setup.mode == PUZZLE && own::<Squares>(game).status() == Status::Won;
    if solved { Setup { text: None, ..setup } } else { setup }
}

fn computer(setup: &Setup, seat: Seat, strength: u8) -> Option<Box<dyn Controller>> {
    let skill = Skill::of(strength)?;
    match *setup.mode {
        DROPS => None,
        LEVELS | PUZZLE | DAILY => Some(Box::new(LevelSolver::new(skill))),
        RISING => Some(Box::new(Computer::new(seat, skill.steady(), setup.seed))),
        _ => Some(Box::new(Computer::new(seat, skill, setup.seed))),
    }
}

impl Game for Squares {
    type Action = Action;
    type Cue = Cue;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        match setup.rules {
            1 => Rules1::start(setup).map(|(play, rules)| Self { play, rules_1: Some(rules) }),
            _ => Ok(Self { play: Play::new(setup)?, rules_1: None }),
        }
    }

    fn parse_action(&self, text: &str) -> Option<Action> {
        let action = Action::parse(text).filter(|action| self.play.variant().takes(*action))?;
        self.rules_1.as_ref().is_none_or(|old| !old.lacks(action)).then_some(action)
    }

    fn hold(&self, action: Action) -> Hold {
        if matches!(action, Action::Left | Action::Right) { Hold::Steer } else { Hold::Once }
    }

    fn revives(&self, action: Action) -> bool {
        action == Action::Undo
    }

    fn act(&mut self, now: Millis, seat: Seat, action: Action, cues: &mut CueSink) -> bool {
        let mode = self.play.variant_mut();
        self.rules_1.as_ref().is_none_or(|old| !old.ignores(mode, seat, action))
            && mode.act(now, seat, action, cues)
    }

    fn release(&mut self, now: Millis, seat: Seat, action: Action) {
        if action == Action::Hurry {
            self.play.variant_mut().stop_hurrying(now, seat);
        }
    }

    fn next_change(&self) -> Option<Millis> {
        let mode = self.play.variant();
        let key = self.rules_1.as_ref().and_then(|old| old.due(mode));
        mode.next_change().into_iter().chain(key).min()
    }

    fn tick(&mut self, now: Millis, cues: &mut CueSink) {
        match &mut self.rules_1 {
            Some(old) => old.tick(now, self.play.variant_mut(), cues),
            None => self.play.variant_mut().tick(now, cues),
        }
    }

    fn status(&self) -> Status {
        self.play.variant().status()
    }

    fn survivors(&self) -> Option<&Survivors> {
        self.versus().map(|versus| &versus.survivors)
    }

    fn isolate(&mut self, seat: Seat) -> bool {
        let mode = self.play.variant_mut();
        Seat::all(mode.seats()).filter(|it| *it != seat).for_each(|it| mode.board_mut(it).stop());
        true
    }

    fn is_foreseeable(cue: Cue) -> bool {
        !matches!(cue, Cue::Attacked(_))
    }

    fn score(&self, seat: Seat) -> Option<u64> {
        Some(self.play.variant().score(seat))
    }

    fn merit(&self) -> Merit {
        let merit = self.puzzle().map(Puzzle::merit).unwrap_or_default();
        // A game that could not note a hint cannot show that it had none.
        Merit { unaided: merit.unaided && self.parse_action(Merit::HINT).is_some(), ..merit }
    }

    fn report(&self) -> Fields {
        let mut fields = [report::fields(self.board()), self.play.variant().fields()].concat();
        self.rules_1.iter().for_each(|old| old.trim_report(&mut fields));
        fields
    }

    fn picture(&self) -> String {
        self.play.variant().picture()
    }
}
