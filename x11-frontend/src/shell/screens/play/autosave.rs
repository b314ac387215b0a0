//! What is stored of a game, and when.

use std::path::PathBuf;

use squares_core::{Playthrough, Setup};

use crate::shell::context::ShellContext;
use crate::store::{Slot, Summary, Terms};
use crate::view::Seating;

pub struct Autosave {
    pub terms: Terms,
    /// The best before this game.
    pub best: Option<Summary>,
    /// None while there is nothing worth keeping, and after the end.
    slot: Option<Slot>,
    /// How many inputs came with the game from a replay, and so are no moves of this player's.
    replayed_inputs: usize,
    /// After the end, the save of the level or round that follows.
    pub next_save: Option<PathBuf>,
}

impl Autosave {
    pub fn new(
        played: &Playthrough,
        terms: Terms,
        replayed_inputs: usize,
        shell: &ShellContext,
    ) -> Self {
        let best = shell.store.best(played.setup()).cloned();
        Self { terms, best, slot: None, replayed_inputs, next_save: None }
    }

    /// Makes the first save at once, in place of one that the game goes on from.
    pub fn replace(&mut self, old: Option<PathBuf>, played: &Playthrough, shell: &ShellContext) {
        self.slot = Some(shell.store.first_save(played, self.terms, old, shell.clock.date()));
    }

    pub fn has_moved(&self, played: &Playthrough) -> bool {
        let seating = Seating::new(played.setup(), self.terms.seat);
        seating.moves(played, self.replayed_inputs).next().is_some()
    }

    /// Saves the game. Before the first move there is nothing to save, except a score that came
    /// from the level before.
    pub fn save(&mut self, played: &Playthrough, shell: &ShellContext) {
        if let Some(slot) = &mut self.slot {
            shell.store.save(slot, played, self.terms);
        } else if self.has_moved(played) || self.replayed_inputs == 0 && played.opening_score() > 0
        {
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
        let has_moved = self.has_moved(played);
        let save = self.slot.take_if(|_| is_same && !has_moved).and_then(|slot| slot.path);
        save.into_iter().for_each(|save| shell.store.delete(save));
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
        let next_game =
            next_game.map(|next| store.first_save(&next, self.terms, None, clock.date()));
        self.next_save = next_game.and_then(|slot| slot.path);
        let save = self.slot.take().and_then(|slot| slot.path);
        store.archive(played, self.terms, save, clock.date());
    }

    /// Lets the game so far count for the bests and for `--record`.
    fn count(&self, played: &Playthrough, shell: &mut ShellContext) {
        if !self.terms.unranked {
            shell.store.offer(played, self.terms.seat);
        }
        shell.record(played, self.has_moved(played));
    }
}
