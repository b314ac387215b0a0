//! What the shell must remember of a game beyond its record.

use squares_core::{Match, Seat};

/// The terms on which a game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// It sets no best: the player had seen some of it before.
    pub unranked: bool,
    /// Its seed was chosen, by `--seed` or for a race, so the player may know what is coming.
    pub chosen_seed: bool,
    /// It is a daily game that was played on another day, and so extends no streak.
    pub late: bool,
    /// In a race, the number under which the store keeps the rival's record.
    pub rival: Option<u32>,
    /// The match so far, if it is a round of one.
    pub rounds: Option<Match>,
    /// The seat that the player has.
    pub seat: Seat,
}

impl Terms {
    /// Those of a ranked game in this seat.
    pub fn in_seat(seat: Seat) -> Self {
        Self { seat, ..Self::default() }
    }
}

/// `3:1:0:2` is first to 3, then each seat's wins, and then 2 rounds played.
pub(super) fn spell_match(rounds: Match) -> String {
    let mut wins = Vec::from_iter(Seat::all(Seat::MOST).map(|seat| rounds.wins(seat)));
    while wins.len() > 2 && wins.ends_with(&[0]) {
        wins.pop();
    }
    let wins = String::from_iter(wins.iter().map(|count| format!("{count}:")));
    format!("{}:{wins}{}", rounds.wins_needed(), rounds.rounds())
}

pub(super) fn parse_match(text: &str) -> Option<Match> {
    let numbers: Vec<u16> = text.split(':').map(str::parse).collect::<Result<_, _>>().ok()?;
    let [first_to @ 1..=u16::MAX, ref wins @ .., all] = numbers[..] else { return None };
    let mut rounds = Match::first_to(first_to.into());
    for (number, count) in (1..).zip(wins) {
        let seat = Seat::numbered(number)?;
        (0..*count).for_each(|_| rounds.add(Some(seat)));
    }
    let draws = u32::from(all).checked_sub(rounds.rounds())?;
    (0..draws).for_each(|_| rounds.add(None));
    Some(rounds)
}
