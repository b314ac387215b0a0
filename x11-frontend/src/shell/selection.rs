//! What Enter on the splash would start.

use std::collections::BTreeMap;

use squares_core::{Date, Mode, Setup};

use super::ui::page::step;
use super::ui::rounds;
use crate::store::Store;
use crate::view::{GameEntry, Games};

pub struct Selection {
    games: Games,
    /// What the flags asked for. Coming back to its mode brings back its file or level too.
    preset: Setup,
    file_name: Option<String>,
    chosen: Setup,
    /// What was picked by hand in this run, by game.
    picked: BTreeMap<&'static str, Setup>,
    pub speed: u32,
    /// How many rounds it takes to win the next match.
    pub first_to: u32,
    /// The day whose game a daily mode offers.
    pub today: Date,
}

impl Selection {
    pub fn new(games: Games, preset: Setup, file_name: Option<String>, today: Date) -> Self {
        let (speed, first_to) = (preset.speed, rounds::new_match().wins_needed());
        Self {
            games,
            chosen: preset.clone(),
            preset,
            file_name,
            picked: BTreeMap::new(),
            speed,
            first_to,
            today,
        }
    }

    pub fn entry(&self) -> &'static GameEntry {
        self.games.of(self.chosen.kind)
    }

    pub fn game_index(&self) -> usize {
        self.games.iter().position(|entry| entry.kind == self.chosen.kind).unwrap_or(0)
    }

    /// The index of the game so many places on, round the ring.
    pub fn game_beside(&self, steps: i32) -> usize {
        step(self.game_index(), steps, self.games.0.len())
    }

    /// The modes on offer: the listed ones, and the one that a file brought.
    pub fn modes(&self) -> Vec<&'static Mode> {
        self.chosen.kind.modes.iter().filter(|mode| mode.listed || self.is_preset(mode)).collect()
    }

    pub fn mode_index(&self) -> usize {
        self.modes().iter().position(|mode| *mode == self.chosen.mode).unwrap_or(0)
    }

    fn is_preset(&self, mode: &Mode) -> bool {
        self.preset.kind == self.chosen.kind && self.preset.mode == mode
    }

    /// The name of the file that this mode would play.
    pub fn file_name(&self, mode: &'static Mode) -> Option<&str> {
        self.file_name
            .as_deref()
            .filter(|_| self.is_preset(mode) && self.in_mode(mode).level.is_none())
    }

    /// Whether a game is played on the file that was named.
    pub fn has_file_of(&self, setup: &Setup) -> bool {
        setup.level.is_none() && setup.text == self.preset.text
    }

    /// Takes that file's new text.
    pub fn replace_file(&mut self, text: &Option<String>) {
        let old = std::mem::replace(&mut self.preset.text, text.clone());
        let all = self.picked.values_mut().chain([&mut self.chosen]);
        all.filter(|setup| setup.text == old).for_each(|setup| setup.text.clone_from(text));
    }

    /// Selects a game as it was last picked in this run, or as the flags asked, or as last played.
    pub fn pick_game(&mut self, index: usize, store: &Store) {
        let (kind, plain) = (self.games.0[index].kind, Setup::new(self.games.0[index].kind));
        let is_asked_for = |preset: &&Setup| {
            preset.kind == kind && **preset != Setup { speed: preset.speed, ..plain.clone() }
        };
        let known = self.picked.get(kind.name).or(Some(&self.preset).filter(is_asked_for));
        self.chosen = known.cloned().or_else(|| store.last_choice(kind)).unwrap_or(plain);
    }

    pub fn pick_mode(&mut self, index: usize) {
        self.pick(self.modes().get(index).map_or(self.chosen.clone(), |mode| self.in_mode(mode)));
    }

    pub fn pick(&mut self, setup: Setup) {
        self.picked.insert(setup.kind.name, setup.clone());
        self.chosen = setup;
    }

    pub fn pick_choice(&mut self, choice: usize, value: usize) {
        // A click goes by the last frame, which may show another mode.
        let Some(choice) = self.chosen.mode.choices.get(choice) else { return };
        self.chosen
            .options
            .insert(choice.option, choice.values[value % choice.values.len()].into());
        self.picked.insert(self.chosen.kind.name, self.chosen.clone());
    }

    pub fn pick_level(&mut self, level: u32) {
        (self.chosen.text, self.chosen.level) = (None, Some(level));
    }

    /// Keeps the level on offer in step with the one that the player has come to.
    pub fn follow(&mut self, played: &Setup) {
        let same_mode = played.kind == self.chosen.kind && played.mode == self.chosen.mode;
        if same_mode && self.chosen.text.is_none() {
            self.chosen.level = played.level;
        }
    }

    /// The selected game in another mode, with the same choices where that mode has them too.
    fn in_mode(&self, mode: &'static Mode) -> Setup {
        if mode == self.chosen.mode {
            return self.chosen.clone();
        }
        let plain = Setup::of(self.chosen.kind, mode);
        let setup = if self.is_preset(mode) { self.preset.clone() } else { plain };
        let shared = self.chosen.choices().filter(|(chosen, value)| {
            let mut offered = mode.choices.iter();
            offered.any(|choice| choice.option == chosen.option && choice.values.contains(value))
        });
        shared.fold(setup, |setup, (choice, value)| setup.with(choice.option, value))
    }

    /// What a mode would start, but for the seed. Unless a level is chosen, it is the first not yet won.
    pub fn setup_in(&self, mode: &'static Mode, store: &Store) -> Setup {
        let setup = Setup { speed: self.speed, ..self.in_mode(mode) };
        let mut setup = if setup.date().is_some() { setup } else { setup.on(self.today) };
        if mode.levels > 0 && setup.level.is_none() && setup.text.is_none() {
            setup.level = (1..=mode.levels)
                .find(|level| store.progress(&setup, *level).is_none())
                .or(Some(1));
        }
        setup
    }

    pub fn mode(&self) -> &'static Mode {
        self.chosen.mode
    }
}
