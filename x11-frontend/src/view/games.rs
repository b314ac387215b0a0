//! The list of games, which the shell, the launcher and the store are handed.

use squares_core::Kind;
use squares_core::text::quoted;

use super::GameEntry;

/// The games of the window, in the order of the splash.
#[derive(Clone, Copy)]
pub struct Games(pub &'static [&'static GameEntry]);

impl Games {
    pub fn iter(self) -> impl Iterator<Item = &'static GameEntry> {
        self.0.iter().copied()
    }

    /// Their names, between commas.
    pub fn names(self) -> String {
        Vec::from_iter(self.iter().map(|game| game.kind.name)).join(", ")
    }

    /// The game of this name, or a message that lists the names.
    pub fn named(self, name: &str) -> Result<&'static GameEntry, String> {
        let found = self.iter().find(|game| game.kind.name == name);
        found.ok_or_else(|| format!("there is no game {}; use {}", quoted(name), self.names()))
    }

    pub fn of(self, kind: &Kind) -> &'static GameEntry {
        self.named(kind.name).expect("a test checks that every game has an entry")
    }
}
