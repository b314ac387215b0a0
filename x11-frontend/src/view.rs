//! What a game's view must do, and what the shell hands it.

use squares_core::{Game, Millis, Playthrough, Setup, Status};

use crate::controls::HelpRow;
use crate::job::Job;
use crate::key::Key;
use crate::paint::Scene;
use crate::store::Settings;
use crate::unix::Waker;

/// Draws one kind of game. A new view is made for each playthrough. It may hold things that are
/// no part of the game, such as a hint; but a replay can jump, so it must draw from the game alone.
pub trait View: Default + 'static {
    type Game: Game;

    /// Describes the whole frame.
    fn draw(&self, game: &Self::Game, hud: &Hud, scene: &mut Scene);

    /// When the picture changes by itself.
    fn motion(&self, _game: &Self::Game, _now: Millis) -> Motion {
        Motion::Always
    }

    /// The first say on a key, for those that no table can list: the action or command for it.
    fn key(&self, _game: &Self::Game, _key: Key) -> Option<String> {
        None
    }

    /// Sees each press or click first, and returns true to keep it from the game.
    fn command(&mut self, _game: &Self::Game, _command: &str, _context: &mut Context) -> bool {
        false
    }

    /// Takes the text that [`Effect::Paste`] asked for.
    fn pasted(&mut self, _game: &Self::Game, _text: &str, _context: &mut Context) {}

    /// Called whenever the program wakes in play, and after each input: the place to take a job's result.
    fn update(&mut self, _game: &Self::Game, _context: &mut Context) {}

    /// The end dialog's own words.
    fn verdict(&self, _game: &Self::Game) -> Verdict {
        Verdict::default()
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

/// What the end dialog says besides the score and the best.
#[derive(Default)]
pub struct Verdict {
    /// In place of "Game over" or "You won".
    pub headline: Option<String>,
    /// One line under it.
    pub detail: String,
}

/// What a view shows besides the game.
pub struct Hud<'a> {
    /// The game time.
    pub now: Millis,
    pub setup: &'a Setup,
    /// The best score or time so far, ready to show.
    pub best: Option<&'a str>,
    /// The main keys as they are bound, for [`widgets::key_panel`](crate::widgets::key_panel).
    pub help: &'a [HelpRow],
    /// The player asked for reduced motion: no shaking, flashing or flying decoration.
    pub calm: bool,
    /// The game has ended and `now` with it, so an effect that is under way would hang in the air.
    pub ended: bool,
}

impl<'a> Hud<'a> {
    pub fn new(
        played: &'a Playthrough,
        best: Option<&'a str>,
        help: &'a [HelpRow],
        settings: &Settings,
    ) -> Self {
        let (calm, ended) = (settings.reduced_motion, played.status() != Status::Playing);
        Self { now: played.now(), setup: played.setup(), best, help, calm, ended }
    }
}

/// Something that a view asks of the shell.
pub enum Effect {
    /// Taps one of the game's actions for player one.
    Act(String),
    /// Shows a line for a few seconds.
    Notice(String),
    Copy(String),
    /// Asks for the clipboard's text, which comes to [`View::pasted`].
    Paste,
    /// Saves this game and starts another.
    Start(Setup),
}

/// A view's way to reach the shell.
pub struct Context<'a> {
    waker: &'a Waker,
    effects: Vec<Effect>,
}

impl<'a> Context<'a> {
    pub fn new(waker: &'a Waker) -> Self {
        Self { waker, effects: Vec::new() }
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Runs `work` on another thread; [`View::update`] is called when it is done.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        Job::spawn(self.waker, work)
    }

    pub fn into_effects(self) -> Vec<Effect> {
        self.effects
    }
}

/// A [`View`] of any game, as the shell holds it.
pub trait AnyView {
    fn draw(&self, played: &Playthrough, hud: &Hud, scene: &mut Scene);
    fn motion(&self, played: &Playthrough) -> Motion;
    fn key(&self, played: &Playthrough, key: Key) -> Option<String>;
    fn command(&mut self, played: &Playthrough, command: &str, context: &mut Context) -> bool;
    fn pasted(&mut self, played: &Playthrough, text: &str, context: &mut Context);
    fn update(&mut self, played: &Playthrough, context: &mut Context);
    fn verdict(&self, played: &Playthrough) -> Verdict;
}

/// Makes a `V`, for [`Front::view`](crate::front::Front::view).
pub fn boxed<V: View>() -> Box<dyn AnyView> {
    Box::new(V::default())
}

fn game<G: Game>(played: &Playthrough) -> &G {
    played.game().expect("a front pairs a view with its own kind of game")
}

impl<V: View> AnyView for V {
    fn draw(&self, played: &Playthrough, hud: &Hud, scene: &mut Scene) {
        View::draw(self, game(played), hud, scene);
    }

    fn motion(&self, played: &Playthrough) -> Motion {
        View::motion(self, game(played), played.now())
    }

    fn key(&self, played: &Playthrough, key: Key) -> Option<String> {
        View::key(self, game(played), key)
    }

    fn command(&mut self, played: &Playthrough, command: &str, context: &mut Context) -> bool {
        View::command(self, game(played), command, context)
    }

    fn pasted(&mut self, played: &Playthrough, text: &str, context: &mut Context) {
        View::pasted(self, game(played), text, context);
    }

    fn update(&mut self, played: &Playthrough, context: &mut Context) {
        View::update(self, game(played), context);
    }

    fn verdict(&self, played: &Playthrough) -> Verdict {
        View::verdict(self, game(played))
    }
}
