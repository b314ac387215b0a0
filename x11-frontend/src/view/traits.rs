//! What a game's view must do.

use squares_core::{Game, Millis, Playthrough};

use super::{Context, Hud, IsOn, RecentCues};
use crate::input::{Key, ViewCommand};
use crate::paint::{Hue, Rect, Scene};

/// Draws one kind of game. A new view is made for each playthrough. It may hold things that are
/// no part of the game, such as a hint; but a replay can jump, so it draws from the game and its cues.
pub trait View {
    /// Takes the game's own settings: at the start, and whenever they may have changed.
    fn configure(&mut self, _is_on: IsOn) {}

    /// Takes the best game so far, as it ended, before play begins.
    fn race(&mut self, _best: &Playthrough) {}

    /// Describes the whole frame.
    fn draw(&self, played: &Playthrough, hud: &Hud, scene: &mut Scene);

    /// Draws the board alone, as large as fits in the middle of `area`, with nothing to click.
    fn draw_board(&self, played: &Playthrough, hud: &Hud, scene: &mut Scene, area: Rect);

    /// When the picture changes by itself.
    fn motion(&self, _played: &Playthrough, _cues: &RecentCues) -> Motion {
        Motion::Always
    }

    /// Whether the game is counting itself in, so that the shell adds no count of its own.
    fn is_counting(&self, _played: &Playthrough) -> bool {
        false
    }

    /// The game's action for a key that no table can list. It is asked before the table.
    fn key(&self, _played: &Playthrough, _key: Key) -> Option<String> {
        None
    }

    /// The same for a key that is pressed with Shift.
    fn shifted_key(&self, _played: &Playthrough, _key: Key) -> Option<String> {
        None
    }

    /// The action of a click on a [`Command::Pick`](crate::input::Command::Pick), which is how a view
    /// offers more places than it could spell out actions for on every frame.
    fn picked(&self, _played: &Playthrough, _place: usize) -> Option<String> {
        None
    }

    /// Takes one of the commands that its own keys and buttons give.
    fn command(&mut self, _played: &Playthrough, _command: &ViewCommand, _context: &mut Context) {}

    /// Called before each key or click that goes to the game.
    fn before_action(&mut self) {}

    /// Takes the text that [`Effect::Paste`](super::Effect::Paste) asked for.
    fn pasted(&mut self, _played: &Playthrough, _text: &str, _context: &mut Context) {}

    /// Called whenever the program wakes in play, and after each input: the place to take a job's result.
    fn update(&mut self, _played: &Playthrough, _context: &mut Context) {}

    /// The end dialog's own words and figures.
    fn end_text(&self, _played: &Playthrough, _hud: &Hud) -> EndText {
        EndText::default()
    }
}

/// A label and its figure.
pub type Statistic = (&'static str, String);

/// A moment that stands out on a game's timeline.
pub struct Moment {
    pub time: Millis,
    pub hue: Hue,
    /// A letter or two over its pin, shown where there is room.
    pub label: String,
}

/// When a view's picture changes by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// On every frame.
    Always,
    /// Not until this game time, as a timer's next second.
    StillUntil(Millis),
}

/// What the end dialog says besides the score and the best.
#[derive(Default)]
pub struct EndText {
    /// In place of "Game over" or "You won". The shell itself says who won a round.
    pub headline: Option<String>,
    /// One line under it.
    pub detail: String,
    /// The figures under the time. With none, the shell gives moves and points.
    pub statistics: Vec<Statistic>,
}

impl EndText {
    pub fn new(detail: String) -> Self {
        Self { detail, ..Self::default() }
    }
}

/// Makes a `V`, for [`ModeEntry::view`](super::ModeEntry::view).
pub fn boxed<V: View + Default + 'static>() -> Box<dyn View> {
    Box::new(V::default())
}

/// The game that a view is handed, as its own type.
pub fn game<G: Game>(played: &Playthrough) -> &G {
    played.game().expect("an entry pairs a view with its own kind of game")
}
