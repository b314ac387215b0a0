//! Keys as the help lists them.

use super::{Command, Key, Player};

/// A key as the help draws it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cap {
    pub label: String,
    /// What a click on it does.
    pub command: Option<Command>,
}

impl Cap {
    pub fn new(key: Key, command: Option<Command>) -> Self {
        Self { label: key.to_string(), command }
    }
}

/// Some keys and what they do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpRow {
    /// Whose keys they are, if there are two players and the keys are not common to both.
    pub player: Option<Player>,
    pub caps: Vec<Cap>,
    pub help: &'static str,
}

impl HelpRow {
    /// A row for keys that all give one command.
    pub fn new(keys: &[Key], help: &'static str, command: Option<Command>) -> Self {
        Self {
            player: None,
            caps: keys.iter().map(|key| Cap::new(*key, command.clone())).collect(),
            help,
        }
    }

    /// Whether a click on one of its keys gives this command.
    pub fn gives(&self, command: &Command) -> bool {
        self.caps.iter().any(|cap| cap.command.as_ref() == Some(command))
    }
}
