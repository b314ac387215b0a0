//! What the shell is handed, so that it needs no server, and no real time, chance or home.

use std::io;
use std::time::{Instant, SystemTime};

use squares_core::{Link, Rng};

use crate::platform::{User, Waker};
use crate::sound::Speaker;
use crate::store::Store;
use crate::view::{Games, Runner};

/// Starts a command line, as the program that is to fill a seat.
pub type StartBot = fn(&str) -> io::Result<Box<dyn Link>>;

pub struct Host {
    pub games: Games,
    pub store: Store,
    pub clock: Box<dyn Clock>,
    /// Gives each new game its seed.
    pub seeds: Rng,
    pub runner: Box<dyn Runner>,
    pub speaker: Box<dyn Speaker>,
    pub start_bot: StartBot,
    /// For the threads of a room. Without it there can be none, and no socket is ever opened.
    pub waker: Option<Waker>,
    pub user: User,
    /// Prints a line in the terminal.
    pub print: Box<dyn Fn(&str)>,
}

pub trait Clock {
    fn now(&self) -> Instant;
    fn date(&self) -> SystemTime;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn date(&self) -> SystemTime {
        SystemTime::now()
    }
}
