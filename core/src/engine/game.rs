//! What the engine asks of a game.

use std::fmt::Debug;

use serde_json::Value;

use super::cue::{CueSink, Cued, Cues};
use super::review::Reviewer;
use super::setup::{SeatBot, Setup};
use super::setup_error::SetupError;
use super::status::{Merit, Status};
use crate::basics::Millis;
use crate::seats::{Controller, Places, Seat, Survivors};

/// The fields of an object that `replay --json` prints.
pub type Fields = Vec<(&'static str, Value)>;

/// What holding an action's key does. Of a seat's repeating keys, the last pressed wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// It acts once.
    Once,
    /// It repeats with the seat's own timing. That may be instant, so [`Game::act`] must
    /// come to a stop, as at a wall.
    Steer,
    /// It repeats at a fixed typing pace, as a cursor key does.
    Type,
}

/// A deterministic state machine over whole milliseconds.
///
/// A game has no clock. The engine calls [`tick`](Self::tick) at exactly the times that
/// [`next_change`](Self::next_change) names, so it cannot matter how often anyone looks.
pub trait Game: Clone + Send + 'static {
    /// Something that a player does.
    type Action: Copy + PartialEq + Send;
    /// Something that just happened, for effects and sound.
    type Cue: Copy + Debug + PartialEq + Send + 'static;

    /// Makes a setup self-contained, by writing into it the built-in level or the generated
    /// puzzle that it only names. It must leave a prepared setup as it is. If it is slow, it
    /// gives up with `None` when `should_stop` says yes.
    fn prepare(setup: Setup, _should_stop: &dyn Fn() -> bool) -> Result<Option<Setup>, SetupError> {
        Ok(Some(setup))
    }

    /// Whether one of the game's own options is set to no effect in this prepared setup.
    fn ignores(setup: &Setup, option: &str) -> bool {
        setup.is_idle_choice(option)
    }

    /// The game at time 0, from a prepared setup whose mode, level and option names are valid.
    fn new(setup: &Setup) -> Result<Self, SetupError>;

    /// Reads an action as records spell it. The answer may depend on the setup, but not on play.
    fn parse_action(&self, text: &str) -> Option<Self::Action>;

    /// What holding this action does.
    fn hold(&self, _action: Self::Action) -> Hold {
        Hold::Once
    }

    /// Whether one seat's inputs must never shift another's key repeat, even by a beat. Rules
    /// from before there were rooms let them.
    fn isolates_seats(_setup: &Setup) -> bool {
        false
    }

    /// Whether this action is still taken once the game is lost, as an undo may be.
    fn revives(&self, _action: Self::Action) -> bool {
        false
    }

    /// Takes a press or a repeat, and says whether it changed anything. A repeat that changed
    /// nothing is not tried again until something else has happened. The cues are about `seat`.
    fn act(
        &mut self,
        now: Millis,
        seat: Seat,
        action: Self::Action,
        cues: &mut CueSink<Self::Cue>,
    ) -> bool;

    /// Takes the release that follows each press.
    fn release(&mut self, _now: Millis, _seat: Seat, _action: Self::Action) {}

    /// When the game next changes by itself.
    fn next_change(&self) -> Option<Millis>;

    /// Makes the change that is due. It comes before any action of the same millisecond.
    /// [`CueSink::about`] says which seat a cue is about, if not the first.
    fn tick(&mut self, now: Millis, cues: &mut CueSink<Self::Cue>);

    /// Whether the game goes on. One of several seats ends as [`Status::Over`], and its
    /// [`places`](Self::places) say who won.
    fn status(&self) -> Status;

    /// How the seats finished, once a game of several has ended.
    fn places(&self) -> Option<Places> {
        self.survivors()?.result()
    }

    /// Who is still in, in a round that the last one standing wins.
    fn survivors(&self) -> Option<&Survivors> {
        None
    }

    /// Stops every well but this seat's, so that a room can play it ahead of the others' keys with
    /// no guess at them ending the round. A game whose seats share an arena cannot, and says no.
    fn isolate(&mut self, _seat: Seat) -> bool {
        false
    }

    /// Whether a seat's own keys are enough to know of this cue about it. A room gives such a cue
    /// at once, and the others when they are confirmed.
    fn is_foreseeable(_cue: Self::Cue) -> bool {
        false
    }

    /// A seat's points, in a game that has points.
    fn score(&self, seat: Seat) -> Option<u64>;

    /// How well a game for one was played.
    fn merit(&self) -> Merit {
        Merit::default()
    }

    /// The game's own fields of `replay --json`.
    fn report(&self) -> Fields;

    /// The position as lines of text. Records hold a digest of it, so it is part of the rules.
    fn picture(&self) -> String;

    /// What a restart plays, given the prepared setup of this game with a new seed.
    fn again(&self, setup: Setup) -> Setup {
        setup
    }

    /// What the next level inherits from this won one, such as score and lives.
    fn carry_over(&self, next: Setup) -> Setup {
        next
    }

    /// The computer player for a seat, at a strength from 1; `None` past the strongest.
    fn computer(_setup: &Setup, _seat: Seat, _strength: u8) -> Option<Box<dyn Controller>> {
        None
    }

    /// Who weighs the moves, if the mode has a review.
    fn reviewer(_setup: &Setup) -> Option<&'static dyn Reviewer> {
        None
    }

    /// How an external bot is seated, if the mode has a protocol for one.
    fn external_bot(_setup: &Setup) -> Option<SeatBot> {
        None
    }
}

impl Cues {
    /// The cues, if the game is a `G`; otherwise none.
    pub fn of<G: Game>(&self) -> &[Cued<G::Cue>] {
        self.0.as_ref().and_then(|cues| cues.downcast_ref::<Vec<_>>()).map_or(&[], Vec::as_slice)
    }
}
