//! A kind of game, and everything that decides one game of it before its first action.
//!
//! The two share a file because each needs the other: a setup names its kind, and a kind starts
//! a game from a setup.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::mode::{Choice, Mode};
use super::review::Reviewer;
use super::running::Running;
use super::setup_error::SetupError;
use crate::basics::{DATE, Date};
use crate::seats::{Controller, Link, RepeatTiming, Seat, Timing};
use crate::text::{number_in, quoted};

/// One of the games: its modes, and all that can be done with a setup of it. [`Kind::of`] gives the
/// defaults.
pub struct Kind {
    /// Its name in records and flags.
    pub name: &'static str,
    /// Its modes; the first is the default.
    pub modes: &'static [Mode],
    /// The names of its own header lines in a record.
    pub options: &'static [&'static str],
    /// An example of each of its actions, for error messages and the conformance test.
    pub actions: &'static [&'static str],
    /// Makes a setup self-contained, by writing into it the built-in level or the generated
    /// puzzle that it only names. It must leave a prepared setup as it is. If it is slow, it
    /// gives up with `None` when the callback says to stop.
    pub prepare: fn(Setup, &dyn Fn() -> bool) -> Prepared,
    /// Whether one of the game's own options is set to no effect in this prepared setup.
    pub ignores: fn(&Setup, &str) -> bool,
    /// Starts the [`Game`](crate::Game) that a prepared setup asks for.
    pub start: fn(&Setup) -> Result<Box<dyn Running>, SetupError>,
    /// What a restart of this game plays, given its prepared setup with a new seed.
    pub again: fn(&dyn Any, Setup) -> Setup,
    /// What the next level inherits from this won game, such as score and lives.
    pub carry_over: fn(&dyn Any, Setup) -> Setup,
    /// The computer player for a seat, at a strength from 1; `None` past the strongest.
    pub computer: fn(&Setup, Seat, u8) -> Option<Box<dyn Controller>>,
    /// Who weighs the moves, if the mode has a review.
    pub reviewer: fn(&Setup) -> Option<&'static dyn Reviewer>,
    /// How an external bot is seated, if the mode has a protocol for one.
    pub external_bot: fn(&Setup) -> Option<SeatBot>,
}

impl Kind {
    /// The mode of this name.
    pub fn mode(&self, name: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.name == name)
    }

    /// The names of the listed modes, for a message.
    pub fn mode_names(&self) -> String {
        let listed = self.modes.iter().filter(|mode| mode.listed);
        listed.map(|mode| mode.name).collect::<Vec<_>>().join(", ")
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

type Prepared = Result<Option<Setup>, SetupError>;

/// Seats an external bot in a game.
pub type SeatBot = fn(&Setup, Seat, Box<dyn Link>, Timing) -> Box<dyn Controller>;

/// The options and seed that a game is made from: a record's header.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The game.
    pub kind: &'static Kind,
    /// One of the game's modes.
    pub mode: &'static Mode,
    /// The version of the game's rules.
    pub rules: u32,
    /// Decides everything that is left to chance.
    pub seed: u64,
    /// How fast things fall or crawl, within [`Self::SPEEDS`].
    pub speed: u32,
    /// How held keys repeat.
    pub repeat: RepeatTiming,
    /// The number of a built-in level, from 1. A user's own level has none.
    pub level: Option<u32>,
    /// The contents of a level or puzzle file.
    pub text: Option<String>,
    /// The game's own options, each one line of text with no `#`.
    pub options: BTreeMap<&'static str, String>,
}

impl Setup {
    /// The speeds that there are.
    pub const SPEEDS: RangeInclusive<u32> = 1..=100;
    /// The speed unless one is given.
    pub const DEFAULT_SPEED: u32 = 5;
    /// The most bytes that a level or puzzle file may have.
    pub const MAX_TEXT: usize = 1 << 20;

    /// The game's first mode, with seed 0.
    pub fn new(kind: &'static Kind) -> Self {
        Self::of(kind, &kind.modes[0])
    }

    /// One of the game's modes under its newest rules, with seed 0.
    pub fn of(kind: &'static Kind, mode: &'static Mode) -> Self {
        Self {
            kind,
            mode,
            rules: mode.rules,
            seed: 0,
            speed: Self::DEFAULT_SPEED,
            repeat: RepeatTiming::default(),
            level: None,
            text: None,
            options: BTreeMap::new(),
        }
    }

    /// The same setup in the mode of this name, under its newest rules.
    pub fn in_mode(self, name: &str) -> Result<Self, SetupError> {
        let mode = self.kind.mode(name).ok_or_else(|| self.no_mode(name))?;
        Ok(Self { mode, rules: mode.rules, ..self })
    }

    /// The error for a mode that the game does not have.
    pub(crate) fn no_mode(&self, name: &str) -> SetupError {
        let (game, modes) = (self.kind.name, self.kind.mode_names());
        SetupError::in_option("mode", format!("{game} has no mode {}; use {modes}", quoted(name)))
    }

    /// The same setup with one of the game's own options set.
    pub fn with(mut self, option: &'static str, value: impl ToString) -> Self {
        self.options.insert(option, value.to_string());
        self
    }

    /// One of the game's own options, if it is set.
    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.get(name).map(String::as_str)
    }

    /// One of the game's own options as a number in `range`, if it is set.
    pub fn number(
        &self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, SetupError> {
        let parse = |text| number_in(name, text, &range);
        self.option(name).map(parse).transpose().map_err(|cause| SetupError::in_option(name, cause))
    }

    /// Each of the mode's choices, with its value.
    pub fn choices(&self) -> impl Iterator<Item = (&'static Choice, &str)> {
        let value = |choice: &Choice| self.option(choice.option).unwrap_or(choice.default);
        let choices = self.mode.choices.iter().filter(|choice| choice.since <= self.rules);
        choices.map(move |choice| (choice, value(choice)))
    }

    /// The value of the choice of this name, if the mode has it.
    pub fn chosen(&self, option: &str) -> Option<&str> {
        self.choices().find(|(choice, _)| choice.option == option).map(|(_, value)| value)
    }

    /// How many take part.
    pub fn seat_count(&self) -> usize {
        let chosen = self.chosen(Choice::SEATS.option).and_then(|count| count.parse().ok());
        chosen.unwrap_or(self.mode.seats)
    }

    /// Whether an option is a choice that decides nothing here: one of another mode, or the
    /// computer's strength when people have every seat.
    pub fn is_idle_choice(&self, option: &str) -> bool {
        let mut choices = self.kind.modes.iter().flat_map(|mode| mode.choices);
        let lacks_computer = option == Choice::STRENGTH && self.seat_count() == self.mode.people;
        lacks_computer
            || choices.any(|choice| choice.option == option) && self.chosen(option).is_none()
    }

    /// The same setup as played on this day, which matters only in a daily mode.
    pub fn on(self, date: Date) -> Self {
        if self.mode.is_daily { self.with(DATE, date) } else { self }
    }

    /// The day of a daily game.
    pub fn date(&self) -> Option<Date> {
        self.option(DATE)?.parse().ok()
    }

    /// Checks the setup and makes it self-contained. Generating a puzzle can take seconds.
    pub fn prepare(self) -> Result<Self, SetupError> {
        Ok(self.prepare_until(&|| false)?.expect("nothing told it to stop"))
    }

    /// [`prepare`](Self::prepare), which gives up with `None` soon after `should_stop` says yes.
    pub fn prepare_until(
        mut self,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, SetupError> {
        if self.mode.levels > 0 && self.level.is_none() && self.text.is_none() {
            self.level = Some(1);
        }
        self.check()?;
        (self.kind.prepare)(self, should_stop)
    }

    /// Checks all that can be checked without asking the game.
    pub fn check(&self) -> Result<(), SetupError> {
        let (game, mode) = (self.kind.name, self.mode.name);
        let refuse = |option, cause| Err(SetupError::in_option(option, cause));
        if self.rules == 0 || self.kind.modes.iter().all(|mode| mode.rules < self.rules) {
            let rules = self.rules;
            return refuse(
                "rules",
                format!("{game} rules {rules} need another version of Squares"),
            );
        }
        if !Self::SPEEDS.contains(&self.speed) {
            return refuse("speed", format!("speed must be from 1 to 100, not {}", self.speed));
        }
        match (self.level, self.mode.levels) {
            (Some(_), 0) => return refuse("level", format!("{game} {mode} has no levels")),
            (Some(level), last) if !(1..=last).contains(&level) => {
                return refuse("level", format!("level must be from 1 to {last}, not {level}"));
            }
            _ => {}
        }
        if let Some(name) = self.options.keys().find(|name| self.option_named(name).is_none()) {
            return refuse(name, format!("{game} has no {name}"));
        }
        for name in RepeatTiming::OPTIONS {
            if let Some(Err(cause)) = self.option(name).map(RepeatTiming::parse) {
                return refuse(name, cause);
            }
        }
        let mut used = self.choices().filter(|(choice, _)| !self.is_idle_choice(choice.option));
        if let Some((choice, value)) = used.find(|(of, value)| !of.values.contains(value)) {
            let (name, values) = (choice.option, choice.values.join(", "));
            let value = quoted(value);
            return refuse(name, format!("{name} in {mode} must be one of {values}, not {value}"));
        }
        if self.seat_count() > 2 && self.rules < self.mode.seated_from {
            let cause = format!("{game} {mode} has two seats under rules 1; add \"rules 2\"");
            return refuse(Choice::SEATS.option, cause);
        }
        Ok(())
    }

    /// The option of this name, if the game can have it.
    pub(crate) fn option_named(&self, name: &str) -> Option<&'static str> {
        self.kind
            .options
            .iter()
            .copied()
            .chain(RepeatTiming::OPTIONS)
            .chain(Seat::NAME_OPTIONS)
            .find(|option| *option == name)
    }
}
