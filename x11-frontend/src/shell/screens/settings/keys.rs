//! Rebinding one set of a game's keys.

use crate::input::{Key, KeySet, Player};
use crate::store::{Change, Settings, Store, Tuning};
use crate::view::{Control, GameEntry, Preset};

/// The controls of those of a game's modes that are played with one set of keys.
pub struct KeyTable {
    pub entry: &'static GameEntry,
    pub set: KeySet,
    pub controls: Vec<Control>,
    /// Those of other modes, for which the file may have keys in this set all the same.
    others: Vec<Control>,
    legends: Vec<Control>,
}

impl KeyTable {
    pub fn new(entry: &'static GameEntry, set: KeySet) -> Self {
        let modes =
            entry.kind.modes.iter().filter(|it| KeySet::for_people(it.people).contains(&set));
        let all =
            modes.flat_map(|mode| (entry.mode(mode).controls)()).chain(entry.shell_controls());
        let mut table = Self { entry, set, controls: vec![], others: vec![], legends: vec![] };
        let first_keys = |control: &Control| control.default_keys(Player::One).len();
        for control in all {
            // Where modes differ, the later is the richer, and has the keys of both.
            match table.controls.iter_mut().find(|known| known.name == control.name) {
                _ if control.name.is_none() => table.legends.push(control),
                Some(known) if first_keys(known) <= first_keys(&control) => *known = control,
                Some(_) => {}
                None => table.controls.push(control),
            }
        }
        for Control { name, help, .. } in entry.all_controls() {
            if table.controls.iter().chain(&table.others).all(|known| known.name != name) {
                table.others.extend(name.map(|name| Control::new(name, help, &[])));
            }
        }
        table
    }

    /// The sets that a game has.
    pub fn sets(entry: &GameEntry) -> &'static [KeySet] {
        let is_shared = entry.kind.modes.iter().any(|mode| mode.people > 1);
        if is_shared { &KeySet::ALL } else { &[KeySet::Solo] }
    }

    /// What the shell or the game's view does with this key, before any control could have it.
    pub fn reserved_for(&self, key: Key) -> Option<&'static str> {
        key.reserved_for().or(self.legends.iter().any(|it| it.claims(key)).then_some("typing"))
    }

    pub fn keys(&self, control: &Control, settings: &Settings) -> Vec<Key> {
        settings.keys(self.entry.kind.name, self.set, control)
    }

    /// Gives a control these keys, and returns a sentence on each that is displaced.
    pub fn bind(&self, control: &Control, keys: &[Key], store: &mut Store) -> Vec<String> {
        let before = store.settings().clone();
        let notes = self.displace(control, keys, store);
        store.change(self.change(control, self.set, keys.into()));
        if self.set != KeySet::Solo {
            // Solo play borrows the players' keys, so it now needs its own to stay as it was.
            let solo = Self::new(self.entry, KeySet::Solo);
            for control in &solo.controls {
                let keys = solo.keys(control, &before);
                if keys != solo.keys(control, store.settings()) {
                    store.change(self.change(control, KeySet::Solo, keys));
                }
            }
        }
        notes
    }

    /// Takes keys from the other controls. One that would lose its last gets the old ones of `to`.
    fn displace(&self, to: &Control, keys: &[Key], store: &mut Store) -> Vec<String> {
        let names = |keys: &[Key]| Vec::from_iter(keys.iter().map(Key::to_string)).join(", ");
        let (mut notes, mut freed) = (Vec::new(), self.keys(to, store.settings()));
        freed.retain(|key| !keys.contains(key));
        for other in self.controls.iter().chain(&self.others) {
            for &set in
                self.set.in_play().iter().filter(|set| (other.name, **set) != (to.name, self.set))
            {
                let had = store.settings().keys(self.entry.kind.name, set, other);
                let (lost, kept): (Vec<_>, Vec<_>) =
                    had.into_iter().partition(|key| keys.contains(key));
                if !lost.is_empty() {
                    let verb = if kept.is_empty() { "gets" } else { "keeps" };
                    let keys = if kept.is_empty() { std::mem::take(&mut freed) } else { kept };
                    let left = if keys.is_empty() { "no key".into() } else { names(&keys) };
                    let whose = if set == self.set { "" } else { "the other player's " };
                    let (lost, label) = (names(&lost), self.label(other));
                    notes
                        .push(format!("{lost} is taken from {whose}{label}, which {verb} {left}."));
                    store.change(self.change(other, set, keys));
                }
            }
        }
        notes
    }

    /// All that a preset sets.
    pub fn changes_for(&self, preset: &Preset) -> Vec<Change> {
        let (listed, usual) = (preset.keys.concat(), Settings::default());
        let keys = self.controls.iter().map(|control| {
            let own = listed.iter().find(|(name, _)| control.name == Some(name));
            let keys = own.map_or_else(|| self.keys(control, &usual), |(_, keys)| keys.to_vec());
            self.change(control, self.set, keys)
        });
        let tunings = Tuning::all(preset.handling.unwrap_or_default());
        keys.chain(tunings.map(|tuning| self.tuned(tuning))).collect()
    }

    /// The settings as they would be with a preset.
    pub fn with_preset(&self, preset: &Preset, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        self.changes_for(preset).into_iter().for_each(|change| settings.apply(change));
        settings
    }

    /// The place of the preset that is in force, if one is.
    pub fn preset_in(&self, settings: &Settings) -> Option<usize> {
        let of = |settings: &Settings| {
            let keys = Vec::from_iter(self.controls.iter().map(|it| self.keys(it, settings)));
            (keys, settings.handling(self.entry.kind.name, self.set))
        };
        self.entry.presets.iter().position(|it| of(&self.with_preset(it, settings)) == of(settings))
    }

    pub fn tuned(&self, tuning: Tuning) -> Change {
        Change::Handling(Some((self.entry.kind.name, self.set)), tuning)
    }

    /// What a control is called. Those that share their words, such as "steer", add their actions.
    pub fn label(&self, control: &Control) -> String {
        let (help, action) = (control.help, control.name.unwrap_or_default());
        let is_shared = self.controls.iter().filter(|other| other.help == help).count() > 1;
        if is_shared && help != action { format!("{help} ({action})") } else { help.into() }
    }

    /// `hold in Tetris`, if a control has this key.
    pub fn use_of(&self, key: Key, settings: &Settings) -> Option<String> {
        let control = self.controls.iter().find(|it| self.keys(it, settings).contains(&key))?;
        Some(format!("{} in {}", self.label(control), self.entry.title))
    }

    fn change(&self, control: &Control, set: KeySet, keys: Vec<Key>) -> Change {
        let action = control.name.unwrap_or_default().into();
        Change::Keys { game: self.entry.kind.name.into(), set, action, keys }
    }
}
