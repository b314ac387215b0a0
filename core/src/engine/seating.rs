//! What a setup says about its seats.

use std::iter;

use super::mode::Choice;
use super::review::Reviewer;
use super::setup::{SeatBot, Setup};
use super::setup_error::SetupError;
use crate::seats::{Controller, RepeatTiming, Seat, SoftDrop};
use crate::text::printable;

impl Setup {
    /// The game's seats, in order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seat_count())
    }

    /// Whether a seat takes inputs: a person's, or those of the mode's computer.
    pub fn has_seat(&self, seat: Seat) -> bool {
        let index = seat.index();
        index < self.mode.people || index < self.seat_count() && self.opponent().is_some()
    }

    /// Whether several seats play each other, so that the game is a round of a match.
    pub fn is_round(&self) -> bool {
        self.has_seat(Seat::SECOND)
    }

    /// The strength that was chosen for the computer, if it plays.
    pub fn strength(&self) -> Option<u8> {
        self.chosen(Choice::STRENGTH).filter(|_| self.seat_count() > self.mode.people)?.parse().ok()
    }

    /// The same, only where old rules have the computer in them and give it no seat.
    pub(crate) fn unseated_strength(&self) -> Option<u8> {
        self.strength().filter(|_| self.rules < self.mode.seated_from)
    }

    /// The strength of the computer in the seats that the mode has no people for.
    pub fn opponent(&self) -> Option<u8> {
        self.strength().filter(|_| self.rules >= self.mode.seated_from)
    }

    /// See [`Kind::computer`](crate::Kind::computer).
    pub fn computer(&self, seat: Seat, strength: u8) -> Option<Box<dyn Controller>> {
        (self.kind.computer)(self, seat, strength)
    }

    /// See [`Kind::reviewer`](crate::Kind::reviewer).
    pub fn reviewer(&self) -> Option<&'static dyn Reviewer> {
        (self.kind.reviewer)(self)
    }

    /// See [`Kind::external_bot`](crate::Kind::external_bot).
    pub fn external_bot(&self) -> Option<SeatBot> {
        (self.kind.external_bot)(self)
    }

    /// The name of each seat's player, if all have one.
    pub fn players(&self) -> Option<Vec<String>> {
        let name = |seat: Seat| self.option(Seat::NAME_OPTIONS.get(seat.index())?).map(printable);
        self.seats().map(name).collect()
    }

    /// How a seat's held keys repeat.
    pub fn repeat_of(&self, seat: Seat) -> RepeatTiming {
        let own = repeat_option(seat).and_then(|option| self.option(option));
        own.and_then(|text| RepeatTiming::parse(text).ok()).unwrap_or(self.repeat)
    }

    /// The same setup with each seat's held keys repeating like this, in order.
    pub fn with_repeats(mut self, timings: &[RepeatTiming]) -> Self {
        self.repeat = timings.first().copied().unwrap_or(self.repeat);
        for (option, timing) in iter::zip(RepeatTiming::OPTIONS, timings.iter().skip(1)) {
            self.options.remove(option);
            if *timing != self.repeat {
                self = self.with(option, timing);
            }
        }
        self
    }

    /// How fast a seat's soft drop is. Two people at one keyboard share theirs unless each is given.
    pub fn soft_drop_of(&self, seat: Seat) -> Result<SoftDrop, SetupError> {
        let shared = (seat.index() < self.mode.people).then_some(SoftDrop::OPTION);
        let mut options = SoftDrop::OPTIONS.get(seat.index()).copied().into_iter().chain(shared);
        let given = options.find_map(|option| Some((option, self.option(option)?)));
        given.map_or(Ok(SoftDrop::default()), |(option, text)| {
            text.parse().map_err(|cause| SetupError::in_option(option, format!("{option} {cause}")))
        })
    }

    /// The same setup with each seat's soft drop like this, in order, if the game has one.
    pub fn with_soft_drops(mut self, speeds: &[SoftDrop]) -> Self {
        for ((seat, option), speed) in self.seats().zip(SoftDrop::OPTIONS).zip(speeds) {
            let is_used =
                self.kind.options.contains(&option) && !(self.kind.ignores)(&self, option);
            if is_used && self.soft_drop_of(seat) != Ok(*speed) {
                self = self.with(option, speed);
            }
        }
        self
    }

    /// The options of a prepared setup that are set to no effect.
    pub fn ignored_options(&self) -> impl Iterator<Item = &'static str> {
        self.options.keys().copied().filter(|option| {
            match Seat::all(Seat::MOST).find(|seat| repeat_option(*seat) == Some(option)) {
                Some(seat) => !self.has_seat(seat),
                None => (self.kind.ignores)(self, option),
            }
        })
    }
}

fn repeat_option(seat: Seat) -> Option<&'static str> {
    Some(RepeatTiming::OPTIONS[seat.index().checked_sub(1)?])
}
