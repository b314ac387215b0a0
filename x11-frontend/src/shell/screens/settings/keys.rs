//! Rebinding one game's keys.

use crate::input::{Key, Player};
use crate::store::{Change, Settings, Store};
use crate::view::{Control, GameEntry};

/// The controls of all a game's modes.
pub struct KeyTable {
    pub entry: &'static GameEntry,
    pub controls: Vec<Control>,
    legends: Vec<Control>,
}

impl KeyTable {
    pub fn new(entry: &'static GameEntry) -> Self {
        let (all, legends): (Vec<_>, _) =
            entry.all_controls().partition(|control| control.name.is_some());
        let mut controls: Vec<Control> = Vec::new();
        for control in all {
            // Where modes differ, the later is the richer, and has the keys of both.
            match controls.iter_mut().find(|known| known.name == control.name) {
                Some(known)
                    if known.default_keys(Player::One).len()
                        <= control.default_keys(Player::One).len() =>
                {
                    *known = control
                }
                Some(_) => {}
                None => controls.push(control),
            }
        }
        Self { entry, controls, legends }
    }

    /// Whether the shell or the game's view would get this key before any control could.
    pub fn is_taken(&self, key: Key) -> bool {
        key.is_reserved() || self.legends.iter().any(|legend| legend.claims(key))
    }

    /// The heading of each set of keys that the game has.
    pub fn headings(&self) -> &'static [&'static str] {
        if self.entry.kind.modes.iter().any(|mode| mode.people > 1) {
            &["PLAYER 1", "PLAYER 2"]
        } else if self.controls.iter().any(|control| !control.default_keys(Player::Two).is_empty())
        {
            &["KEYS", "ALSO"]
        } else {
            &["KEYS"]
        }
    }

    pub fn keys(&self, index: usize, player: Player, settings: &Settings) -> Vec<Key> {
        settings.keys(self.entry.kind.name, player, &self.controls[index])
    }

    /// Gives a control these keys. One that would lose its last key gets the old ones in exchange.
    /// Returns a sentence on each that is displaced.
    pub fn bind(
        &self,
        index: usize,
        player: Player,
        keys: &[Key],
        store: &mut Store,
    ) -> Vec<String> {
        let mut notes = Vec::new();
        let mut freed = self.keys(index, player, store.settings());
        freed.retain(|key| !keys.contains(key));
        let all =
            (0..self.controls.len()).flat_map(|other| Player::BOTH.map(|owner| (other, owner)));
        for (other, owner) in all.filter(|place| *place != (index, player)) {
            let (lost, kept): (Vec<_>, Vec<_>) = self
                .keys(other, owner, store.settings())
                .into_iter()
                .partition(|key| keys.contains(key));
            if !lost.is_empty() {
                let verb = if kept.is_empty() { "gets" } else { "keeps" };
                let keys = if kept.is_empty() { std::mem::take(&mut freed) } else { kept };
                let names =
                    |keys: &[Key]| Vec::from_iter(keys.iter().map(Key::to_string)).join(", ");
                let left = if keys.is_empty() { "no key".into() } else { names(&keys) };
                notes.push(format!(
                    "{} is taken from {}, which {verb} {left}.",
                    names(&lost),
                    self.label(other)
                ));
                store.change(self.change(other, owner, keys));
            }
        }
        store.change(self.change(index, player, keys.into()));
        notes
    }

    /// What a control is called. Those that share their words, such as "steer", add their actions.
    pub fn label(&self, index: usize) -> String {
        let (help, action) =
            (self.controls[index].help, self.controls[index].name.unwrap_or_default());
        let is_shared = self.controls.iter().filter(|other| other.help == help).count() > 1;
        if is_shared && help != action { format!("{help} ({action})") } else { help.into() }
    }

    /// `hold in Tetris`, if a control has this key.
    pub fn use_of(&self, key: Key, settings: &Settings) -> Option<String> {
        let has_it = |index: &usize| {
            Player::BOTH.iter().any(|player| self.keys(*index, *player, settings).contains(&key))
        };
        let index = (0..self.controls.len()).find(has_it)?;
        Some(format!("{} in {}", self.label(index), self.entry.title))
    }

    fn change(&self, index: usize, player: Player, keys: Vec<Key>) -> Change {
        let action = self.controls[index].name.unwrap_or_default().into();
        Change::Keys { game: self.entry.kind.name.into(), player, action, keys }
    }
}
