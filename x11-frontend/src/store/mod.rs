//! What is kept between runs: saves, bests and settings. See docs/files.md.
//!
//! The store knows records, and no game.

mod files;
mod kept;
mod settings;
mod settings_file;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use squares_core::text::TextError;
use squares_core::{Playthrough, Record, Setup};

pub use kept::Summary;
pub use settings::{Change, MAX_NAME, Settings};

use crate::front::Manner;
use crate::games;
use crate::unix::Waker;
use kept::Trouble;
use writer::{Report, Writer};

/// How many unfinished games are kept of each game.
const MOST_SAVES: usize = 12;

/// The file that one playthrough is saved in. Each has its own, so that a new game, or a second
/// copy of the program, overwrites no other.
pub struct Slot(Option<PathBuf>);

pub struct Store {
    data: Option<PathBuf>,
    settings_path: Option<PathBuf>,
    writer: Writer,
    settings: Settings,
    /// By [`best_name`].
    bests: BTreeMap<String, Summary>,
    /// By game, the newest first.
    saves: BTreeMap<&'static str, Vec<(PathBuf, Summary)>>,
    messages: Vec<String>,
    warned: bool,
}

impl Store {
    pub fn open(waker: Waker) -> Self {
        let settings_path =
            files::folder("XDG_CONFIG_HOME", ".config").map(|folder| folder.join("settings.toml"));
        let (settings, messages) =
            settings_path.as_deref().map(settings_file::read).unwrap_or_default();
        let mut store = Self {
            data: files::folder("XDG_DATA_HOME", ".local/share"),
            settings_path,
            writer: Writer::new(waker),
            settings,
            bests: BTreeMap::new(),
            saves: BTreeMap::new(),
            messages,
            warned: false,
        };
        if store.data.is_none() {
            store.warn("HOME is not set");
        }
        store
    }

    /// Looks again at the saves and bests, which another copy of the program may have changed.
    pub fn refresh(&mut self) {
        let Some(data) = &self.data else { return };
        self.writer.flush();
        for (path, summary) in kept::list(&data.join("bests"), &mut self.messages) {
            self.bests.insert(path.file_stem().unwrap_or_default().display().to_string(), summary);
        }
        for game in games::all().into_iter().map(|front| front.kind.name) {
            let found = kept::list(&data.join("saves").join(game), &mut self.messages);
            self.saves.insert(game, found.into_iter().rev().collect());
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
            self.writer.send(path, move |path| settings_file::write(path, &change));
        }
    }

    /// A game's unfinished plays, the newest first.
    pub fn saves(&self, game: &str) -> &[(PathBuf, Summary)] {
        self.saves.get(game).map_or(&[], Vec::as_slice)
    }

    /// Saves a playthrough in a new slot, which takes the place of `reopened`.
    pub fn first_save(&self, played: &Playthrough, reopened: Option<PathBuf>) -> Slot {
        let game = played.setup().kind.name;
        let clock = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        // Names give the order, so they must go up even if the clock has been set back.
        let stamp =
            |path: &PathBuf| path.file_name()?.to_str()?.split('-').next()?.parse::<u64>().ok();
        let newest = self.saves(game).iter().find_map(|(path, _)| stamp(path)).unwrap_or(0);
        let name = format!("{:017}-{}.rec", clock.max(u128::from(newest) + 1), std::process::id());
        let path = self.data.as_ref().map(|data| data.join("saves").join(game).join(name));
        if let Some(path) = path.clone() {
            let (record, summary) = (played.record(), Summary::of(played));
            self.writer.send(path, move |path| {
                kept::write(path, &record, &summary)?;
                reopened.iter().for_each(|old| files::remove(old));
                Ok(path.parent().and_then(thin_out))
            });
        }
        Slot(path)
    }

    pub fn save(&self, slot: &Slot, played: &Playthrough) {
        if let Some(path) = slot.0.clone() {
            let (record, summary) = (played.record(), Summary::of(played));
            self.writer.send(path, move |path| kept::write(path, &record, &summary).map(|()| None));
        }
    }

    /// Saves, unless the disk has not caught up with the last time.
    pub fn save_in_passing(&self, slot: &Slot, played: &Playthrough) {
        if !self.writer.is_behind() {
            self.save(slot, played);
        }
    }

    pub fn discard(&self, slot: &Slot) {
        if let Some(path) = slot.0.clone() {
            self.writer.send(path, |path| {
                files::remove(path);
                Ok(None)
            });
        }
    }

    /// Opens a save or a best. If that fails the player is told why.
    pub fn load(&mut self, path: &Path) -> Option<Playthrough> {
        self.writer.flush();
        let trouble = match kept::load(path) {
            Ok(played) => return Some(played),
            Err(trouble) => trouble,
        };
        self.messages.push(match trouble {
            Trouble::SetAside(message) => message,
            Trouble::Unreadable(error) => TextError::from(error).in_file(path.display()),
        });
        self.refresh();
        None
    }

    /// The best game that was played with a setup like this.
    pub fn best(&self, setup: &Setup) -> Option<&Summary> {
        self.bests.get(&best_name(setup)?)
    }

    pub fn load_best(&mut self, setup: &Setup) -> Option<Playthrough> {
        let name = best_name(setup)?;
        let path = self.best_path(&name)?;
        self.load(&path).or_else(|| self.bests.remove(&name).and(None))
    }

    /// The most stars won in a level at any speed, if it has been won at all.
    pub fn progress(&self, setup: &Setup, level: u32) -> Option<u8> {
        let prefix = format!("{}-{}-", setup.kind.name, setup.mode.name);
        let wins = self
            .bests
            .iter()
            .filter(|(name, best)| best.won && best.level == level && name.starts_with(&prefix));
        wins.map(|(_, best)| best.stars).max()
    }

    /// Keeps a game if it is the best of its kind.
    pub fn offer(&mut self, played: &Playthrough) {
        let (summary, ranking) = (Summary::of(played), played.setup().mode.ranking);
        let name =
            best_name(played.setup()).filter(|name| summary.beats(self.bests.get(name), ranking));
        let Some(name) = name else { return };
        self.bests.insert(name.clone(), summary.clone());
        let (Some(path), record) = (self.best_path(&name), played.record()) else { return };
        self.writer.send(path, move |path| {
            // Another copy of the program may have done better since we last looked.
            let _lock = files::lock(path)?;
            // It is played in full, so that a damaged or newer one is set aside, not written over.
            let (stored, message) = match kept::load(path) {
                Ok(stored) => (Some(Summary::of(&stored)), None),
                Err(Trouble::SetAside(message)) if !path.exists() => (None, Some(message)),
                Err(Trouble::SetAside(message)) => return Ok(Some(message)),
                Err(Trouble::Unreadable(_)) if !path.exists() => (None, None),
                Err(Trouble::Unreadable(error)) => return Err(error),
            };
            if summary.beats(stored.as_ref(), ranking) {
                kept::write(path, &record, &summary)?;
            }
            Ok(message)
        });
    }

    fn best_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("bests").join(format!("{name}.rec")))
    }

    /// Writes the file of `--record`.
    pub fn export(&self, path: PathBuf, record: Record) {
        self.writer.send(path, move |path| {
            // A file that the player named is worth a message even after the one warning.
            let failure = files::replace(path, &record.to_string()).err();
            Ok(failure.map(|error| TextError::from(error).in_file(path.display())))
        });
    }
}

/// Removes the saves past the limit, those with the least play first, so that a run of false
/// starts cannot push out a long game. Returns a message if it set a damaged one aside.
fn thin_out(folder: &Path) -> Option<String> {
    let mut messages = Vec::new();
    let mut saves = kept::list(folder, &mut messages);
    let excess = saves.len().saturating_sub(MOST_SAVES);
    // The new game, and the one that it displaces, stay however short they are.
    saves.truncate(saves.len().saturating_sub(2));
    saves.sort_by_key(|(_, save)| save.time);
    for (path, _) in saves.iter().take(excess) {
        match kept::load(path) {
            Ok(_) => files::remove(path),
            Err(Trouble::SetAside(message)) => messages.push(message),
            Err(Trouble::Unreadable(_)) => {}
        }
    }
    messages.pop()
}

/// What sets a best apart from the others. A player's own level has none.
fn best_name(setup: &Setup) -> Option<String> {
    let mut name = format!("{}-{}", setup.kind.name, setup.mode.name);
    if setup.mode.levels > 0 {
        name += &format!("-level{}", setup.level?);
    }
    if let Some((choice, value)) = setup.mode.choice.as_ref().zip(setup.choice()) {
        name += &format!("-{}{value}", choice.option);
    }
    if games::front(setup.kind).manner == Manner::Arcade {
        name += &format!("-speed{}", setup.speed);
    }
    Some(name)
}
