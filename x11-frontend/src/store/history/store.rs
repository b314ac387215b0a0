//! How the store keeps finished games, and lists them.

use std::path::PathBuf;
use std::time::SystemTime;

use squares_core::{Playthrough, Setup};

use super::past_game;
use crate::store::disk::writer::Report;
use crate::store::disk::{files, record_file};
use crate::store::{PastGame, Stamp, Store, Summary, Terms};

impl Store {
    /// Puts a finished game in the history, and only then removes its save.
    pub fn archive(
        &self,
        played: &Playthrough,
        terms: Terms,
        save: Option<PathBuf>,
        date: SystemTime,
    ) {
        let (setup, summary) = (played.setup(), Summary::of(played, terms));
        let Some(folder) = self.history_folder(setup) else { return };
        let path =
            PastGame::new(&folder, Stamp::of(date), &summary, self.games.of(setup.kind)).path;
        let record = played.record();
        save.iter().for_each(|save| self.writer.give_up(save.clone()));
        self.writer.send_until_done(path, Report::Failed, move |path| {
            record_file::write(path, &record, &summary)?;
            save.iter().for_each(|save| files::remove(save));
            Ok(None)
        });
    }

    /// The finished games and the bests of this setup's mode, the newest first.
    pub fn history(&self, setup: &Setup) -> Vec<PastGame> {
        let Some(folder) = self.history_folder(setup) else { return Vec::new() };
        self.writer.flush();
        let bests = self.bests_in_mode(setup).filter_map(|(name, best)| {
            let (path, entry) = (self.best_path(name)?, self.games.of(setup.kind));
            let game = PastGame::new(&folder, Stamp::of_file(&path), best, entry);
            Some(PastGame { path, ..game })
        });
        let games = past_game::list(&folder, bests);
        self.writer.send(folder, |folder| {
            files::remove_old_drafts(folder);
            Ok(None)
        });
        games
    }

    pub fn history_folder(&self, setup: &Setup) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("history").join(Self::mode_name(setup)))
    }
}
