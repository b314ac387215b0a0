//! Who is in a room, what they play, and how their match stands.

use super::limits::{MAX_SETUP, MOST_MEMBERS};
use super::wire::{Wire, wire};
use crate::engine::{Choice, Mode, Playthrough, Setup};
use crate::record::Record;
use crate::seats::{Match, RepeatTiming, Seat, SoftDrop};
use crate::text::printable;

/// The most characters of a name that are shown, before any number that tells it from another.
const MAX_NAME: usize = 24;

/// Names a member for as long as the room lasts.
pub type MemberId = u64;

/// What a person brings to a room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// What the others see.
    pub name: String,
    /// How their held keys repeat.
    pub repeat: RepeatTiming,
    /// How fast their soft drop is.
    pub soft_drop: SoftDrop,
}

impl Wire for Profile {
    fn write(&self, out: &mut Vec<u8>) {
        let name = self.name.chars().take(2 * MAX_NAME).collect();
        [name, self.repeat.to_string(), self.soft_drop.to_string()]
            .iter()
            .for_each(|text| text.write(out));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self {
            name: printable(&String::read(bytes)?).chars().take(2 * MAX_NAME).collect(),
            repeat: RepeatTiming::parse(&String::read(bytes)?).ok()?,
            soft_drop: String::read(bytes)?.parse().ok()?,
        })
    }
}

/// A person or a computer player.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// Which.
    pub id: MemberId,
    /// No two members have the same name.
    pub profile: Profile,
    /// Whether the server plays for it.
    pub is_computer: bool,
    /// The rounds that it has won in this match.
    pub wins: u8,
}

wire!(struct Member { id, profile, is_computer, wins });

/// What the host picks.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// A game's versus mode. Its seed, its number of seats and their handling are left to each round.
    pub setup: Setup,
    /// How many rounds it takes to win a match.
    pub first_to: u8,
}

impl Rules {
    /// Refuses a setup that is too large to send.
    pub fn new(setup: Setup, first_to: u8) -> Result<Self, String> {
        match setup.to_bytes().len() {
            ..=MAX_SETUP => Ok(Self { setup, first_to }),
            _ => Err(format!("A room takes a map of at most {} kB.", MAX_SETUP / 1000)),
        }
    }
}

wire!(struct Rules { setup, first_to });

/// As a record with no inputs.
impl Wire for Setup {
    fn write(&self, out: &mut Vec<u8>) {
        Record { setup: self.clone(), inputs: Vec::new(), end: 0, outcome: None }
            .to_string()
            .write(out);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        // Its names and map go into the player's records, which may be shown in a terminal.
        let is_code = |c: char| c.is_control() && !"\n\t".contains(c);
        let text = String::read(bytes)?.replace(is_code, " ");
        // Before it is parsed, as that would make a puzzle for a mode that has them, however slowly.
        text.lines().find(|line| line.strip_prefix("mode ") == Some(Mode::VERSUS))?;
        Some(Record::parse(&text).ok()?.setup)
    }
}

/// A room between rounds, or as a round began.
#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    /// What is played.
    pub rules: Rules,
    /// In the order of their seats: the host, and then the others as they came.
    pub members: Vec<Member>,
    /// How many rounds of the match have been played.
    pub rounds: u8,
}

wire!(struct Lobby { rules, members, rounds });

impl Lobby {
    /// How the match stands, by seat.
    pub fn tally(&self) -> Match {
        let wins = self.members.iter().map(|member| member.wins.into());
        Match::resumed(self.rules.first_to.into(), wins, self.rounds.into())
    }

    /// The seat that a member has, or would have in the next round.
    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        Seat::numbered(self.members.iter().position(|member| member.id == id)? + 1)
    }

    /// Whether a server that keeps the rules could have sent it.
    pub(super) fn is_sound(&self) -> bool {
        self.rules.first_to > 0 && self.members.len() <= MOST_MEMBERS
    }

    pub(super) fn is_full(&self) -> bool {
        self.members.len() >= MOST_MEMBERS
    }

    /// The start of the next round, or why there can be none.
    pub fn next_round(&self, seed: u64) -> Result<Playthrough, String> {
        if self.members.len() < 2 {
            return Err("A round takes two: wait for someone, or add a computer player.".into());
        }
        let profiles = self.members.iter().map(|member| &member.profile);
        let (repeats, soft_drops): (Vec<_>, Vec<_>) =
            profiles.map(|it| (it.repeat, it.soft_drop)).unzip();
        let mut setup = Setup { seed, ..self.rules.setup.clone() }
            .with(Choice::SEATS.option, self.members.len())
            .with_repeats(&repeats)
            .with_soft_drops(&soft_drops);
        for (option, member) in Seat::NAME_OPTIONS.into_iter().zip(&self.members) {
            setup = setup.with(option, &member.profile.name);
        }
        // It is the room's business: to the record, a computer player's seat is like any other.
        setup.options.remove(Choice::STRENGTH);
        Playthrough::new(setup).map_err(|error| error.to_string())
    }

    /// Adds a member, or gives one a new profile.
    pub(super) fn enrol(&mut self, id: MemberId, profile: Profile, is_computer: bool) {
        // As a line of a record can hold it.
        let wanted = String::from_iter(profile.name.chars().take(MAX_NAME)).replace('#', " ");
        let wanted = Vec::from_iter(wanted.split_whitespace()).join(" ");
        let wanted = if wanted.is_empty() { "Player".into() } else { wanted };
        let (mut name, mut number) = (wanted.clone(), 1);
        while self.members.iter().any(|other| other.id != id && other.profile.name == name) {
            number += 1;
            name = format!("{wanted} {number}");
        }
        let profile = Profile { name, ..profile };
        match self.members.iter_mut().find(|member| member.id == id) {
            Some(member) => member.profile = profile,
            None => self.members.push(Member { id, profile, is_computer, wins: 0 }),
        }
    }

    pub(super) fn begin_match(&mut self) {
        self.rounds = 0;
        self.members.iter_mut().for_each(|member| member.wins = 0);
    }

    pub(super) fn count_round(&mut self, winner: Option<MemberId>) {
        self.rounds = self.rounds.saturating_add(1);
        if let Some(winner) = self.members.iter_mut().find(|member| Some(member.id) == winner) {
            winner.wins = winner.wins.saturating_add(1);
        }
    }
}
