//! How the store keeps those facts.

use std::fs;
use std::path::PathBuf;

use squares_core::{Setup, fnv1a};

use super::fact::Fact;
use crate::store::Store;
use crate::store::disk::files;
use crate::store::disk::writer::Report;

/// None if the fact cannot be true of such a game.
fn file_name(fact: Fact, setup: &Setup) -> Option<String> {
    let day = || Some(format!("{}-{}", Store::mode_name(setup), setup.date()?));
    Some(match fact {
        Fact::Hinted => {
            format!("{}-{:08x}.hinted", setup.kind.name, fnv1a(setup.text.as_ref()?))
        }
        Fact::Tried => day()? + ".tried",
        Fact::Retried => day()? + ".retried",
    })
}

impl Store {
    pub fn knows(&self, fact: Fact, setup: &Setup) -> bool {
        file_name(fact, setup).is_some_and(|name| {
            self.noted.contains(&name) || self.fact_path(&name).is_some_and(|path| path.exists())
        })
    }

    pub fn note(&mut self, fact: Fact, setup: &Setup) {
        let Some(name) = file_name(fact, setup).filter(|name| !self.noted.contains(name)) else {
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
