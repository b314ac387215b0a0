//! How the store keeps unfinished games.

use std::path::PathBuf;
use std::time::SystemTime;

use squares_core::{Playthrough, Ranking, Setup};

use crate::store::disk::files;
use crate::store::disk::writer::Report;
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
        self.save(&mut slot, played, terms, replaces);
        slot
    }

    /// Saves, and then removes an `old` save. A failure is tried again until the next save.
    pub fn save(&self, slot: &mut Slot, played: &Playthrough, terms: Terms, old: Option<PathBuf>) {
        let Some((path, mut update)) = slot.update(played, terms) else { return };
        old.iter().chain([&path]).for_each(|outdated| self.writer.give_up(outdated.clone()));
        self.writer.send_until_done(path, Report::Failed, move |path| {
            update()?;
            old.iter().filter(|old| *old != path).for_each(|old| files::remove(old));
            Ok(None)
        });
    }

    /// Keeps the save of a short run in place of the last such run of its mode.
    pub fn keep_short_run(&mut self, setup: &Setup, save: PathBuf) {
        let mut mode = Self::mode_name(setup);
        // In practice each position is apart, as one that was pasted in may be in no other file.
        if setup.mode.ranking == Ranking::Unranked && setup.mode.seats == 1 {
            mode.extend(setup.options.values().map(String::as_str));
        }
        if let Some(index) = self.short_runs.iter().position(|(of, _)| *of == mode) {
            let (_, earlier) = self.short_runs.swap_remove(index);
            self.delete(earlier);
        }
        self.short_runs.push((mode, save));
    }

    pub fn delete(&self, save: PathBuf) {
        self.writer.give_up(save.clone());
        self.writer.send(save, |path| {
            files::remove(path);
            Ok(None)
        });
    }
}
