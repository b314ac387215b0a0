//! What a view draws from.

use squares_core::{Match, Millis, Playthrough, Remark, Seat, Setup, Survivors};

use super::{RecentCues, Seating};
use crate::input::HelpRow;

/// The game, the time, the cues, the best, the keys and the settings of one frame.
pub struct Hud<'a> {
    pub played: &'a Playthrough,
    /// The game time.
    pub now: Millis,
    pub setup: &'a Setup,
    /// Whose frame it is.
    pub seating: Seating<'a>,
    /// What has just happened, for effects.
    pub cues: &'a RecentCues,
    /// The game as far as every seat's inputs are known. In a room that lags behind the predicted
    /// game in `played`, and rivals are drawn from it. Elsewhere it is the same game.
    pub confirmed: &'a Playthrough,
    /// The best score or time so far, or a dash.
    pub best: String,
    /// How a finished game compares with the best, for a view that draws its own end.
    pub verdict: String,
    /// The match that this is a round of, while it is being played.
    pub rounds: Option<Match>,
    /// The seat in which an external bot stands in for the computer.
    pub bot: Option<Seat>,
    /// The main keys as they are bound.
    pub help: &'a [HelpRow],
    /// The player asked for reduced motion: no shaking, flashing or flying decoration.
    pub reduced_motion: bool,
    /// The game has ended and `now` with it, so an effect that is under way would hang in the air.
    pub ended: bool,
    /// It is a rival's game on the player's own deal, so its board must give no answers away.
    pub is_rival: bool,
    /// What a review says of the move that the own seat is about to make.
    pub remark: Option<&'a Remark>,
}

impl<'a> Hud<'a> {
    /// A still frame, with no best and no keys.
    pub fn new(played: &'a Playthrough, seat: Seat, cues: &'a RecentCues) -> Self {
        Self {
            played,
            now: played.now(),
            setup: played.setup(),
            seating: Seating::new(played.setup(), seat),
            cues,
            confirmed: played,
            best: "–".into(),
            verdict: String::new(),
            rounds: None,
            bot: None,
            help: &[],
            reduced_motion: true,
            ended: played.has_ended(),
            is_rival: false,
            remark: None,
        }
    }

    /// The remark to draw on a seat's well, in place of its ghost.
    pub fn remark_on(&self, seat: Seat) -> Option<&'a Remark> {
        self.remark.filter(|_| seat == self.seating.own)
    }

    /// The frame as of the confirmed game, for drawing rivals.
    pub fn of_rivals(&self) -> Self {
        let played = self.confirmed;
        Self { played, now: played.now(), best: String::new(), verdict: String::new(), ..*self }
    }

    /// A seat's name, with the strength of a lone computer.
    pub fn full_name(&self, seat: Seat) -> String {
        let name = self.seating.name(seat);
        match self.setup.strength().filter(|_| !self.seating.is_person(seat)) {
            Some(_) if self.bot == Some(seat) => "Bot".into(),
            Some(strength) if self.seating.has_one_computer() => {
                format!("{name}, strength {strength}")
            }
            _ => name,
        }
    }

    /// A seat's place, once that is settled.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        let so_far =
            || self.confirmed.survivors().filter(|round| !round.has(seat)).map(Survivors::places);
        Some(self.confirmed.places().or_else(so_far)?.of(seat))
    }

    /// The heading of a seat's panel: its name, and in a match the rounds that it has won.
    pub fn with_wins(&self, name: &str, seat: Seat) -> String {
        match self.rounds.map(|rounds| rounds.wins(seat)) {
            None => name.into(),
            Some(1) => format!("{name} · 1 win"),
            Some(wins) => format!("{name} · {wins} wins"),
        }
    }
}
