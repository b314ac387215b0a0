//! The ways to play a game, and the options that a player picks with each.

/// One way to play a game.
#[derive(Debug, PartialEq)]
pub struct Mode {
    /// Its name in records and flags.
    pub name: &'static str,
    /// The last version of the game's rules that changed it. New games are played under that.
    pub rules: u32,
    /// How many take part, unless [`Choice::SEATS`] says otherwise.
    pub seats: usize,
    /// How many of those are people. The computer fills the other seats.
    pub people: usize,
    /// The first rules in which the computer has a seat. Earlier ones play its part themselves.
    pub seated_from: u32,
    /// The first rules in which one seat's inputs never shift another's key repeat, even by a beat,
    /// as a room needs.
    pub isolated_from: u32,
    /// How many built-in levels it has; 0 if it is not played in levels.
    pub levels: u32,
    /// The options that a player picks with it.
    pub choices: &'static [Choice],
    /// What makes one game of it better than another.
    pub ranking: Ranking,
    /// Whether the seed decides anything, so that to choose it is an advantage.
    pub has_chance: bool,
    /// Whether it has one game a day, the same for everyone.
    pub is_daily: bool,
    /// Whether menus offer it. The others are reached through a file.
    pub listed: bool,
}

impl Mode {
    /// A listed mode for one player, under rules 1 and ranked by score.
    pub const fn named(name: &'static str) -> Self {
        Self {
            name,
            rules: 1,
            seats: 1,
            people: 1,
            seated_from: 1,
            isolated_from: u32::MAX,
            levels: 0,
            choices: &[],
            ranking: Ranking::Score,
            has_chance: true,
            is_daily: false,
            listed: true,
        }
    }

    /// The name, in any game, of the mode in which people play each other.
    pub const VERSUS: &str = "versus";

    pub(crate) const fn versus(choices: &'static [Choice]) -> Self {
        let ranking = Ranking::Unranked;
        Self { seats: 2, people: 2, choices, ranking, ..Self::named(Self::VERSUS) }
    }

    /// Whether winning matters more than points, as it does in a level or a round.
    pub fn is_played_to_win(&self) -> bool {
        self.levels > 0 || self.seats > 1
    }

    /// The choice that always stands in the name of a game, if there is one.
    pub fn main_choice(&self) -> Option<&'static Choice> {
        self.choices.iter().find(|choice| choice.is_main)
    }
}

/// An option with a few values, such as a board's size.
#[derive(Debug, PartialEq)]
pub struct Choice {
    /// The option's name.
    pub option: &'static str,
    /// What it can be.
    pub values: Values,
    /// What it is unless chosen.
    pub default: &'static str,
    is_main: bool,
    /// The first rules that have it. Under earlier ones it decides nothing.
    pub(crate) since: u32,
}

type Values = &'static [&'static str];

impl Choice {
    /// The option that gives the computer's strength, in a mode against it.
    pub const STRENGTH: &str = "strength";
    /// How many take part in a round.
    pub const SEATS: Self = Self::new("seats", &["2", "3", "4", "5", "6"], "2");

    /// A choice that stands in the name of a game only when it is not at its default. So a mode
    /// can gain one, and the games stored before keep their names.
    pub const fn new(option: &'static str, values: Values, default: &'static str) -> Self {
        Self { option, values, default, is_main: false, since: 1 }
    }

    /// A choice that is `off` unless it is turned `on`.
    pub(crate) const fn switch(option: &'static str) -> Self {
        Self::new(option, &["off", "on"], "off")
    }

    /// The one choice of a mode that always stands in the name of a game, as `size 9` does.
    pub const fn main(option: &'static str, values: Values, default: &'static str) -> Self {
        Self { is_main: true, ..Self::new(option, values, default) }
    }

    /// The same choice, for a mode that gained it with these rules.
    pub(crate) const fn since(self, rules: u32) -> Self {
        Self { since: rules, ..self }
    }

    /// The same choice, for a mode in which it is not the main one.
    pub(crate) const fn minor(self) -> Self {
        Self { is_main: false, ..self }
    }
}

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// More points.
    Score,
    /// A quicker win with as many stars.
    Time,
    /// Nothing: no best is kept.
    Unranked,
}
