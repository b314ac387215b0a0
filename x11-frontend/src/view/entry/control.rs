//! The key tables, which feed input, the help and rebinding.

use std::any::Any;
use std::fmt::Debug;

use squares_core::Setup;

use crate::input::{Command, Key, Player, ViewCommand};

/// One line of a key table.
#[derive(Clone, Debug)]
pub struct Control {
    /// Its name in the settings file, which is the game's action unless it is the view's own.
    /// A legend has none.
    pub name: Option<&'static str>,
    own: Option<ViewCommand>,
    /// A word or two. Neighbours with the same words share a row of the help.
    pub help: &'static str,
    /// The keys of each player. A lone player starts with both sets.
    keys: [&'static [Key]; 2],
    /// The game's action when its key is pressed with Shift, if that is another.
    pub shifted: Option<&'static str>,
    /// The keys that a legend lists, between spaces.
    pub legend: String,
    narrowed: Option<fn(&Setup) -> Option<String>>,
    /// Whether a game has it at all.
    pub applies: fn(&Setup) -> bool,
    /// Whether the help in play shows it, and not only the full help.
    pub main: bool,
    /// Whether the end dialog offers it after a loss.
    pub after_loss: bool,
    /// Whether its key counts in a new game if it was already down.
    pub can_be_held_over: bool,
}

impl Control {
    pub fn new(action: &'static str, help: &'static str, keys: &'static [Key]) -> Self {
        Self {
            name: Some(action),
            own: None,
            help,
            keys: [keys, &[]],
            shifted: None,
            legend: String::new(),
            narrowed: None,
            applies: |_| true,
            main: true,
            after_loss: false,
            can_be_held_over: false,
        }
    }

    /// A control that gives a command to the view, not an action to the game.
    pub fn for_view(self, command: impl Any + Debug + Eq) -> Self {
        Self { own: Some(ViewCommand::new(command)), ..self }
    }

    /// A row of help for keys that the view reads itself, such as "1-9".
    pub fn legend(keys: &'static str, help: &'static str) -> Self {
        Self { name: None, legend: keys.into(), ..Self::new("", help, &[]) }
    }

    /// For a legend of whose keys a game may have only some, or none.
    pub fn narrowed(self, to: fn(&Setup) -> Option<String>) -> Self {
        Self { narrowed: Some(to), ..self }
    }

    /// The same control, whose legend lists only the keys that this game has.
    pub fn in_game(self, setup: &Setup) -> Self {
        let Some(narrowed) = self.narrowed else { return self };
        Self { legend: narrowed(setup).unwrap_or_default(), ..self }
    }

    /// For a control that only some games have a use for.
    pub fn only_if(self, applies: fn(&Setup) -> bool) -> Self {
        Self { applies, ..self }
    }

    /// Gives its keys another action with Shift.
    pub fn with_shift(self, action: &'static str) -> Self {
        Self { shifted: Some(action), ..self }
    }

    /// Adds the keys of player two.
    pub fn second(mut self, keys: &'static [Key]) -> Self {
        self.keys[1] = keys;
        self
    }

    /// Leaves it out of the help in play.
    pub fn minor(self) -> Self {
        Self { main: false, ..self }
    }

    /// Offers it in the end dialog after a loss, for an action that revives the game.
    pub fn after_loss(self) -> Self {
        Self { after_loss: true, ..self }
    }

    /// Lets its key be held from before a game starts, as over a restart.
    pub fn held_over(self) -> Self {
        Self { can_be_held_over: true, ..self }
    }

    /// What it does for a player. A legend does nothing.
    pub fn command(&self, player: Player) -> Option<Command> {
        let action = || Some(Command::Game(player, self.name?.into()));
        self.own.clone().map(Command::View).or_else(action)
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
