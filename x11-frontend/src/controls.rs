//! A game's key table, and that table as the player has bound it.

use squares_core::{Mode, Player};

use crate::command::Command;
use crate::front::Front;
use crate::key::Key;
use crate::store::Settings;

/// One line of a key table.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// The game's action, or a command of its view. A legend has none.
    pub action: Option<&'static str>,
    /// A word or two. Neighbours with the same words share a row of the help.
    pub help: &'static str,
    /// The keys of each player. A lone player has both sets.
    keys: [&'static [Key]; 2],
    legend: &'static str,
    /// Whether the help in play shows it, and not only the full help.
    main: bool,
    /// Whether the end dialog offers it after a loss.
    pub after_loss: bool,
}

impl Control {
    pub const fn new(action: &'static str, help: &'static str, keys: &'static [Key]) -> Self {
        Self {
            action: Some(action),
            help,
            keys: [keys, &[]],
            legend: "",
            main: true,
            after_loss: false,
        }
    }

    /// A row of help for keys that the view reads itself, such as "1-9".
    pub const fn legend(keys: &'static str, help: &'static str) -> Self {
        Self { action: None, legend: keys, ..Self::new("", help, &[]) }
    }

    /// Adds the keys of player two.
    pub const fn second(mut self, keys: &'static [Key]) -> Self {
        self.keys[1] = keys;
        self
    }

    /// Leaves it out of the help in play.
    pub const fn minor(self) -> Self {
        Self { main: false, ..self }
    }

    /// Offers it in the end dialog after a loss, for an action that revives the game.
    pub const fn after_loss(self) -> Self {
        Self { after_loss: true, ..self }
    }

    /// Whether this is a legend whose range holds the key.
    pub fn claims(&self, key: Key) -> bool {
        match (self.legend.as_bytes(), key) {
            (&[first, b'-', last], Key::Char(c)) => {
                (char::from(first)..=char::from(last)).contains(&c.to_ascii_uppercase())
            }
            _ => false,
        }
    }

    /// A player's keys before any rebinding.
    pub fn default_keys(&self, player: Player) -> &'static [Key] {
        self.keys[player.index()]
    }
}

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
}

/// How much help to give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The first key of each main control.
    Main,
    /// Every key.
    Full,
}

/// A mode's key table with the player's changes.
pub struct Bindings {
    controls: Vec<(Control, [Vec<Key>; 2])>,
    two_players: bool,
}

impl Bindings {
    pub fn new(front: &Front, mode: &Mode, settings: &Settings) -> Self {
        let bind = |control: Control| {
            (control, Player::BOTH.map(|player| settings.keys(front.kind.name, player, &control)))
        };
        Self {
            controls: (front.controls)(mode).into_iter().map(bind).collect(),
            two_players: mode.players == 2,
        }
    }

    /// Whose key this is, and its action.
    pub fn find(&self, key: Key) -> Option<(Player, &'static str)> {
        self.controls.iter().find_map(|(control, keys)| {
            let set =
                Player::BOTH.into_iter().find(|player| keys[player.index()].contains(&key))?;
            Some((if self.two_players { set } else { Player::One }, control.action?))
        })
    }

    /// This key's action, if that is offered after a loss.
    pub fn find_after_loss(&self, key: Key) -> Option<&'static str> {
        self.controls
            .iter()
            .find(|(control, keys)| control.after_loss && keys[0].contains(&key))?
            .0
            .action
    }

    /// The key, words and action of each control that is offered after a loss.
    pub fn after_loss(&self) -> impl Iterator<Item = (Key, &'static str, &'static str)> {
        let offered = self.controls.iter().filter(|(control, _)| control.after_loss);
        offered
            .filter_map(|(control, keys)| Some((*keys[0].first()?, control.help, control.action?)))
    }

    pub fn help(&self, detail: Detail) -> Vec<HelpRow> {
        let owners: &[_] =
            if self.two_players { &[Some(Player::One), Some(Player::Two)] } else { &[None] };
        let shown: Vec<_> = self
            .controls
            .iter()
            .filter(|(control, _)| control.main || detail == Detail::Full)
            .collect();
        let mut rows = Vec::new();
        for &owner in owners {
            let sets = match (owner, detail) {
                (Some(player), _) => player.index()..player.index() + 1,
                (None, Detail::Main) => 0..1,
                (None, Detail::Full) => 0..2,
            };
            for group in shown.chunk_by(|a, b| a.0.help == b.0.help) {
                let caps = sets.clone().flat_map(|set| {
                    group.iter().flat_map(move |(control, keys)| {
                        caps(control, &keys[set], set, owner, detail)
                    })
                });
                rows.push(HelpRow { player: owner, caps: caps.collect(), help: group[0].0.help });
            }
        }
        rows.retain(|row| !row.caps.is_empty());
        rows
    }
}

fn caps(
    control: &Control,
    keys: &[Key],
    set: usize,
    owner: Option<Player>,
    detail: Detail,
) -> Vec<Cap> {
    let Some(action) = control.action else {
        return (set == 0)
            .then(|| Cap { label: control.legend.into(), command: None })
            .into_iter()
            .collect();
    };
    let (most, command) = match detail {
        Detail::Main => (1, Some(Command::Game(owner.unwrap_or(Player::One), action.into()))),
        Detail::Full => (keys.len(), None),
    };
    keys.iter().take(most).map(|key| Cap::new(*key, command.clone())).collect()
}
