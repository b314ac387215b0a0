//! The modes and their options.

use crate::basics::Millis;
use crate::engine::{Choice, Mode, Ranking, Setup, SetupError};
use crate::games::tetris::pieces::{Dealer, Fumen};
use crate::seats::SoftDrop;
use crate::text::TextError;

pub const MODES: &[Mode] = &[CLASSIC, MARATHON, SPRINT, ULTRA, DIG, PRACTICE, VERSUS, COMPUTER];

pub const CLASSIC: Mode = Mode::named("classic");
const MARATHON: Mode = Mode { choices: &[START, LENGTH], ..Mode::named("marathon") };
const SPRINT: Mode =
    Mode { rules: 2, choices: &[DISTANCE], ranking: Ranking::Time, ..Mode::named("sprint") };
const ULTRA: Mode = Mode::named("ultra");
const DIG: Mode = Mode { choices: &[DEPTH], ranking: Ranking::Time, ..Mode::named("dig") };
const VERSUS: Mode =
    Mode { rules: 2, isolated_from: 2, ..Mode::versus(&[Choice::SEATS, STRENGTH.minor()]) };
const COMPUTER: Mode = Mode {
    seats: 2,
    choices: &[STRENGTH, Choice::SEATS],
    ranking: Ranking::Time,
    ..Mode::named("computer")
};
pub const PRACTICE: Mode =
    Mode { choices: &[GRAVITY, RETRY], ranking: Ranking::Unranked, ..Mode::named("practice") };

pub const GRAVITY: Choice = Choice::switch("gravity");
/// Whether a piece that is placed with a finesse fault comes again.
pub const RETRY: Choice = Choice::switch("retry");
const STRENGTH: Choice = Choice::main(Choice::STRENGTH, &["1", "2", "3", "4", "5"], "2");
const DEPTH: Choice = Choice::main("lines", &["10", "18", "100"], "18");
const DISTANCE: Choice = Choice::new("lines", &["20", "40", "100"], "40").since(2);
const LENGTH: Choice = Choice::new("lines", &["150", "endless"], "150");
const START: Choice = Choice::new("start", START_LEVELS, "1");
const START_LEVELS: &[&str] = &[
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
    "18", "19", "20",
];

pub const OPTIONS: &[&str] = &[
    Dealer::OPTION,
    SoftDrop::OPTION,
    Choice::SEATS.option,
    STRENGTH.option,
    DEPTH.option,
    START.option,
    GRAVITY.option,
    RETRY.option,
    Fumen::OPTION,
    SoftDrop::OPTIONS[1],
    SoftDrop::OPTIONS[2],
    SoftDrop::OPTIONS[3],
    SoftDrop::OPTIONS[4],
    SoftDrop::OPTIONS[5],
];

/// What a game under the modern rules is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Clearing this many rows.
    Lines(usize),
    /// Lasting this long.
    Time(Millis),
    /// Clearing this many rows of garbage.
    Dig(usize),
    /// Outlasting the other players.
    Outlast,
    /// Nothing: it goes on until the well is full.
    Endless,
}

impl Objective {
    /// The lines of a sprint, if this is one. A marathon has more.
    pub(crate) fn sprint(self) -> Option<usize> {
        if let Self::Lines(lines @ ..=100) = self { Some(lines) } else { None }
    }

    pub(crate) fn of(setup: &Setup) -> Result<Self, SetupError> {
        let lines = number(setup, DEPTH.option);
        Ok(match *setup.mode {
            MARATHON => lines.map_or(Self::Endless, Self::Lines),
            SPRINT => Self::Lines(lines.unwrap_or(40)),
            ULTRA => Self::Time(120_000),
            DIG => lines.map_or(Self::Endless, Self::Dig),
            VERSUS | COMPUTER => Self::Outlast,
            PRACTICE => Self::Endless,
            _ => return Err(setup.no_mode(setup.mode.name)),
        })
    }
}

/// The position that a setup starts from: an empty one unless it is given.
pub fn start(setup: &Setup) -> Result<Fumen, SetupError> {
    if setup.text.is_some() {
        return Err(TextError::whole("tetris takes no level or board").into());
    }
    let refusal = |cause: &str| SetupError::in_option(Fumen::OPTION, cause);
    match setup.option(Fumen::OPTION) {
        None => Ok(Fumen::default()),
        Some(text) if *setup.mode == PRACTICE => text.parse().map_err(refusal),
        Some(_) => Err(refusal("only tetris practice starts from a fumen")),
    }
}

/// Whether one of practice's switches is on, in a mode that has it.
pub fn is_on(setup: &Setup, switch: &Choice) -> Option<bool> {
    setup.chosen(switch.option).map(|value| value == "on")
}

/// The level that a game starts on, and the highest that it reaches.
pub fn levels(setup: &Setup, objective: Objective) -> (usize, usize) {
    let first = number(setup, START.option).unwrap_or(1);
    let last = match (setup.mode, objective) {
        // The clear that wins does not begin another level.
        (_, Objective::Lines(goal)) => level_after(goal - 1),
        (&MARATHON | &ULTRA, _) => usize::MAX,
        _ => first,
    };
    (first, last.max(first))
}

/// The level that so many cleared rows earn.
pub fn level_after(lines: usize) -> usize {
    lines / 10 + 1
}

fn number(setup: &Setup, option: &str) -> Option<usize> {
    setup.chosen(option)?.parse().ok()
}
