//! What a key or a click can ask for. Every button and its key give the same command.

use std::any::Any;
use std::fmt::Debug;

use super::{Player, ViewCommand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// One of a game's actions, as records spell it.
    Game(Player, String),
    /// Something for the game's view alone, such as a hint.
    View(ViewCommand),
    Pause,
    Resume,
    Restart,
    NextLevel,
    NextRound,
    /// Starts what the screen has selected.
    Play,
    /// Opens a room for it.
    Host {
        on_network: bool,
    },
    AddComputer,
    Copy,
    Paste,
    /// Starts the first level of the selected game.
    Tutorial,
    Continue,
    WatchBest,
    /// Watches the game that the screen shows or has selected.
    Watch,
    /// Plays its deal with it as a rival.
    Race,
    /// Saves its record under a plain name, and copies a few words about it.
    Share,
    /// Opens the review of the game that the screen shows.
    Review,
    /// Takes over the game of a replay.
    PlayFromHere,
    /// Marks one entry of a list or all of them, or takes that back.
    Mark(Option<usize>),
    Delete,
    /// Says yes to the question that is showing.
    Confirm,
    /// Quits, unless the screen asks first.
    AskToQuit,
    Open(Page),
    /// Returns to the screen that this one was opened from.
    Back,
    Quit,
    /// Picks an entry of the screen's main list, or a place on a board.
    Pick(usize),
    /// Shows the parts of an entry in a list.
    Unfold(usize),
    /// Picks one of the games.
    PickGame(usize),
    /// Picks a value of one of the mode's choices.
    PickChoice {
        choice: usize,
        value: usize,
    },
    /// Steps the value in one of the screen's rows.
    Adjust {
        row: usize,
        by: i32,
    },
    /// Steps through a replay by moves, or through a list by pages.
    Step(i32),
    /// Goes some seconds back or on in a replay, or from mark to mark in a review.
    Jump(i32),
    /// Goes to this many hundredths of a replay.
    Seek(u64),
}

/// A screen that needs no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Welcome,
    Levels,
    Calendar,
    Saves,
    History,
    Settings,
    Join,
    /// The lobby of the room that the player is in.
    Room,
}

impl Command {
    /// Player one's action.
    pub fn game(action: impl Into<String>) -> Self {
        Self::Game(Player::One, action.into())
    }

    /// A command of a view's own type.
    pub fn view(command: impl Any + Debug + Eq) -> Self {
        Self::View(ViewCommand::new(command))
    }
}
