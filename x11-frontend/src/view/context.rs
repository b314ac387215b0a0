//! What a view can ask of the shell.

use std::time::Duration;

use squares_core::Setup;

use super::{Job, Runner, ShouldStop};

/// Something that a view asks of the shell.
pub enum Effect {
    /// Taps one of the game's actions in the player's own seat.
    Act(String),
    /// Shows a line for a few seconds.
    Notice(String),
    Copy(String),
    /// Asks for the clipboard's text, which comes to [`View::pasted`](super::View::pasted).
    Paste,
    /// Saves this game and starts another.
    Start(Setup),
    /// The same for a game like this one, with an option set.
    StartWith(&'static str, String),
    /// Makes this what Enter on the splash starts. Its seed counts only under `--seed`.
    Offer(Setup),
}

/// A view's way to reach the shell.
pub struct Context<'a> {
    runner: &'a dyn Runner,
    effects: Vec<Effect>,
}

impl<'a> Context<'a> {
    pub fn new(runner: &'a dyn Runner) -> Self {
        Self { runner, effects: Vec::new() }
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Runs `work` on another thread; [`View::update`](super::View::update) is called when it is done.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(ShouldStop) -> T + Send + 'static,
    ) -> Job<T> {
        Job::start(self.runner, Duration::ZERO, work)
    }

    pub fn into_effects(self) -> Vec<Effect> {
        self.effects
    }
}
