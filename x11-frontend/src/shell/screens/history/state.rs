//! What the history lists, and what is selected in it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use squares_core::Mode;

use super::rows::{Row, rows};
use crate::shell::context::ShellContext;
use crate::store::{PastGame, Summary};
use crate::view::GameEntry;

pub(super) const ROWS: usize = 10;
pub(super) const MOST_BARS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    Top,
    Recent,
}

/// A `usize` that stands for a game is its place in `games`.
pub struct History {
    pub(super) entry: &'static GameEntry,
    pub(super) mode: &'static Mode,
    /// The newest first.
    pub(super) games: Vec<PastGame>,
    pub(super) recent: Vec<Row>,
    /// The setups that have been played. Only games of one are ranked with each other.
    pub(super) variants: Vec<String>,
    pub(super) variant: usize,
    pub(super) top: Vec<usize>,
    /// The oldest first. Each is the best of `games_to_a_bar` games in a row.
    pub(super) bars: Vec<usize>,
    pub(super) games_to_a_bar: usize,
    pub(super) list: List,
    pub(super) row: usize,
}

impl History {
    /// The history of the selected mode, at the selected setup or else the last one played.
    pub fn new(shell: &ShellContext) -> Self {
        let (entry, setup) = (shell.selection.entry(), shell.selected());
        let games = shell.store.history(&setup);
        let mut variants =
            Vec::from_iter(BTreeSet::from_iter(games.iter().map(|game| &game.variant)));
        // So that level 10 comes after level 9.
        variants.sort_by_key(|variant| {
            Vec::from_iter(variant.split(", ").map(|part| (part.len(), part.to_owned())))
        });
        let place = |wanted: &String| variants.iter().position(|variant| *variant == wanted);
        let mut next = Summary::at_start(&setup);
        next.terms.chosen_seed = shell.store.has_chosen_seed && setup.mode.has_chance;
        let selected = place(&next.variant(entry));
        let variant = selected.or_else(|| place(&games.first()?.variant)).unwrap_or(0);
        let variants = variants.into_iter().cloned().collect();
        let (mode, top, bars) = (setup.mode, Vec::new(), Vec::new());
        let mut history = Self {
            entry,
            mode,
            recent: rows(&games, mode),
            games,
            variants,
            variant,
            top,
            bars,
            games_to_a_bar: 1,
            list: List::Recent,
            row: 0,
        };
        history.rank(variant);
        history
    }

    /// Makes the top ten and the chart of one variant.
    pub(super) fn rank(&mut self, variant: usize) {
        let in_level = self.mode.levels > 0;
        let counts = |game: &PastGame| {
            let is_own_level = in_level && !game.variant.starts_with("level");
            !game.unranked && !is_own_level && Some(&game.variant) == self.variants.get(variant)
        };
        let oldest_first = self.games.iter().enumerate().rev().filter(|(_, game)| counts(game));
        let mut ranked: Vec<_> = oldest_first
            .filter_map(|(index, game)| Some((game.mark.rank(self.mode)?, index)))
            .collect();
        self.games_to_a_bar = ranked.len().div_ceil(MOST_BARS).max(1);
        self.bars = ranked
            .chunks(self.games_to_a_bar)
            .filter_map(|run| Some(run.iter().max()?.1))
            .collect();
        // Of equals, the one that was first to get there.
        ranked.sort_unstable_by_key(|game| Reverse(*game));
        self.top = ranked.iter().take(ROWS).map(|(_, index)| *index).collect();
        self.variant = variant;
        self.select(self.list, self.row);
    }

    pub(super) fn len(&self, list: List) -> usize {
        if list == List::Top { self.top.len() } else { self.recent.len() }
    }

    pub(super) fn select(&mut self, list: List, row: usize) {
        self.list = if self.top.is_empty() { List::Recent } else { list };
        self.row = row.min(self.len(self.list).saturating_sub(1));
    }

    pub(super) fn selected(&self) -> Option<usize> {
        match self.list {
            List::Top => self.top.get(self.row).copied(),
            List::Recent => self.recent.get(self.row).map(|row| row.games[0]),
        }
    }

    /// Whether the selected row is a match of several rounds.
    pub(super) fn is_on_a_match(&self) -> bool {
        self.list == List::Recent
            && self.recent.get(self.row).is_some_and(|row| row.games.len() > 1)
    }

    /// Gives each round of the match in a recent row a row of its own.
    pub(super) fn unfold(&mut self, row: usize) {
        let Some(games) = self.recent.get(row).map(|row| row.games.clone()) else { return };
        self.recent.remove(row);
        games.into_iter().rev().for_each(|game| self.recent.insert(row, Row::of(game)));
        self.select(List::Recent, row);
    }

    pub(super) fn first_recent(&self) -> usize {
        if self.list == List::Recent { self.row / ROWS * ROWS } else { 0 }
    }
}
