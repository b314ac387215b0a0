//! What the player has seen of a puzzle or a daily game, which no restart takes back.
//!
//! Each fact is an empty file, so two copies of the program need no lock.

use std::fs;
use std::path::PathBuf;

use squares_core::{Setup, fnv1a};

use super::Store;
use super::disk::files;
use super::disk::writer::Report;

#[derive(Clone, Copy)]
pub enum Fact {
    /// A hint was asked for in this puzzle, in whichever mode.
    Hinted,
    /// This day's game was begun.
    Tried,
    /// It was begun again, which ends the first try.
    Retried,
}

impl Fact {
    /// None if it cannot be true of such a game.
    fn file_name(self, setup: &Setup) -> Option<String> {
        let day = || Some(format!("{}-{}", Store::mode_name(setup), setup.date()?));
        Some(match self {
            Self::Hinted => {
                format!("{}-{:08x}.hinted", setup.kind.name, fnv1a(setup.text.as_ref()?))
            }
            Self::Tried => day()? + ".tried",
            Self::Retried => day()? + ".retried",
        })
    }
}

impl Store {
    pub fn knows(&self, fact: Fact, setup: &Setup) -> bool {
        fact.file_name(setup).is_some_and(|name| {
            self.noted.contains(&name) || self.fact_path(&name).is_some_and(|path| path.exists())
        })
    }

    pub fn note(&mut self, fact: Fact, setup: &Setup) {
        let Some(name) = fact.file_name(setup).filter(|name| !self.noted.contains(name)) else {
            return;
        };
        if let Some(path) = self.fact_path(&name) {
            self.writer.send_until_done(path, Report::Failed, |path| {
                files::create_folder_of(path)?;
                fs::write(path, "").map(|()| None)
            });
        }
        self.noted.push(name);
    }

    /// Whether a daily game has been begun. Earlier versions kept only its result.
    pub fn has_tried(&self, setup: &Setup) -> bool {
        let result = setup.date().and_then(|date| self.result_on(setup, date));
        result.is_some() || self.knows(Fact::Tried, setup)
    }

    fn fact_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("attempts").join(name))
    }
}
