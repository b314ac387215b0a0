//! What is kept between runs: saves, bests, the history and settings. See docs/files.md.
//!
//! The store knows records, and no game.

mod attempts;
mod bests;
mod disk;
mod history;
mod last_choice;
mod mark;
mod rivals;
mod saves;
mod settings;
mod shared;
mod summary;
mod terms;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use squares_core::files::OutputFile;
use squares_core::text::TextError;
use squares_core::{Playthrough, Record, Seat, Setup};

use crate::platform::{self, Folders, Waker};
use crate::view::Games;
pub use attempts::fact::Fact;
use disk::record_file::LoadError;
pub use disk::stamp::Stamp;
use disk::writer::{Report, Writer};
use disk::{files, record_file};
pub use history::past_game::PastGame;
pub use mark::Mark;
pub use saves::list::Save;
pub use saves::slot::Slot;
pub use settings::values::{Change, MAX_NAME, Settings, Tuning};
pub use summary::Summary;
pub use terms::Terms;

pub struct Store {
    games: Games,
    data: Option<PathBuf>,
    settings_path: Option<PathBuf>,
    writer: Writer,
    settings: Settings,
    /// By [`bests::file::name`].
    bests: BTreeMap<String, Summary>,
    /// Whether every new game of this run is on the seed of `--seed`.
    pub has_chosen_seed: bool,
    /// The best game that was last raced against.
    kept_best: Option<(Summary, Playthrough)>,
    /// What this run has noted of [`attempts`], which the disk may not have yet.
    noted: Vec<String>,
    /// The save of the last short run that a restart left in each game and mode, in this run.
    short_runs: Vec<(String, PathBuf)>,
    /// By game, the newest first.
    saves: BTreeMap<&'static str, Vec<Save>>,
    /// Each game's first save, summed up.
    newest_saves: BTreeMap<&'static str, Summary>,
    messages: Vec<String>,
    warned: bool,
}

impl Store {
    pub fn open(folders: Folders, games: Games, waker: Waker) -> Self {
        let settings_path = folders.settings.map(|folder| folder.join("settings.toml"));
        let (settings, messages) = settings_path
            .as_deref()
            .map(|path| settings::file::read(path, games))
            .unwrap_or_default();
        let mut store = Self {
            games,
            data: folders.data,
            settings_path,
            writer: Writer::new(waker),
            settings,
            bests: BTreeMap::new(),
            has_chosen_seed: false,
            kept_best: None,
            noted: Vec::new(),
            short_runs: Vec::new(),
            saves: BTreeMap::new(),
            newest_saves: BTreeMap::new(),
            messages,
            warned: false,
        };
        if store.data.is_none() {
            store.warn(platform::NO_FOLDERS);
        }
        store
    }

    /// Looks again at the saves and bests, which another copy of the program may have changed.
    pub fn refresh(&mut self) {
        self.writer.flush();
        self.settings_path
            .iter()
            .filter_map(|path| path.parent())
            .for_each(files::remove_old_drafts);
        let Some(data) = self.data.clone() else { return };
        files::remove_old_drafts(&data.join("bests"));
        files::remove_old_drafts(&data.join("choices"));
        self.bests.extend(bests::file::list(&data.join("bests"), self.games, &mut self.messages));
        self.newest_saves.clear();
        for game in self.games.iter().map(|entry| entry.kind.name) {
            let folder = data.join("saves").join(game);
            files::remove_old_drafts(&folder);
            let mut saves = saves::list::in_folder(&folder);
            let usable = saves
                .iter()
                .enumerate()
                .find_map(|(index, save)| Some((index, self.summary(&save.path)?)));
            saves.drain(..usable.as_ref().map_or(saves.len(), |(index, _)| *index));
            self.newest_saves.extend(usable.map(|(_, summary)| (game, summary)));
            self.saves.insert(game, saves);
        }
    }

    /// Waits until everything is on disk.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// What the player has not been told yet.
    pub fn take_messages(&mut self) -> Vec<String> {
        for report in self.writer.reports() {
            match report {
                Report::Failed(cause) => self.warn(&cause),
                Report::Notice(message) => self.messages.push(message),
            }
        }
        std::mem::take(&mut self.messages)
    }

    /// `squares-classic`, with which the names of a mode's files begin.
    fn mode_name(setup: &Setup) -> String {
        format!("{}-{}", setup.kind.name, setup.mode.name)
    }

    fn warn(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.warned, true) {
            self.messages.push(format!("Cannot save, but you can play on. {cause}"));
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn settings_path(&self) -> Option<&Path> {
        self.settings_path.as_deref()
    }

    pub fn change(&mut self, change: Change) {
        self.settings.apply(change.clone());
        if let Some(path) = self.settings_path.clone() {
            self.writer.send(path, move |path| settings::file::write(path, &change));
        }
    }

    /// Sums up a stored game. If it is damaged the player is told.
    pub fn summary(&mut self, path: &Path) -> Option<Summary> {
        match record_file::summary(path) {
            Ok(summary) => return Some(summary),
            Err(LoadError::SetAside(message)) => self.messages.push(message),
            Err(LoadError::Unreadable(_)) => {}
        }
        None
    }

    /// Whether the disk has not caught up with what it was sent.
    pub fn is_busy(&self) -> bool {
        self.writer.is_behind()
    }

    /// Opens a stored game, with the player's seat in it. If that fails the player is told why.
    pub fn load(&mut self, path: &Path) -> Option<(Playthrough, Seat)> {
        self.writer.flush();
        let error = match record_file::load(path) {
            Ok(played) => return Some((played, record_file::terms(path).seat)),
            Err(error) => error,
        };
        self.messages.push(match error {
            LoadError::SetAside(message) => message,
            LoadError::Unreadable(error) => TextError::from(error).in_file(path.display()),
        });
        self.refresh();
        None
    }

    /// Writes the file of `--record`. Unless it `may_replace`, only if that loses nothing.
    pub fn export(&self, output: OutputFile, record: Record, may_replace: bool) {
        // A file that the player named is worth a message even after the one warning.
        self.writer.send_until_done(output.path().into(), Report::Notice, move |path| {
            if !may_replace && output.has_contents() {
                return Ok(None);
            }
            match output.write(record.to_string()) {
                // A stream has taken a part, perhaps, so it is not tried again.
                Err(error) if output.is_stream() => {
                    Ok(Some(TextError::from(error).in_file(path.display())))
                }
                written => written.map(|()| None),
            }
        });
    }
}
