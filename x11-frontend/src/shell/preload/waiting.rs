//! When the shell preloads, and how a game waits for its pictures on a very slow link.

use squares_core::Setup;

use super::hidden_game::{HiddenGame, Preload};
use crate::paint::Scene;
use crate::shell::Shell;
use crate::store::Terms;

const WAITING: &str = "The link is slow, so the game's pictures go first. Enter starts at once.";

impl Shell {
    /// Whether [`preload`](Self::preload) may be called.
    pub fn can_preload(&self) -> bool {
        self.screen.offers_a_game()
    }

    pub fn set_link_thin(&mut self, thin: bool) {
        self.preload.link_is_thin = thin;
        if !thin {
            self.start_waiting_game();
        }
    }

    pub fn waits_for_pictures(&self) -> bool {
        self.preload.waiting.is_some()
    }

    /// Draws the next frame of an unseen run of the selected game, and says whether there was one.
    pub fn preload(&mut self, scene: &mut Scene) -> bool {
        self.drop_stale_hidden_game();
        let context = &self.context;
        let selected = || HiddenGame::new(context.selected(), context);
        let hidden_game = self.preload.hidden_game.get_or_insert_with(selected);
        let drawn = hidden_game.draw(scene, context);
        if !hidden_game.is_worth_waiting_for() && self.waits_for_pictures() {
            self.start_waiting_game();
            return false;
        }
        drawn
    }

    /// Starts a game, at once or when its pictures have gone.
    pub fn start_when_ready(&mut self, setup: Setup, terms: Terms) {
        self.drop_stale_hidden_game();
        let Preload { hidden_game, link_is_thin, wait_was_skipped, .. } = &self.preload;
        let unsent = hidden_game.as_ref().is_none_or(HiddenGame::is_worth_waiting_for);
        if *link_is_thin && unsent && !wait_was_skipped && self.can_preload() {
            self.preload.waiting = Some((setup, terms));
            self.context.notify(WAITING.into());
        } else {
            self.start(setup, terms);
        }
    }

    /// The player has done something else than wait.
    pub fn stop_waiting(&mut self) {
        self.preload.wait_was_skipped = self.take_waiting_game().is_some();
    }

    fn start_waiting_game(&mut self) {
        if let Some((setup, terms)) = self.take_waiting_game() {
            self.start(setup, terms);
        }
    }

    fn take_waiting_game(&mut self) -> Option<(Setup, Terms)> {
        self.preload.waiting.take().inspect(|_| self.context.notices.withdraw(WAITING))
    }

    fn drop_stale_hidden_game(&mut self) {
        let selected = || self.context.selected();
        self.preload.hidden_game.take_if(|hidden_game| hidden_game.setup != selected());
    }
}
