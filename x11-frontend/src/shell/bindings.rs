//! A mode's key table as the player has bound it.

use squares_core::Setup;

use super::audio::MUTE_KEYS;
use crate::input::{Cap, Command, HelpRow, Key, KeySet, Player};
use crate::platform::IS_MAC;
use crate::store::Settings;
use crate::view::{Control, GameEntry};

/// How much help to give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The first key of each main control.
    Main,
    /// Every key.
    Full,
}

/// A mode's key table with the player's changes.
pub struct Bindings {
    /// With the keys of each player, or for one alone the first key and the others.
    controls: Vec<(Control, [Vec<Key>; 2])>,
    two_players: bool,
    types_letters: bool,
    /// The shell's keys in play, the one to show first. Esc and Ctrl+R are always among them.
    pause: Vec<Key>,
    pub restart: Vec<Key>,
    full_screen: Key,
}

impl Bindings {
    pub fn new(entry: &GameEntry, setup: &Setup, settings: &Settings) -> Self {
        let mode = setup.mode;
        let bind = |control: Control| {
            let of = |set| settings.keys(entry.kind.name, set, &control);
            let keys = if mode.people > 1 {
                [KeySet::Player1, KeySet::Player2].map(of)
            } else {
                let mut first = of(KeySet::Solo);
                let others = first.split_off(first.len().min(1));
                [first, others]
            };
            (control.in_game(setup), keys)
        };
        let all = (entry.mode(mode).controls)().into_iter();
        let controls: Vec<_> = all.filter(|control| (control.applies)(setup)).map(bind).collect();
        let is_free = |key: &Key| controls.iter().all(|(_, keys)| !keys.concat().contains(key));
        let [mut pause, mut restart] = entry
            .shell_controls()
            .map(|control| Vec::from_iter(bind(control).1.concat().into_iter().filter(is_free)));
        let is_typed = |key: &Key| entry.types_letters && matches!(key, Key::Char('a'..='p'));
        pause.insert(usize::from(pause.first().is_some_and(|key| !is_typed(key))), Key::Escape);
        restart.push(Key::Ctrl('r'));
        let (two_players, full_screen) = (mode.people > 1, settings.full_screen);
        let types_letters = entry.types_letters;
        Self { controls, two_players, types_letters, pause, restart, full_screen }
    }

    /// For one person in a round, whose keys are those of the game's mode against the computer.
    pub fn for_one(entry: &GameEntry, setup: &Setup, settings: &Settings) -> Self {
        let alone = entry.kind.modes.iter().find(|mode| mode.people == 1 && mode.seats > 1);
        Self::new(entry, &Setup { mode: alone.unwrap_or(setup.mode), ..setup.clone() }, settings)
    }

    /// What this key does if the game has no use for it.
    pub fn find_shell(&self, key: Key) -> Option<Command> {
        let pause = self.pause.contains(&key).then_some(Command::Pause);
        pause.or(self.restart.contains(&key).then_some(Command::Restart))
    }

    /// Each of the game's actions that a player has a key for, with the first such key.
    pub fn actions(&self, player: Player) -> impl Iterator<Item = (&'static str, Key)> {
        self.controls.iter().filter_map(move |(control, keys)| {
            let is_action = matches!(control.command(player)?, Command::Game(..));
            control.name.zip(keys[player.index()].first().copied()).filter(|_| is_action)
        })
    }

    /// What this key does.
    pub fn find(&self, key: Key) -> Option<Command> {
        self.controls.iter().find_map(|(control, keys)| {
            let set =
                Player::BOTH.into_iter().find(|player| keys[player.index()].contains(&key))?;
            control.command(if self.two_players { set } else { Player::One })
        })
    }

    /// The action of this key with Shift, if that is not its usual one.
    pub fn find_shifted(&self, key: Key) -> Option<&'static str> {
        self.controls.iter().find(|(_, keys)| keys.concat().contains(&key))?.0.shifted
    }

    /// What this key does, if it may be held from before the game.
    pub fn find_held_over(&self, key: Key) -> Option<Command> {
        let mut allowed = self.controls.iter().filter(|(control, _)| control.can_be_held_over);
        self.find(key).filter(|_| allowed.any(|(_, keys)| keys.concat().contains(&key)))
    }

    /// What this key does, if that is offered after a loss.
    pub fn find_after_loss(&self, key: Key) -> Option<Command> {
        let mut offered = self.controls.iter().filter(|(control, _)| control.after_loss);
        offered.find(|(_, keys)| keys.concat().contains(&key))?.0.command(Player::One)
    }

    /// The key, words and command of each control that is offered after a loss.
    pub fn after_loss(&self) -> impl Iterator<Item = (Key, &'static str, Command)> {
        let offered = self.controls.iter().filter(|(control, _)| control.after_loss);
        offered.filter_map(|(control, keys)| {
            Some((*keys[0].first()?, control.help, control.command(Player::One)?))
        })
    }

    /// The game's keys, then the shell's.
    pub fn help(&self, detail: Detail) -> Vec<HelpRow> {
        let mut rows = self.game_help(detail);
        let pause_keys =
            if detail == Detail::Full && !self.types_letters { self.pause.len() } else { 1 };
        let click = |command| (detail == Detail::Main).then_some(command);
        rows.push(HelpRow::new(&self.pause[..pause_keys], "pause", click(Command::Pause)));
        rows.push(HelpRow::new(&self.restart[..1], "restart", click(Command::Restart)));
        if detail == Detail::Full {
            let bound = self.types_letters || self.find(MUTE_KEYS[0]).is_some();
            let row = |key, help| HelpRow::new(&[key], help, None);
            rows.extend([
                row(MUTE_KEYS[usize::from(bound)], "mute"),
                full_screen_help(self.full_screen, IS_MAC),
                row(Key::Function(3), "frame rate"),
                row(Key::Ctrl('q'), "quit"),
            ]);
        }
        rows
    }

    pub fn game_help(&self, detail: Detail) -> Vec<HelpRow> {
        let owners: &[_] =
            if self.two_players { &[Some(Player::One), Some(Player::Two)] } else { &[None] };
        let mut shown = Vec::from_iter(&self.controls);
        shown.retain(|(control, _)| control.main || detail == Detail::Full);
        let mut rows = Vec::new();
        for &owner in owners {
            let sets = match (owner, detail) {
                (Some(player), _) => player.index()..player.index() + 1,
                (None, Detail::Main) => 0..1,
                (None, Detail::Full) => 0..2,
            };
            for group in shown.chunk_by(|a, b| a.0.help == b.0.help) {
                let caps = sets.clone().flat_map(|set| {
                    group.iter().flat_map(move |(control, keys)| match (control.name, set) {
                        (None, 0) => legend_caps(&control.legend),
                        _ => caps(control, &keys[set], owner, detail),
                    })
                });
                rows.push(HelpRow { player: owner, caps: caps.collect(), help: group[0].0.help });
            }
        }
        rows.retain(|row| !row.caps.is_empty());
        rows
    }
}

/// F11 never reaches us on a Mac, where Option+Return stands for it.
fn full_screen_help(key: Key, is_mac: bool) -> HelpRow {
    let label = if is_mac && key == Key::FULL_SCREEN { "Opt+Ret".into() } else { key.to_string() };
    HelpRow { player: None, caps: legend_caps(&label), help: "full screen" }
}

/// A cap for each word.
fn legend_caps(legend: &str) -> Vec<Cap> {
    legend.split_whitespace().map(|label| Cap { label: label.into(), command: None }).collect()
}

fn caps(control: &Control, keys: &[Key], owner: Option<Player>, detail: Detail) -> Vec<Cap> {
    let command = control.command(owner.unwrap_or(Player::One));
    let (most, command) = match detail {
        Detail::Main => (1, command),
        Detail::Full => (keys.len(), None),
    };
    keys.iter().take(most).map(|key| Cap::new(*key, command.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_is_shown_a_full_screen_key_that_it_has() {
        let shown = |key, is_mac| full_screen_help(key, is_mac).caps.remove(0).label;
        assert_eq!([false, true].map(|is_mac| shown(Key::FULL_SCREEN, is_mac)), ["F11", "Opt+Ret"]);
        assert_eq!(shown(Key::Ctrl('f'), true), "Ctrl+F");
    }
}
