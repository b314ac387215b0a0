//! Keys, events and commands, whatever the display and the game.

mod command;
mod event;
mod help;
mod key;
mod player;
mod view_command;

pub use command::{Command, Page};
pub use event::{Event, Gesture, Press, Request};
pub use help::{Cap, HelpRow};
pub use key::Key;
pub use player::{KeySet, Player};
pub use view_command::ViewCommand;
