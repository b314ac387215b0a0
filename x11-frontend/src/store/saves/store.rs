//! How the store keeps unfinished games.

use std::path::PathBuf;
use std::time::SystemTime;

use squares_core::Playthrough;

use crate::store::disk::files;
use crate::store::{Save, Slot, Stamp, Store, Summary, Terms};

impl Store {
    /// A game's unfinished plays, the newest first.
    pub fn saves(&self, game: &str) -> &[Save] {
        self.saves.get(game).map_or(&[], Vec::as_slice)
    }

    pub fn newest_save(&self, game: &str) -> Option<(&Save, &Summary)> {
        self.saves(game).first().zip(self.newest_saves.get(game))
    }

    /// Saves a playthrough in a new slot, and then removes the save that it `replaces`.
    pub fn first_save(
        &self,
        played: &Playthrough,
        terms: Terms,
        replaces: Option<PathBuf>,
        date: SystemTime,
    ) -> Slot {
        let game = played.setup().kind.name;
        // Names give the order, so they must go up even if the clock has been set back.
        let newest = self.saves(game).first().filter(|save| !save.is_copy);
        let stamp = Stamp::of(date).max(newest.map(|save| save.stamp.next()).unwrap_or_default());
        let name = format!("{}.rec", stamp.name());
        let path = self.data.as_ref().map(|data| data.join("saves").join(game).join(name));
        let mut slot = Slot::new(path);
        if let Some((path, update)) = slot.update(played, terms) {
            self.writer.send(path, move |path| {
                update()?;
                replaces.iter().filter(|old| *old != path).for_each(|old| files::remove(old));
                Ok(None)
            });
        }
        slot
    }

    pub fn save(&self, slot: &mut Slot, played: &Playthrough, terms: Terms) {
        if let Some((path, update)) = slot.update(played, terms) {
            self.writer.send(path, move |_| update().map(|()| None));
        }
    }

    pub fn delete(&self, save: PathBuf) {
        self.writer.send(save, |path| {
            files::remove(path);
            Ok(None)
        });
    }
}
