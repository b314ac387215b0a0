//! What a game's view must do.

use squares_core::{Cues, Game, Millis, Playthrough, Seat};

use super::{Context, Hud, IsOn, RecentCues};
use crate::input::{Key, ViewCommand};
use crate::paint::{Hue, Rect, Scene};

/// Draws one kind of game. A new view is made for each playthrough. It may hold things that are
/// no part of the game, such as a hint; but a replay can jump, so it draws from the game and its cues.
pub trait View {
    /// Takes the game's own settings: at the start, and whenever they may have changed.
    fn configure(&mut self, _is_on: IsOn) {}

    /// Takes the game to beat, as it ended, before play begins: a race's rival, or else the best.
    fn race(&mut self, _rival: &Playthrough) {}

    /// Describes the whole frame.
    fn draw(&self, hud: &Hud, scene: &mut Scene);

    /// Draws the board alone, as large as fits in the middle of `area`, with nothing to click.
    fn draw_board(&self, hud: &Hud, scene: &mut Scene, area: Rect);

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

    /// The results' own words.
    fn end_text(&self, _played: &Playthrough) -> EndText {
        EndText::default()
    }

    /// What a seat plays for, in the plural, and how many it has. The timeline charts it, and a
    /// race's gap is counted in it.
    fn progress(&self, played: &Playthrough, seat: Seat) -> (&'static str, u64) {
        points(played, seat)
    }

    /// What stands out of a seat's finished game, given all of its cues.
    fn highlights(&self, _played: &Playthrough, _cues: &Cues, _seat: Seat) -> Highlights {
        Highlights::default()
    }

    /// The strength of the computer that plays the same deal afterwards, for a medal against it.
    fn computer_to_beat(&self, _played: &Playthrough) -> Option<u8> {
        None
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

impl Moment {
    pub fn new(time: Millis, hue: Hue, label: &str) -> Self {
        Self { time, hue, label: label.into() }
    }
}

/// When a view's picture changes by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// On every frame.
    Always,
    /// Not until this game time, as a timer's next second.
    StillUntil(Millis),
}

/// What the results show of one seat's game.
#[derive(Default)]
pub struct Highlights {
    /// The few that the mode's players care about. In a round, every seat has the same labels.
    pub figures: Vec<Statistic>,
    pub moments: Vec<Moment>,
}

/// What the results say besides the score and the best.
#[derive(Default)]
pub struct EndText {
    /// In place of "Game over" or "You won". The shell itself says who won a round.
    pub headline: Option<String>,
    /// One line under it.
    pub detail: String,
}

impl EndText {
    pub fn new(detail: String) -> Self {
        Self { detail, ..Self::default() }
    }
}

/// The [progress](View::progress) of a game for points: those that it has earned itself.
pub fn points(played: &Playthrough, seat: Seat) -> (&'static str, u64) {
    ("points", played.score_of(seat).unwrap_or(0).saturating_sub(played.opening_score()))
}

/// The cues of a `G` that are about one seat, each with its time.
pub fn cues_of<G: Game>(cues: &Cues, seat: Seat) -> impl Iterator<Item = (Millis, G::Cue)> {
    cues.of::<G>().iter().filter(move |cued| cued.seat == seat).map(|cued| (cued.time, cued.cue))
}

/// Makes a `V`, for [`ModeEntry::view`](super::ModeEntry::view).
pub fn boxed<V: View + Default + 'static>() -> Box<dyn View> {
    Box::new(V::default())
}

/// The game that a view is handed, as its own type.
pub fn game<G: Game>(played: &Playthrough) -> &G {
    played.game().expect("an entry pairs a view with its own kind of game")
}
