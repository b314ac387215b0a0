//! Rebinding one game's keys.

use squares_core::Player;

use crate::controls::Control;
use crate::front::Front;
use crate::key::Key;
use crate::store::{Change, Settings, Store};

/// The controls of all a game's modes.
pub struct KeyTable {
    pub front: &'static Front,
    pub controls: Vec<Control>,
}

impl KeyTable {
    pub fn new(front: &'static Front) -> Self {
        let mut controls: Vec<Control> = Vec::new();
        for control in front.kind.modes.iter().flat_map(front.controls) {
            if control.action.is_some()
                && controls.iter().all(|known| known.action != control.action)
            {
                controls.push(control);
            }
        }
        Self { front, controls }
    }

    pub fn keys(&self, index: usize, player: Player, settings: &Settings) -> Vec<Key> {
        settings.keys(self.front.kind.name, player, &self.controls[index])
    }

    /// Gives a control these keys. One that would lose its last key gets the old ones in exchange.
    pub fn bind(&self, index: usize, player: Player, keys: &[Key], store: &mut Store) {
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
                let keys = if kept.is_empty() { std::mem::take(&mut freed) } else { kept };
                store.change(self.change(other, owner, keys));
            }
        }
        store.change(self.change(index, player, keys.into()));
    }

    fn change(&self, index: usize, player: Player, keys: Vec<Key>) -> Change {
        let action = self.controls[index].action.unwrap_or_default().into();
        Change::Keys { game: self.front.kind.name.into(), player, action, keys }
    }
}
