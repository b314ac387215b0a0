//! What a player can set.

use std::collections::BTreeMap;

use squares_core::{Millis, RepeatTiming, Setup, SoftDrop};

use crate::input::{Key, Player};
use crate::paint::{THEMES, Theme};
use crate::view::{Control, Switch};

/// The most characters in a player's name.
pub const MAX_NAME: usize = 40;

/// One of a player's controls in one game.
type Binding = (String, usize, String);

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Empty for the account's own name.
    pub name: String,
    pub theme: &'static Theme,
    pub reduced_motion: bool,
    /// From 0, which is silent, to 100.
    pub volume: u8,
    pub repeat: RepeatTiming,
    pub soft_drop: SoftDrop,
    /// Whether races, rounds and resumed games begin with a count.
    pub countdown: bool,
    pub full_screen: Key,
    keys: BTreeMap<Binding, Vec<Key>>,
    /// By the game's name and the switch's.
    switches: BTreeMap<[&'static str; 2], bool>,
}

impl Default for Settings {
    fn default() -> Self {
        let (name, keys) = Default::default();
        Self {
            name,
            theme: &THEMES[0],
            reduced_motion: false,
            volume: 70,
            repeat: RepeatTiming::default(),
            soft_drop: SoftDrop::default(),
            countdown: true,
            full_screen: Key::FULL_SCREEN,
            keys,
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
    RepeatDelay(Millis),
    RepeatInterval(Millis),
    SoftDrop(SoftDrop),
    Switch { game: &'static str, name: &'static str, on: bool },
    Keys { game: String, player: Player, action: String, keys: Vec<Key> },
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
            Change::RepeatDelay(delay) => self.repeat.delay = delay,
            Change::RepeatInterval(interval) => self.repeat.interval = interval,
            Change::SoftDrop(speed) => self.soft_drop = speed,
            Change::Switch { game, name, on } => _ = self.switches.insert([game, name], on),
            Change::Keys { game, player, action, keys } => {
                _ = self.keys.insert((game, player.index(), action), keys)
            }
        }
    }

    pub fn is_on(&self, game: &'static str, switch: &Switch) -> bool {
        self.switches.get(&[game, switch.name]).copied().unwrap_or(switch.default)
    }

    /// A setup with the player's key repeat, and their soft drop if its mode has a use for that.
    pub fn with_handling(&self, setup: Setup) -> Setup {
        let mut setup =
            Setup { repeat: self.repeat, ..setup }.with(SoftDrop::OPTION, self.soft_drop);
        let is_used = setup.kind.options.contains(&SoftDrop::OPTION)
            && setup.ignored_options().all(|option| option != SoftDrop::OPTION);
        if !is_used || self.soft_drop == SoftDrop::default() {
            setup.options.remove(SoftDrop::OPTION);
        }
        setup
    }

    /// A control's keys as bound. A key that the player gave to one control leaves the others.
    pub fn keys(&self, game: &str, player: Player, control: &Control) -> Vec<Key> {
        let binding = (game.into(), player.index(), control.name.unwrap_or_default().into());
        self.keys.get(&binding).cloned().unwrap_or_else(|| {
            let taken = |key: &Key| {
                self.keys.iter().any(|((of, ..), keys)| of == game && keys.contains(key))
            };
            control.default_keys(player).iter().copied().filter(|key| !taken(key)).collect()
        })
    }
}
