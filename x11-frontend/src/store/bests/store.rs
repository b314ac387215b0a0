//! How the store keeps bests, and the progress and streaks that follow from them.

use std::path::PathBuf;

use squares_core::{Date, Playthrough, Seat, Setup};

use super::file;
use crate::store::disk::record_file;
use crate::store::disk::writer::Report;
use crate::store::history::past_game;
use crate::store::{PastGame, Stamp, Store, Summary, Terms};

impl Store {
    /// The name of the best that is shown for a setup. Under `--seed` that is the best on a chosen
    /// seed, once there is one.
    fn shown_best(&self, setup: &Setup) -> Option<String> {
        let chosen = file::name(setup, self.has_chosen_seed, self.games);
        chosen
            .filter(|name| self.bests.contains_key(name))
            .or_else(|| file::name(setup, false, self.games))
    }

    /// The best game that was played with a setup like this.
    pub fn best(&self, setup: &Setup) -> Option<&Summary> {
        self.bests.get(&self.shown_best(setup)?)
    }

    /// The best that a game on these terms is ranked against.
    pub fn best_to_beat(&self, setup: &Setup, terms: Terms) -> Option<&Summary> {
        self.bests.get(&file::name(setup, terms.chosen_seed, self.games)?)
    }

    pub fn load_best(&mut self, setup: &Setup) -> Option<(Playthrough, Seat)> {
        let name = self.shown_best(setup)?;
        let path = self.best_path(&name)?;
        self.load(&path).or_else(|| self.bests.remove(&name).and(None))
    }

    /// The same game, which is kept so that a run of restarts never waits for the disk.
    pub fn best_game(&mut self, setup: &Setup) -> Option<&Playthrough> {
        let wanted = self.best(setup)?.clone();
        let kept = self.kept_best.as_ref();
        if !kept.is_some_and(|(best, played)| *best == wanted && played.setup().kind == setup.kind)
        {
            self.kept_best = self.load_best(setup).map(|(played, _)| (wanted, played));
        }
        self.kept_best.as_ref().map(|(_, played)| played)
    }

    /// A level's best win at each speed.
    pub fn wins(&self, setup: &Setup, level: u32) -> impl Iterator<Item = &Summary> {
        let bests = self.bests_in_mode(setup).map(|(_, best)| best);
        bests.filter(move |best| best.won && best.level == level)
    }

    /// The most stars won in a level at any speed, if it has been won at all.
    pub fn progress(&self, setup: &Setup, level: u32) -> Option<u8> {
        self.wins(setup, level).map(|best| best.stars).max()
    }

    pub fn bests_in_mode(&self, setup: &Setup) -> impl Iterator<Item = (&String, &Summary)> {
        let (game, mode) = (setup.kind.name, setup.mode.name);
        let bests = self.bests.iter();
        bests.filter(move |(name, best)| best.mode == mode && name.split('-').next() == Some(game))
    }

    /// The bests whose names start like this.
    fn bests_named(&self, prefix: String) -> impl Iterator<Item = &Summary> {
        let from = self.bests.range(prefix.clone()..);
        from.take_while(move |(name, _)| name.starts_with(&prefix)).map(|(_, best)| best)
    }

    /// What counts for a day in a daily mode, at whichever speed it was played.
    pub fn result_on(&self, setup: &Setup, date: Date) -> Option<&Summary> {
        let results = self.bests_named(format!("{}-{date}", Self::mode_name(setup)));
        results.max_by_key(|result| (result.won, result.stars))
    }

    /// Whether a day's game was won on that day.
    pub fn won_on(&self, setup: &Setup, date: Date) -> bool {
        self.result_on(setup, date).is_some_and(|result| result.won && !result.terms.late)
    }

    /// On how many days in a row a daily game was won, up to this one's day or the day before.
    pub fn streak(&self, setup: &Setup) -> usize {
        let Some(Date(today)) = setup.date() else { return 0 };
        let won = |day: &u32| self.won_on(setup, Date(*day));
        usize::from(won(&today)) + (0..today).rev().take_while(won).count()
    }

    /// Keeps a game if it is the best of its kind.
    pub fn offer(&mut self, played: &Playthrough, terms: Terms) {
        let (setup, summary) =
            (played.setup(), Summary::of(played, Terms { rounds: None, ..terms }));
        let (entry, mode) = (self.games.of(setup.kind), setup.mode);
        let name = file::name(setup, terms.chosen_seed, self.games)
            .filter(|name| summary.beats(self.bests.get(name), mode));
        let Some(name) = name else { return };
        self.bests.insert(name.clone(), summary.clone());
        let Some((path, folder)) = self.best_path(&name).zip(self.history_folder(setup)) else {
            return;
        };
        let record = played.record();
        self.writer.send_until_done(path, Report::Failed, move |path| {
            // A best that is older than the history is in no other file.
            file::replace(path, (&record, &summary), mode, |beaten, summary| {
                let game = PastGame::new(&folder, Stamp::of_file(path), summary, entry);
                if past_game::list(&folder, None).iter().any(|known| known.is(&game)) {
                    return Ok(());
                }
                record_file::write(&game.path, &beaten.record(), summary)
            })
        });
    }

    pub fn best_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("bests").join(format!("{name}.rec")))
    }
}
