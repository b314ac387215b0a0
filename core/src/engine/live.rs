//! A game as it is played: with its seats filled.

use super::cue::Cues;
use super::playthrough::Playthrough;
use crate::basics::Millis;
use crate::seats::{BotEvent, Controller, Input, Seat};

/// A [`Playthrough`] whose seats are each filled by a person or by a [`Controller`].
///
/// Within a millisecond, the log has the inputs in the order of their seats, so the seats' inputs
/// alone decide the game, in whatever order they arrived. For that, the controllers act as a
/// millisecond ends, when any person has had their say.
pub struct LiveGame {
    played: Playthrough,
    /// One for each seat.
    controllers: Vec<Option<Box<dyn Controller>>>,
    /// The next millisecond in which the controllers are asked. It never depends on how time is sliced.
    next_ask: Option<Millis>,
    /// The time and the seat of the latest input.
    last_input: Option<(Millis, Seat)>,
}

impl LiveGame {
    /// Goes on from `played`, with a controller for each seat in order. One with none is a person's.
    pub fn new(
        played: Playthrough,
        controllers: impl IntoIterator<Item = Option<Box<dyn Controller>>>,
    ) -> Self {
        let mut controllers = Vec::from_iter(controllers);
        controllers.resize_with(played.setup().seat_count(), || None);
        let last = played.inputs_from(played.input_count().saturating_sub(1)).next();
        let last_input = last.map(|(time, input)| (*time, input.seat));
        Self { next_ask: Some(played.now()), last_input, controllers, played }
    }

    /// The game so far.
    pub fn played(&self) -> &Playthrough {
        &self.played
    }

    /// Lets time go on, and the controllers play.
    pub fn advance_to(&mut self, time: Millis) {
        while let Some(due) = self.next_ask.filter(|due| *due < time.min(Playthrough::MAX_TIME)) {
            self.played.advance_to(due);
            self.ask_controllers();
        }
        self.played.advance_to(time);
    }

    /// Takes a person's input, as [`Playthrough::input`] does. If a later seat has already acted
    /// in this millisecond, it is taken a millisecond later.
    pub fn input(&mut self, input: Input) -> bool {
        if self.controllers.get(input.seat.index()).is_none_or(Option::is_some) {
            return false;
        }
        if self.is_too_late(input.seat) {
            self.advance_to(self.played.now() + 1);
        }
        self.next_ask = Some(self.played.now());
        self.take(input)
    }

    /// Releases every key that a person holds, and lets the controllers rest, as a pause must.
    pub fn release_all(&mut self) {
        let mut releases = self.played.releases();
        releases.sort_by_key(|release| release.seat);
        for release in releases {
            self.input(release);
        }
        self.controllers.iter_mut().flatten().for_each(|controller| controller.rest());
    }

    /// When the game next changes with no input from a person.
    pub fn next_change(&self) -> Option<Millis> {
        let seated = self.controllers.iter().any(Option::is_some);
        let asked = self.next_ask.filter(|due| seated && *due < Playthrough::MAX_TIME);
        asked.map(|due| due + 1).into_iter().chain(self.played.next_change()).min()
    }

    /// See [`Playthrough::take_cues`].
    pub fn take_cues(&mut self) -> Cues {
        self.played.take_cues()
    }

    /// See [`Controller::take_event`].
    pub fn take_event(&mut self, seat: Seat) -> Option<BotEvent> {
        self.controllers.get_mut(seat.index())?.as_mut()?.take_event()
    }

    fn is_too_late(&self, seat: Seat) -> bool {
        self.last_input.is_some_and(|(time, last)| time == self.played.now() && seat < last)
    }

    fn take(&mut self, input: Input) -> bool {
        let seat = input.seat;
        let taken = self.played.input(input);
        if taken {
            self.last_input = Some((self.played.now(), seat));
        }
        taken
    }

    fn ask_controllers(&mut self) {
        for seat in self.played.setup().seats() {
            while let Some(input) = self.ask(seat) {
                self.take(Input { seat, ..input });
            }
        }
        let soonest = self.played.now() + 1;
        // The earlier seats have yet to see what a later one has just done.
        let unseen = self.is_too_late(Seat::FIRST).then_some(soonest);
        let wanted = self.controllers.iter().flatten().filter_map(|controller| controller.due());
        let due = wanted.chain(unseen).chain(self.played.next_change()).min();
        self.next_ask = due.filter(|_| !self.played.has_ended()).map(|due| due.max(soonest));
    }

    fn ask(&mut self, seat: Seat) -> Option<Input> {
        if self.is_too_late(seat) {
            return None;
        }
        self.controllers[seat.index()].as_mut()?.input(self.played.now(), self.played.any_game())
    }
}
