//! The one owner of a game, its clock and its log.

use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use super::cue::{Cues, Heard};
use super::game::Game;
use super::running::Running;
use super::setup::Setup;
use super::setup_error::SetupError;
use super::status::{Merit, Status};
use crate::basics::{Log, Millis};
use crate::seats::{Edge, Input, Places, Seat, Survivors};

/// A game being played. Live play, replay and resuming a save all go through
/// [`advance_to`](Self::advance_to) and [`input`](Self::input); a pause is not calling them.
///
/// A clone is a snapshot: it goes its own way, and is cheap however long the game has lasted.
pub struct Playthrough {
    setup: Arc<Setup>,
    running: Box<dyn Running>,
    log: Log<(Millis, Input)>,
    held: Vec<Input>,
    opening_score: u64,
}

impl Clone for Playthrough {
    fn clone(&self) -> Self {
        let (setup, log, held) = (self.setup.clone(), self.log.clone(), self.held.clone());
        Self { setup, running: self.running.snapshot(), log, held, ..*self }
    }
}

impl Playthrough {
    /// The most game time: 24 hours. It bounds the work that a short record can ask for.
    pub const MAX_TIME: Millis = 24 * 60 * 60 * 1000;

    /// The most inputs.
    pub(crate) const MAX_INPUTS: usize = 2_000_000;

    /// A game at time 0. The setup is [prepared](Setup::prepare) here if it has not been.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let setup = setup.prepare()?;
        let running = (setup.kind.start)(&setup)?;
        let (setup, opening_score) = (Arc::new(setup), running.score(Seat::FIRST).unwrap_or(0));
        Ok(Self { setup, running, log: Log::default(), held: Vec::new(), opening_score })
    }

    /// Lets time go on. The clock stops when the game ends, and at [`Self::MAX_TIME`].
    pub fn advance_to(&mut self, time: Millis) {
        self.running.advance_to(time.min(Self::MAX_TIME));
    }

    /// Takes and logs an input at the present time, and says whether it did. It does not if the
    /// game has ended or has no such action or seat, or if the input releases a key that is not down.
    pub fn input(&mut self, input: Input) -> bool {
        let same_key = |held: &Input| held.seat == input.seat && held.action == input.action;
        let stray_release = input.edge == Edge::Release && !self.held.iter().any(same_key);
        let log_is_full = self.log.len() >= Self::MAX_INPUTS;
        let no_seat = !self.setup.has_seat(input.seat);
        if stray_release || log_is_full || no_seat || !self.running.input(&input) {
            return false;
        }
        self.held.retain(|held| !same_key(held));
        if input.edge == Edge::Press {
            self.held.push(input.clone());
        }
        self.log.push((self.now(), input));
        true
    }

    /// The release of each held key, as a pause needs.
    pub fn releases(&self) -> Vec<Input> {
        self.held.iter().map(|held| Input { edge: Edge::Release, ..held.clone() }).collect()
    }

    /// Whether this game, in this mode, has this action.
    pub fn knows(&self, action: &str) -> bool {
        self.running.knows(action)
    }

    /// The game time.
    pub fn now(&self) -> Millis {
        self.running.now()
    }

    /// When the game next changes with no further input.
    pub fn next_change(&self) -> Option<Millis> {
        self.running.next_change().filter(|due| *due <= Self::MAX_TIME)
    }

    /// What the game was made from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game itself, if it is a `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        self.any_game().downcast_ref()
    }

    /// The game itself, as a [`Controller`](crate::Controller) is shown it.
    pub(crate) fn any_game(&self) -> &dyn Any {
        self.running.game()
    }

    /// Whether the game has ended, for every seat.
    pub fn has_ended(&self) -> bool {
        self.running.status() != Status::Playing
    }

    /// How the game stands for a seat. Of several seats, only one that is first alone has won.
    pub fn status_of(&self, seat: Seat) -> Status {
        let has_won = self.places().is_some_and(|places| places.winner() == Some(seat));
        if has_won { Status::Won } else { self.running.status() }
    }

    /// The status that a record gives, which is the first seat's.
    pub fn status(&self) -> Status {
        self.status_of(Seat::FIRST)
    }

    /// See [`Game::places`].
    pub fn places(&self) -> Option<Places> {
        self.running.places()
    }

    /// See [`Game::survivors`].
    pub fn survivors(&self) -> Option<&Survivors> {
        self.running.survivors()
    }

    /// See [`Game::score`].
    pub fn score_of(&self, seat: Seat) -> Option<u64> {
        self.running.score(seat)
    }

    /// The score that a record gives, which is the first seat's.
    pub fn score(&self) -> Option<u64> {
        self.score_of(Seat::FIRST)
    }

    /// See [`Game::merit`].
    pub fn merit(&self) -> Merit {
        self.running.merit()
    }

    /// See [`Game::picture`].
    pub fn picture(&self) -> String {
        self.running.picture()
    }

    /// The object that `replay --json` prints.
    pub fn report(&self) -> Value {
        let common = [
            ("game", self.setup.kind.name.into()),
            ("mode", self.setup.mode.name.into()),
            ("state", self.status().to_string().into()),
            ("score", self.score().unwrap_or(0).into()),
            ("time_ms", self.now().into()),
        ];
        let places = self.places().or_else(|| self.survivors().map(Survivors::places));
        let round = places.into_iter().flat_map(|places| {
            [("winner", places.winner().map(Seat::number).into()), ("places", places.list().into())]
        });
        common.into_iter().chain(self.running.report()).chain(round).collect()
    }

    /// What a restart plays: the same game with this seed, as [`Kind::again`](crate::Kind::again) adjusts it.
    pub fn again(&self, seed: u64) -> Setup {
        (self.setup.kind.again)(self.any_game(), self.renewed(seed))
    }

    /// The level after this one, if this one is won and there is another.
    pub fn next_level(&self, seed: u64) -> Option<Setup> {
        let level = self.setup.level.filter(|level| *level < self.setup.mode.levels)?;
        let next = Setup { level: Some(level + 1), text: None, ..self.renewed(seed) };
        let is_won = self.running.status() == Status::Won;
        is_won.then(|| (self.setup.kind.carry_over)(self.any_game(), next))
    }

    /// The setup for a new game, which has the newest rules even if this one does not.
    fn renewed(&self, seed: u64) -> Setup {
        Setup { seed, rules: self.setup.mode.rules, ..self.setup().clone() }
    }

    /// The same game, which from now on keeps its cues until they are taken. Its clones do not.
    pub fn listening(mut self) -> Self {
        self.listen();
        self
    }

    pub(crate) fn listen(&mut self) {
        self.running.listen();
    }

    /// What has happened since the last call, if the game is [listening](Self::listening).
    pub fn take_cues(&mut self) -> Cues {
        self.running.take_cues()
    }

    /// The same, less those that the player in seat `own` gets from a room's other game.
    pub(crate) fn take_some_cues(&mut self, own: Option<Seat>, from: Heard) -> Cues {
        self.running.take_some_cues(own, from)
    }

    /// See [`Game::isolate`]. Its record is of no use after this.
    pub(crate) fn isolate(&mut self, seat: Seat) -> bool {
        self.running.isolate(seat)
    }

    /// The score at time 0, which earlier levels carried over.
    pub fn opening_score(&self) -> u64 {
        self.opening_score
    }

    /// How many inputs have been logged.
    pub fn input_count(&self) -> usize {
        self.log.len()
    }

    /// The logged inputs from number `first` on.
    pub fn inputs_from(&self, first: usize) -> impl Iterator<Item = &(Millis, Input)> {
        self.log.iter_from(first)
    }
}
