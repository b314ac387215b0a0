//! Cutting a failing list of drops down to a short one that still fails.

use std::collections::HashMap;

use crate::failure::Failure;
use crate::grading::tasks::squares::frame::right_frames;
use crate::grading::tasks::squares::inputs::drops;

/// How many lists are tried at most, and how many drops in all of them together.
const MAX_TRIALS: usize = 400;
const MAX_DROPS_TRIED: usize = 50_000;
/// Every stretch up to this length is tried. Five squares make a layer.
const SHORT_STRETCH: usize = 6;

/// What came of trying a list.
pub enum Trial {
    /// It fails in the same way; at this drop, if that is known.
    Fails(Option<usize>),
    Passes,
    /// There is no time for more.
    Stop,
}

/// Tries ever shorter valid lists, starting from `drops`, which fail at drop `hint` if that is
/// known. The last one that `attempt` finds to fail is the shortest.
pub fn shrink(
    drops: &[u8],
    hint: Option<usize>,
    attempt: impl FnMut(&[u8]) -> Result<Trial, Failure>,
) -> Result<(), Failure> {
    let (best, trials, budget) = (drops.to_vec(), MAX_TRIALS, MAX_DROPS_TRIED);
    let mut search = Search { best, trials, budget, attempt };
    let ends_at_fault = search.try_prefix(hint)?;
    // A fault that comes of a game's length alone cannot be shown in a shorter one.
    if search.best.len() > drops::EASY_TO_TYPE {
        search.try_list(drops::level(search.best.len()))?;
    }
    if !ends_at_fault {
        search.bisect()?;
    }
    if drops::is_long_and_level(&search.best) {
        return Ok(());
    }
    search.cut_loops()?;
    let mut before = usize::MAX;
    while search.best.len() < before {
        before = search.best.len();
        let halves = std::iter::successors(Some(before / 2), |length| Some(length / 2));
        for length in halves.take_while(|length| *length > SHORT_STRETCH) {
            search.cut_stretches(length, length)?;
        }
        for length in (1..=SHORT_STRETCH).rev() {
            search.cut_stretches(length, 1)?;
        }
        if search.best.len() == before {
            search.cut_layer()?;
        }
    }
    Ok(())
}

struct Search<F> {
    best: Vec<u8>,
    /// How many more lists, and drops, may be tried.
    trials: usize,
    budget: usize,
    attempt: F,
}

impl<F: FnMut(&[u8]) -> Result<Trial, Failure>> Search<F> {
    fn is_over_budget(&self) -> bool {
        self.trials == 0 || self.budget == 0
    }

    /// Keeps `drops` if they fail.
    fn try_list(&mut self, drops: Vec<u8>) -> Result<bool, Failure> {
        if self.is_over_budget() || drops.is_empty() || drops::play(&drops).is_none() {
            return Ok(false);
        }
        (self.trials, self.budget) = (self.trials - 1, self.budget.saturating_sub(drops.len()));
        match (self.attempt)(&drops)? {
            Trial::Fails(hint) => {
                self.best = drops;
                self.try_prefix(hint)?;
                return Ok(true);
            }
            Trial::Passes => {}
            Trial::Stop => self.trials = 0,
        }
        Ok(false)
    }

    /// Tries the first `length` drops, and says whether the best list is now no longer than that.
    fn try_prefix(&mut self, length: Option<usize>) -> Result<bool, Failure> {
        match length {
            Some(length) if length < self.best.len() => self.try_list(self.best[..length].to_vec()),
            _ => Ok(length.is_some()),
        }
    }

    /// Finds the shortest prefix that fails, for a program whose output does not tell.
    fn bisect(&mut self) -> Result<(), Failure> {
        let mut passing = 0;
        while passing + 1 < self.best.len() {
            let middle = (passing + self.best.len()) / 2;
            if !self.try_prefix(Some(middle))? {
                passing = middle;
            }
        }
        Ok(())
    }

    /// Leaves out each stretch that ends with the well that it began with.
    fn cut_loops(&mut self) -> Result<(), Failure> {
        let Some((last, start)) = self.best.split_last() else { return Ok(()) };
        let wells = right_frames(start).map(|frame| frame.well);
        let wells: Vec<_> = std::iter::once(Default::default()).chain(wells).collect();
        let last_seen: HashMap<_, _> = wells.iter().zip(0..).collect();
        let (mut direct, mut at) = (Vec::new(), last_seen[&wells[0]]);
        while at < start.len() {
            direct.push(start[at]);
            at = last_seen[&wells[at + 1]];
        }
        direct.push(*last);
        if direct.len() < self.best.len() {
            self.try_list(direct)?;
        }
        Ok(())
    }

    /// Tries without `length` drops in a row, at every `step`-th place.
    fn cut_stretches(&mut self, length: usize, step: usize) -> Result<(), Failure> {
        let mut at = 0;
        while at + length <= self.best.len() && !self.is_over_budget() {
            if !self.try_list([&self.best[..at], &self.best[at + length..]].concat())? {
                at += step;
            }
        }
        Ok(())
    }

    /// Tries without one square at each even column, which lowers the whole well alike.
    fn cut_layer(&mut self) -> Result<(), Failure> {
        for from in 0..self.best.len() {
            let mut layer = drops::LAYER.to_vec();
            let mut rest = self.best[..from].to_vec();
            for column in &self.best[from..] {
                match layer.iter().position(|wanted| wanted == column) {
                    Some(index) => _ = layer.swap_remove(index),
                    None => rest.push(*column),
                }
            }
            if !layer.is_empty() || self.is_over_budget() || self.try_list(rest)? {
                break;
            }
        }
        Ok(())
    }
}
