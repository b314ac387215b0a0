//! What every screen does.

use std::fmt;
use std::time::{Duration, Instant};

use squares_core::{Playthrough, Record, Seat, Setup, Status};

use super::context::ShellContext;
use super::ui::page::{self, Buttons};
use crate::input::{Command, Key, Press};
use crate::launch::Rival;
use crate::paint::{Rect, Scene, Text};
use crate::store::Terms;
use crate::view::GameEntry;
use crate::widgets::figures::capitalized;

/// Where an event leads.
pub enum Next {
    Stay,
    Run(Command),
    Show(Box<dyn Screen>),
    /// To a new game.
    Start(Setup, Terms),
    /// To a new game beside this one.
    Race(Box<Rival>, Terms),
    /// To a replay of this game, and then back.
    Watch(Playthrough, Option<Seat>),
    /// The same for its review.
    Review(Record, Option<Seat>),
    /// From the screen's list to its buttons.
    ToButtons,
}

impl Next {
    /// To a new game of what is selected.
    pub fn play_selected(shell: &ShellContext) -> Self {
        let selected = shell.selected();
        if selected.mode.listed {
            shell.store.remember_choice(&selected);
        }
        let mut setup = Setup { seed: shell.seed(), ..selected.clone() };
        setup.options.retain(|name, _| !selected.is_idle_choice(name));
        Self::Start(setup, Terms::default())
    }

    /// To a race against a game, if it could be opened and can be raced.
    pub fn race(name: &str, game: Option<Playthrough>, shell: &mut ShellContext) -> Self {
        match game.map(|game| Rival::new(name, game)) {
            Some(Ok(rival)) => return Self::Race(rival, Terms::default()),
            Some(Err(cause)) => shell.notify(capitalized(&cause)),
            None => {}
        }
        Self::Stay
    }

    /// To a replay of a stored game, if it could be opened.
    pub fn watch(stored: Option<(Playthrough, Seat)>) -> Self {
        stored.map_or(Self::Stay, |(played, seat)| Self::Watch(played, Some(seat)))
    }
}

impl From<Option<Command>> for Next {
    fn from(command: Option<Command>) -> Self {
        command.map_or(Self::Stay, Self::Run)
    }
}

/// The window's title, such as `Snake - Playing - Score 30`.
pub struct Title {
    /// The game's name and the screen's.
    pub place: [&'static str; 2],
    score: Option<u64>,
}

impl Title {
    pub fn new(entry: &GameEntry, screen: &'static str) -> Self {
        Self { place: [entry.title, screen], score: None }
    }

    pub fn in_play(entry: &GameEntry, played: &Playthrough, seat: Seat, paused: bool) -> Self {
        let screen = match played.status_of(seat) {
            Status::Playing if paused => "Paused",
            Status::Playing => "Playing",
            Status::Over => "Game over",
            Status::Won => "Won",
        };
        Self { score: played.score_of(seat), ..Self::new(entry, screen) }
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} - {}", self.place[0], self.place[1])?;
        self.score.map_or(Ok(()), |score| write!(f, " - Score {score}"))
    }
}

pub trait Screen {
    fn title(&self, shell: &ShellContext) -> Title;

    fn draw(&self, scene: &mut Scene, shell: &ShellContext);

    /// The buttons that the arrows move between.
    fn buttons(&self, shell: &ShellContext) -> Buttons;

    /// Draws a heading, a remark at its right and the buttons, and returns the room between.
    fn frame(&self, scene: &mut Scene, heading: &str, remark: &str, shell: &ShellContext) -> Rect {
        let (theme, mut top) = (scene.theme, scene.area(40.0, 30.0, 800.0, 56.0));
        scene.text(top.cut_left(scene.px(300.0)), heading, Text::figure(theme.text));
        scene.text(top, remark, Text::body(theme.quiet).right());
        page::buttons(scene, scene.area(40.0, 600.0, 800.0, 48.0), &self.buttons(shell).all);
        scene.area(40.0, 100.0, 800.0, 482.0)
    }

    fn press(&mut self, press: Press, shell: &mut ShellContext) -> Next;

    /// Takes a command from a key or a click. Quitting and opening a page never get here.
    fn run(&mut self, _command: Command, _shell: &mut ShellContext) -> Next {
        Next::Stay
    }

    /// Whether the server's auto-repeat of this key counts as pressing it again.
    fn repeats(&self, key: Key) -> bool {
        page::repeats(key)
    }

    /// Whether the screen has its own use for a key that would otherwise mute or go full screen.
    fn uses(&self, _key: Key) -> bool {
        false
    }

    /// Whether this key is now one of a game's own.
    fn plays(&self, _key: Key) -> bool {
        false
    }

    /// Whether the next key is to be bound, so that even a reserved one comes to the screen.
    fn awaits_a_key(&self) -> bool {
        false
    }

    fn release(&mut self, _code: u8, _shell: &mut ShellContext) {}

    fn pasted(&mut self, _text: &str, _shell: &mut ShellContext) -> Next {
        Next::Stay
    }

    /// Catches up with `shell.now`.
    fn advance(&mut self, _shell: &mut ShellContext) -> Next {
        Next::Stay
    }

    /// Keeps time in which the player could see nothing off the screen's clock.
    fn postpone(&mut self, _by: Duration) {}

    /// Whether the selected game is likely to come next.
    fn offers_a_game(&self) -> bool {
        false
    }

    /// When [`advance`](Self::advance) next has something to do.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn is_moving(&self) -> bool {
        false
    }

    /// Whether it has shown for so long that a click or an arrow can be meant for it.
    fn has_settled(&self, _now: Instant) -> bool {
        true
    }

    /// The player has stopped looking.
    fn pause(&mut self, _shell: &mut ShellContext) {}

    /// The screen that was opened over it has gone.
    fn come_back(&mut self, _shell: &mut ShellContext) {}

    /// Stores what must be stored before the screen goes.
    fn leave(&mut self, _shell: &mut ShellContext) {}
}
