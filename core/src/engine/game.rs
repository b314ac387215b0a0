//! What the engine asks of a game.

use std::any::Any;
use std::fmt::Debug;

use serde_json::Value;

use super::cue::{CueSink, Cued, Cues};
use super::setup::Setup;
use super::setup_error::SetupError;
use super::status::{Merit, Status};
use crate::basics::Millis;
use crate::seats::{Places, Seat, Survivors};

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

    /// The game at time 0, from a prepared setup whose mode, level and option names are valid.
    fn new(setup: &Setup) -> Result<Self, SetupError>;

    /// Reads an action as records spell it. The answer may depend on the setup, but not on play.
    fn parse_action(&self, text: &str) -> Option<Self::Action>;

    /// What holding this action does.
    fn hold(&self, _action: Self::Action) -> Hold {
        Hold::Once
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
}

/// The game that one of a [`Kind`](crate::Kind)'s functions is shown, as its own type.
pub(crate) fn own<G: Game>(game: &dyn Any) -> &G {
    game.downcast_ref().expect("a kind is shown only the games that it started")
}

impl Cues {
    /// The cues, if the game has those of a `G`; otherwise none.
    pub fn of<G: Game>(&self) -> &[Cued<G::Cue>] {
        self.0.as_ref().and_then(|cues| cues.downcast_ref::<Vec<_>>()).map_or(&[], Vec::as_slice)
    }
}
