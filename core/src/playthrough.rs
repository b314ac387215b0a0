//! The one owner of a game, its clock and its log.

use std::any::Any;

use serde_json::Value;

use crate::driver::AnyDriver;
use crate::{Edge, Game, Input, Millis, Outcome, Player, Record, Setup, SetupError, Status};

/// A game being played. Live play, replay and resuming a save all go through
/// [`advance_to`](Self::advance_to) and [`input`](Self::input); a pause is not calling them.
pub struct Playthrough {
    setup: Setup,
    driver: Box<dyn AnyDriver>,
    log: Vec<(Millis, Input)>,
    held: Vec<Input>,
}

impl Playthrough {
    /// A game at time 0. The setup is [prepared](Setup::prepare) here if it has not been.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let setup = setup.prepare()?;
        let driver = (setup.kind.engine.start)(&setup)?;
        Ok(Self { setup, driver, log: Vec::new(), held: Vec::new() })
    }

    /// The game as it stands at the end of a record, ready to go on.
    pub fn replay(record: &Record) -> Result<Self, SetupError> {
        let mut played = Self::new(record.setup.clone())?;
        for (time, input) in &record.inputs {
            played.advance_to(*time);
            played.input(input.clone());
        }
        played.advance_to(record.end);
        Ok(played)
    }

    /// Lets time go on. The clock stops when the game ends, and at [`Record::MAX_TIME`].
    pub fn advance_to(&mut self, time: Millis) {
        self.driver.advance_to(time.min(Record::MAX_TIME));
    }

    /// Takes and logs an input at the present time, and says whether it did. It does not if the
    /// game has ended or has no such action or player, or if the input releases a key that is not down.
    pub fn input(&mut self, input: Input) -> bool {
        let same_key = |held: &Input| held.player == input.player && held.action == input.action;
        let stray_release = input.edge == Edge::Release && !self.held.iter().any(same_key);
        let log_is_full = self.log.len() >= Record::MAX_INPUTS;
        if stray_release || log_is_full || !self.has(input.player) || !self.driver.input(&input) {
            return false;
        }
        self.held.retain(|held| !same_key(held));
        if input.edge == Edge::Press {
            self.held.push(input.clone());
        }
        self.log.push((self.now(), input));
        true
    }

    /// Releases every held key, as a pause must.
    pub fn release_all(&mut self) {
        for held in self.held.clone() {
            self.input(Input { edge: Edge::Release, ..held });
        }
    }

    /// Whether this game, in this mode, has this action.
    pub fn knows(&self, action: &str) -> bool {
        self.driver.knows(action)
    }

    fn has(&self, player: Player) -> bool {
        player.index() < self.setup.mode.players.into()
    }

    /// The game time.
    pub fn now(&self) -> Millis {
        self.driver.now()
    }

    /// When the game next changes with no further input.
    pub fn next_change(&self) -> Option<Millis> {
        self.driver.next_change().filter(|due| *due <= Record::MAX_TIME)
    }

    /// What the game was made from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game itself, if it is a `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        (self.driver.game() as &dyn Any).downcast_ref()
    }

    /// See [`Game::status`].
    pub fn status(&self) -> Status {
        self.driver.game().status()
    }

    /// See [`Game::score`].
    pub fn score(&self) -> Option<u64> {
        self.driver.game().score()
    }

    /// See [`Game::stars`].
    pub fn stars(&self) -> Option<u8> {
        self.driver.game().stars()
    }

    /// See [`Game::picture`].
    pub fn picture(&self) -> String {
        self.driver.game().picture()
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
        common.into_iter().chain(self.driver.game().report()).collect()
    }

    /// How the game stands, in the form that a record keeps.
    pub fn outcome(&self) -> Outcome {
        Outcome::new(self.status(), self.score().unwrap_or(0), self.now(), &self.picture())
    }

    /// A self-contained record of the game so far.
    pub fn record(&self) -> Record {
        let (setup, inputs) = (self.setup.clone(), self.log.clone());
        Record { setup, inputs, end: self.now(), outcome: Some(self.outcome()) }
    }

    /// What a restart plays: the same game with this seed, as [`Game::again`] adjusts it.
    pub fn again(&self, seed: u64) -> Setup {
        self.driver.game().again(Setup { seed, ..self.setup.clone() })
    }

    /// The level after this one, if this one is won and there is another.
    pub fn next_level(&self, seed: u64) -> Option<Setup> {
        let level = self.setup.level.filter(|level| *level < self.setup.mode.levels)?;
        let next = Setup { seed, level: Some(level + 1), text: None, ..self.setup.clone() };
        (self.status() == Status::Won).then(|| self.driver.game().carry_over(next))
    }
}
