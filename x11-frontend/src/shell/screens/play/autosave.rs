//! What is stored of a game, and when.

use std::path::PathBuf;

use squares_core::{Millis, Playthrough, Setup};

use crate::shell::context::ShellContext;
use crate::store::{Slot, Summary, Terms};
use crate::view::Seating;

/// A run that is restarted sooner than this is kept only until the next such run of its mode.
const SHORT_RUN: Millis = 60_000;

pub struct Autosave {
    pub terms: Terms,
    /// The best before this game.
    pub best: Option<Summary>,
    /// None while there is nothing worth keeping, and after the end.
    slot: Option<Slot>,
    /// How many inputs came with the game from a replay, and so are no moves of this player's.
    pub replayed_inputs: usize,
    /// Whether the game came from a save.
    pub is_reopened: bool,
    /// After the end, the save of the level or round that follows.
    pub next_save: Option<PathBuf>,
}

impl Autosave {
    pub fn new(played: &Playthrough, terms: Terms, shell: &ShellContext) -> Self {
        let best = shell.store.best_to_beat(played.setup(), terms).cloned();
        Self { terms, best, slot: None, replayed_inputs: 0, is_reopened: false, next_save: None }
    }

    /// Makes the first save at once, in place of one that the game goes on from.
    pub fn replace(&mut self, old: Option<PathBuf>, played: &Playthrough, shell: &ShellContext) {
        self.slot = Some(shell.store.first_save(played, self.terms, old, shell.clock.date()));
    }

    pub fn has_moved(&self, played: &Playthrough) -> bool {
        let seating = Seating::new(played.setup(), self.terms.seat);
        seating.moves(played, self.replayed_inputs).next().is_some()
    }

    /// Whether this is the one try at a daily game that counts.
    pub fn is_first_try(&self, played: &Playthrough) -> bool {
        played.setup().mode.is_daily && !self.terms.unranked
    }

    /// Saves the game. Before the first move there is nothing to save, except a score that came
    /// from the level before, or the clock of a daily game.
    pub fn save(&mut self, played: &Playthrough, shell: &ShellContext) {
        let has_carried = self.replayed_inputs == 0 && played.opening_score() > 0;
        if let Some(slot) = &mut self.slot {
            shell.store.save(slot, played, self.terms, None);
        } else if self.has_moved(played) || has_carried || self.is_first_try(played) {
            self.replace(None, played, shell);
        }
    }

    /// The player leaves a game that can go on. It is saved even if it was at the pause, since
    /// that may have failed, or another copy of the program may have taken the file.
    pub fn leave(&mut self, played: &Playthrough, shell: &mut ShellContext) {
        self.save(played, shell);
        self.count(played, shell);
    }

    /// The player restarts as `again`. The save stays, unless that is the very same start.
    pub fn give_up(&mut self, played: &Playthrough, again: &Setup, shell: &mut ShellContext) {
        self.leave(played, shell);
        let is_same = self.terms.rounds.is_none() && again.options == played.setup().options;
        let Some(save) = self.slot.take().and_then(|slot| slot.path) else { return };
        if is_same && !self.has_moved(played) {
            shell.store.delete(save);
        } else if self.is_short_run(played, again) {
            shell.store.keep_short_run(played.setup(), save);
        }
    }

    /// Whether its save holds nothing but a few moments of play.
    fn is_short_run(&self, played: &Playthrough, again: &Setup) -> bool {
        let mode = played.setup().mode;
        // A puzzle that was typed or pasted in may be in no other file.
        let is_own = !mode.listed || mode != again.mode || played.merit().clock_start > 0;
        let has_tally = self.terms.rounds.is_some_and(|rounds| rounds.rounds() > 0);
        let holds_more = self.is_reopened || is_own || has_tally || played.opening_score() > 0;
        played.now() < SHORT_RUN && !holds_more
    }

    /// The game has ended, and goes to the history. The next level or round, if there is one, is saved.
    pub fn end(
        &mut self,
        played: &Playthrough,
        next_game: Option<Playthrough>,
        shell: &mut ShellContext,
    ) {
        self.count(played, shell);
        let (store, clock) = (&shell.store, &shell.clock);
        let terms = Terms { rival: None, ..self.terms };
        let next_game = next_game.map(|next| store.first_save(&next, terms, None, clock.date()));
        self.next_save = next_game.and_then(|slot| slot.path);
        let save = self.slot.take().and_then(|slot| slot.path);
        store.archive(played, self.terms, save, clock.date());
    }

    /// Lets the game so far count for the bests and for `--record`.
    fn count(&self, played: &Playthrough, shell: &mut ShellContext) {
        if !self.terms.unranked {
            shell.store.offer(played, self.terms);
        }
        shell.record(played, self.has_moved(played));
    }
}
