//! The server's side of a round: it fixes the time of each key, and runs the computer players.

use super::limits::{HOLD, MOST_AHEAD, TICK};
use super::lobby::{Lobby, MemberId};
use super::message::{Step, digest};
use super::timeline::Timeline;
use crate::basics::Millis;
use crate::engine::{Choice, LiveGame, Playthrough};
use crate::seats::{Edge, FORFEIT, Input, Seat};

const DIGEST_EVERY: Millis = 1000;
/// How many times faster a round goes while computer players finish it among themselves.
const FAST_FORWARD: Millis = 8;

pub struct Referee {
    round: Lobby,
    /// When game time is 0.
    start: Millis,
    /// At the settled time.
    game: LiveGame,
    settled: Millis,
    /// For each seat that a person still has, the time before which no key will come.
    promises: Vec<Option<Millis>>,
    unsettled: Timeline,
    /// What has yet to be sent.
    step: Step,
}

impl Referee {
    /// `played` is the lobby's [next round](Lobby::next_round).
    pub fn new(round: Lobby, played: Playthrough, start: Millis) -> Self {
        let (setup, members) = (played.setup(), &round.members);
        let strength =
            round.rules.setup.chosen(Choice::STRENGTH).and_then(|text| text.parse().ok());
        let computer = |seat: Seat| {
            setup.computer(seat, strength.filter(|_| members[seat.index()].is_computer)?)
        };
        let controllers = Vec::from_iter(setup.seats().map(computer));
        let promises = members.iter().map(|member| (!member.is_computer).then_some(0)).collect();
        let (game, (unsettled, step)) = (LiveGame::new(played, controllers), Default::default());
        Self { round, start, game, settled: 0, promises, unsettled, step }
    }

    pub fn played(&self) -> &Playthrough {
        self.game.played()
    }

    pub fn winner(&self) -> Option<MemberId> {
        Some(self.round.members[self.played().places()?.winner()?.index()].id)
    }

    /// Notes that a member will send no key before `time`. If they play and the time is this
    /// round's, it gives their seat and the first game time at which a key of theirs can count.
    pub fn promise(&mut self, id: MemberId, time: Millis, now: Millis) -> Option<(Seat, Millis)> {
        let time = time.min(now + MOST_AHEAD).checked_sub(self.start)?;
        let seat = self.round.seat_of(id)?;
        let promise = self.promises[seat.index()].as_mut()?;
        *promise = time.max(*promise);
        Some((seat, self.settled.max(*promise)))
    }

    /// Takes a member's key. One that the game has no use for is relayed too, and refused by all.
    pub fn key(&mut self, id: MemberId, time: Millis, input: Input, now: Millis) {
        if let Some((seat, time)) = self.promise(id, time, now) {
            self.step.keys.push((time, Input { seat, ..input }));
        }
    }

    /// A person has gone for good.
    pub fn forfeit(&mut self, id: MemberId) {
        let Some(seat) = self.round.seat_of(id) else { return };
        if let Some(promise) = self.promises[seat.index()].take() {
            self.step.moves.push((self.settled.max(promise), Input::new(seat, Edge::Tap, FORFEIT)));
        }
    }

    /// Whether the people have been out for long enough to see that they are.
    fn only_computers_are_left(&self) -> bool {
        let out_since = |seat| self.played().survivors()?.out_since(seat);
        self.played().setup().seats().zip(&self.round.members).all(|(seat, member)| {
            member.is_computer || out_since(seat).is_some_and(|time| time + 1500 < self.settled)
        })
    }

    /// Settles as much as it can by `now`, and gives what the clients need to do the same.
    pub fn step(&mut self, now: Millis) -> Option<Step> {
        let now = now.checked_sub(self.start)?;
        let promised = self.promises.iter().flatten().fold(now, |least, time| least.min(*time));
        let until = promised.max(now.saturating_sub(HOLD)).max(self.settled);
        let until =
            if self.only_computers_are_left() { self.settled + FAST_FORWARD * TICK } else { until };
        let mut step = std::mem::take(&mut self.step);
        // A soft drop that was held into a cut would fill the well before its player is back.
        let is_away = |release: &Input| {
            self.promises[release.seat.index()].is_some_and(|time| time + MOST_AHEAD < now)
        };
        let releases = self.played().releases().into_iter().filter(is_away);
        step.moves.extend(releases.map(|release| (self.settled, release)));
        self.unsettled.add(step.keys.iter().chain(&step.moves).cloned());

        let logged = self.played().input_count();
        while let Some((time, input)) = self.unsettled.take_before(until) {
            self.game.advance_to(time);
            if !self.played().has_ended() {
                self.game.input(input);
            }
        }
        self.game.advance_to(until);
        let is_computer = |input: &Input| self.round.members[input.seat.index()].is_computer;
        let new = self.played().inputs_from(logged);
        step.moves.extend(new.filter(|(_, input)| is_computer(input)).cloned());

        let is_checked =
            self.played().has_ended() || until / DIGEST_EVERY > self.settled / DIGEST_EVERY;
        self.settled = until;
        Some(Step { until, digest: is_checked.then(|| digest(self.played())), ..step })
    }
}
