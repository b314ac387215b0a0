//! A client's side of a round: the game that everybody agrees on, and a guess at the present.

use std::collections::VecDeque;

use super::limits::MOST_AHEAD;
use super::lobby::Lobby;
use super::message::{Step, digest};
use super::timeline::Timeline;
use crate::basics::Millis;
use crate::engine::{Cues, Heard, Playthrough};
use crate::seats::{Edge, Input, Match, Seat, Survivors};

/// In an arena that the seats share, a key takes effect this much later, by when most of the
/// others have heard of it. A step of Snake takes 133 ms at the usual speed.
const ARENA_DELAY: Millis = 50;
/// More inputs than a server can have waiting.
const MOST_UNSETTLED: usize = 20_000;

/// A round, as one client sees it.
pub struct Session {
    round: Lobby,
    seat: Option<Seat>,
    /// The room's time at which game time is 0.
    start: Millis,
    shares_arena: bool,
    confirmed: Playthrough,
    settled: Millis,
    /// The inputs that the server has relayed, from the settled time on.
    unsettled: Timeline,
    /// Our own keys that it has not.
    unanswered: VecDeque<(Millis, Input)>,
    predicted: Playthrough,
    /// The inputs that the prediction has yet to come to.
    ahead: Timeline,
    /// Whether the prediction is from before the last step.
    is_stale: bool,
    /// The game time that is shown, and that which the room's clock says.
    time: Millis,
    clock: Millis,
    cues: Vec<Cues>,
}

impl Session {
    pub(super) fn new(round: Lobby, seat: Option<Seat>, start: Millis) -> Option<Self> {
        let played = Playthrough::new(round.rules.setup.clone()).ok()?;
        (played.setup().seats().count() == round.members.len()).then(|| Self {
            round,
            seat,
            start,
            shares_arena: !played.clone().isolate(Seat::FIRST),
            predicted: played.clone(),
            confirmed: played.listening(),
            settled: 0,
            unsettled: Timeline::default(),
            unanswered: VecDeque::new(),
            ahead: Timeline::default(),
            is_stale: true,
            time: 0,
            clock: 0,
            cues: Vec::new(),
        })
    }

    /// The room as the round began. Its members are the seats, in order.
    pub fn round(&self) -> &Lobby {
        &self.round
    }

    /// The player's seat. One who came late has none, and watches.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The game as far as all its inputs are known. Results and records come from this.
    pub fn confirmed(&self) -> &Playthrough {
        &self.confirmed
    }

    /// The game now, if no more inputs come. Of separate wells, only the player's is up to date.
    pub fn predicted(&self) -> &Playthrough {
        &self.predicted
    }

    /// How the match stands, with this round once it has ended.
    pub fn tally(&self) -> Match {
        let mut tally = self.round.tally();
        self.confirmed.places().into_iter().for_each(|places| tally.add(places.winner()));
        tally
    }

    pub(super) fn take_cues(&mut self) -> Vec<Cues> {
        std::mem::take(&mut self.cues)
    }

    pub(super) fn start(&self) -> Millis {
        self.start
    }

    /// The room's time that a key would have now, if the player can press one.
    pub(super) fn key_time(&self) -> Option<Millis> {
        let delay = if self.shares_arena { ARENA_DELAY } else { 0 };
        self.seat.filter(|_| !self.confirmed.has_ended()).map(|_| self.start + self.time + delay)
    }

    /// Our keys that the server may not have had, in the room's time.
    pub(super) fn unanswered(&self) -> impl Iterator<Item = (Millis, Input)> {
        self.unanswered.iter().map(|(time, input)| (self.start + time, input.clone()))
    }

    /// Takes a key of the player's, and gives its time in the room. While the prediction waits
    /// for the server it takes only releases, as the player cannot see what a press would do.
    pub(super) fn input(&mut self, input: &Input) -> Option<Millis> {
        let is_seen = input.edge == Edge::Release || self.clock <= self.time;
        let time = self.key_time().filter(|_| is_seen && self.confirmed.knows(&input.action))?;
        let key = (time - self.start, Input { seat: self.seat?, ..input.clone() });
        self.unanswered.push_back(key.clone());
        self.ahead.add([key]);
        self.advance_to(self.start + self.clock);
        Some(time)
    }

    /// Takes a step from the server, and says whether the game is still the same as the server's.
    pub(super) fn step(&mut self, step: Step) -> bool {
        let answered = step.keys.iter().filter(|(_, input)| Some(input.seat) == self.seat).count();
        self.unanswered.drain(..answered.min(self.unanswered.len()));
        self.unsettled.add(step.keys.into_iter().chain(step.moves));
        while let Some((time, input)) = self.unsettled.take_before(step.until) {
            self.confirmed.advance_to(time);
            if !self.confirmed.has_ended() {
                self.confirmed.input(input);
            }
        }
        self.confirmed.advance_to(step.until);
        (self.settled, self.is_stale) = (step.until, true);
        let cues = self.confirmed.take_some_cues(self.seat, Heard::Confirmed);
        // One who is catching up is not to hear all that they missed.
        if !cues.is_empty() && self.clock.abs_diff(step.until) < MOST_AHEAD {
            self.cues.push(cues);
        }
        let agrees = match step.digest {
            Some(theirs) => theirs == digest(&self.confirmed),
            None => !self.confirmed.has_ended(),
        };
        agrees && self.unsettled.len() <= MOST_UNSETTLED
    }

    pub(super) fn advance_to(&mut self, room_time: Millis) {
        self.clock = room_time.saturating_sub(self.start);
        if std::mem::take(&mut self.is_stale) {
            self.predict_again();
        }
        self.time = self.clock.min(self.settled + MOST_AHEAD).max(self.time);
        self.predict();
        let cues = self.predicted.take_some_cues(self.seat, Heard::Predicted);
        self.cues.extend(Some(cues).filter(|cues| !cues.is_empty()));
    }

    /// Rolls back, and plays up to the same moment again in silence.
    fn predict_again(&mut self) {
        self.time = self.time.max(self.settled);
        self.predicted = self.confirmed.clone();
        self.seat.filter(|_| !self.confirmed.has_ended()).map(|seat| self.predicted.isolate(seat));
        self.ahead = self.unsettled.clone();
        self.ahead.add(
            self.unanswered.iter().map(|(time, input)| (self.settled.max(*time), input.clone())),
        );
        self.predict();
        self.predicted.listen();
    }

    fn predict(&mut self) {
        if self.confirmed.has_ended() || self.seat.is_none() && !self.shares_arena {
            return;
        }
        while self.play_to(self.ahead.next_time().unwrap_or(self.time).min(self.time))
            && let Some((_, input)) = self.ahead.take_before(self.time + 1)
        {
            self.predicted.input(input);
        }
    }

    /// Plays the prediction on, and says whether it got there. In an arena it stops short of a
    /// crash, which a turn that is still on its way may undo.
    fn play_to(&mut self, time: Millis) -> bool {
        let standing =
            |played: &Playthrough| (played.has_ended(), played.survivors().map(Survivors::places));
        while let Some(due) =
            self.predicted.next_change().filter(|due| self.shares_arena && *due <= time)
        {
            let mut trial = self.predicted.clone();
            trial.advance_to(due);
            if standing(&trial) != standing(&self.predicted) {
                self.predicted.advance_to(due.saturating_sub(1));
                return false;
            }
            self.predicted.advance_to(due);
        }
        self.predicted.advance_to(time);
        true
    }
}
