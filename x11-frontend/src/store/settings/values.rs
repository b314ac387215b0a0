//! What a player can set.

use std::collections::BTreeMap;

use squares_core::{Millis, Setup, SoftDrop};

use crate::input::{Key, KeySet, Player};
use crate::paint::{THEMES, Theme};
use crate::view::{Control, Handling, Switch};

/// The most characters in a player's name.
pub const MAX_NAME: usize = 40;

/// One of a player's controls in one game.
type Binding = (String, KeySet, String);

/// A game and a set in it. With none, it is for all that do not say otherwise.
pub type Scope = Option<(&'static str, KeySet)>;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Empty for the account's own name.
    pub name: String,
    pub theme: &'static Theme,
    pub reduced_motion: bool,
    /// From 0, which is silent, to 100.
    pub volume: u8,
    /// The frame rate, unless an argument gives one.
    pub fps: u32,
    /// Whether the keys are shown in play.
    pub legend: bool,
    /// Whether races, rounds and resumed games begin with a count.
    pub countdown: bool,
    pub full_screen: Key,
    handling: Handling,
    /// What each game and set has in its place, the newest last.
    tunings: Vec<(Scope, Tuning)>,
    keys: BTreeMap<Binding, Vec<Key>>,
    /// By the game's name and the switch's.
    switches: BTreeMap<[&'static str; 2], bool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            theme: &THEMES[0],
            reduced_motion: false,
            volume: 70,
            fps: 30,
            legend: true,
            handling: Handling::default(),
            tunings: Vec::new(),
            countdown: true,
            full_screen: Key::FULL_SCREEN,
            keys: BTreeMap::new(),
            switches: BTreeMap::new(),
        }
    }
}

/// One setting's new value. The file is changed one setting at a time, so that the rest of it,
/// and whatever else has changed it meanwhile, is left alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Name(String),
    Theme(&'static Theme),
    ReducedMotion(bool),
    Volume(u8),
    Countdown(bool),
    FullScreen(Key),
    Fps(u32),
    Legend(bool),
    Handling(Scope, Tuning),
    Switch { game: &'static str, name: &'static str, on: bool },
    Keys { game: String, set: KeySet, action: String, keys: Vec<Key> },
}

/// A new value for one part of the handling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tuning {
    Delay(Millis),
    Interval(Millis),
    SoftDrop(SoftDrop),
}

impl Tuning {
    /// Those that make up this handling.
    pub fn all(Handling { repeat, soft_drop }: Handling) -> [Self; 3] {
        [Self::Delay(repeat.delay), Self::Interval(repeat.interval), Self::SoftDrop(soft_drop)]
    }

    fn apply(self, handling: &mut Handling) {
        match self {
            Self::Delay(delay) => handling.repeat.delay = delay,
            Self::Interval(interval) => handling.repeat.interval = interval,
            Self::SoftDrop(speed) => handling.soft_drop = speed,
        }
    }
}

impl Settings {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Name(name) => self.name = name,
            Change::Theme(theme) => self.theme = theme,
            Change::ReducedMotion(on) => self.reduced_motion = on,
            Change::Volume(volume) => self.volume = volume,
            Change::Countdown(on) => self.countdown = on,
            Change::FullScreen(key) => self.full_screen = key,
            Change::Fps(fps) => self.fps = fps,
            Change::Legend(on) => self.legend = on,
            Change::Handling(None, tuning) => tuning.apply(&mut self.handling),
            Change::Handling(scope, tuning) => self.tunings.push((scope, tuning)),
            Change::Switch { game, name, on } => _ = self.switches.insert([game, name], on),
            Change::Keys { game, set, action, keys } => {
                _ = self.keys.insert((game, set, action), keys)
            }
        }
    }

    pub fn is_on(&self, game: &'static str, switch: &Switch) -> bool {
        self.switches.get(&[game, switch.name]).copied().unwrap_or(switch.default)
    }

    pub fn handling(&self, game: &'static str, set: KeySet) -> Handling {
        let mut handling = self.handling;
        let own = self.tunings.iter().filter(|(scope, _)| *scope == Some((game, set)));
        own.for_each(|(_, tuning)| tuning.apply(&mut handling));
        handling
    }

    /// A setup with the handling of each person in it.
    pub fn with_handling(&self, setup: Setup) -> Setup {
        self.with_handling_of(KeySet::for_people(setup.mode.people), setup)
    }

    /// The same for these sets, from the first seat on.
    pub fn with_handling_of(&self, sets: &[KeySet], mut setup: Setup) -> Setup {
        let handlings = sets.iter().map(|set| self.handling(setup.kind.name, *set));
        let (repeats, soft_drops): (Vec<_>, Vec<_>) =
            handlings.map(|it| (it.repeat, it.soft_drop)).unzip();
        setup.options.remove(SoftDrop::OPTION);
        setup.with_repeats(&repeats).with_soft_drops(&soft_drops)
    }

    /// A control's keys as bound. Until it has keys for solo play, those are both players'.
    /// A key that was given to one control leaves the others that are in play with it.
    pub fn keys(&self, game: &str, set: KeySet, control: &Control) -> Vec<Key> {
        let binding = (game.into(), set, control.name.unwrap_or_default().into());
        self.keys.get(&binding).cloned().unwrap_or_else(|| {
            let mut keys = match set {
                KeySet::Solo => [KeySet::Player1, KeySet::Player2]
                    .map(|it| self.keys(game, it, control))
                    .concat(),
                KeySet::Player1 => control.default_keys(Player::One).into(),
                KeySet::Player2 => control.default_keys(Player::Two).into(),
            };
            for ((of, other, _), taken) in &self.keys {
                keys.retain(|key| {
                    !(of == game && set.in_play().contains(other) && taken.contains(key))
                });
            }
            keys
        })
    }
}
