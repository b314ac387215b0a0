//! A puzzle solved with every technique: the steps, and how hard they make it.

use super::effort::effort;
use super::find::find;
use super::technique::GUESS_RATING;
use super::{Ladder, Rating, Step, Technique, path, rate};
use crate::games::sudoku::model::bits::is_single;
use crate::games::sudoku::model::{Board, Candidate, Candidates};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// The techniques that rate lower if they give a hidden single at once, and those ratings.
const DIRECT: [(Technique, u8); 4] = [
    (Technique::Pointing, 17),
    (Technique::Claiming, 19),
    (Technique::HiddenPair, 20),
    (Technique::HiddenTriple, 25),
];

/// The way through a puzzle that has one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    /// The easiest step each time, without those that lead to no digit.
    pub steps: Vec<Step>,
    /// The board after them, which is not full if no technique goes on.
    pub reached: Board,
}

impl Walkthrough {
    /// The first of its hardest steps.
    pub fn hardest(&self) -> Option<&Step> {
        self.steps.iter().rev().max_by_key(|step| (step.rating, step.technique))
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// What decides its level, as [`rate`](super::rate) gives it.
    pub basic: Rating,
    /// The hardest step of its [`Walkthrough`].
    pub hardest: Rating,
    /// In tenths, on Sudoku Explainer's scale.
    pub rating: u8,
    steps: Vec<Step>,
}

impl Assessment {
    /// An estimate of a person's work on the puzzle that was assessed.
    pub fn effort(&self, puzzle: &Board) -> u32 {
        effort(puzzle, &self.steps)
    }
}

/// Solves a puzzle that has one solution.
pub fn walk_through(puzzle: &Board, should_stop: ShouldStop) -> Result<Walkthrough, Stopped> {
    let start = Candidates::new(puzzle);
    let mut board = start.clone();
    let steps = path::to_end(&mut board, Ladder::whole(true), should_stop)?;
    Ok(Walkthrough {
        steps: path::needed(steps, &start, &|_| false),
        reached: board.grid().clone(),
    })
}

/// Assesses a puzzle that has one solution.
pub fn assess(puzzle: &Board, should_stop: ShouldStop) -> Result<Assessment, Stopped> {
    let way = walk_through(puzzle, should_stop)?;
    let (hardest, rating) = match way.hardest() {
        _ if !way.reached.is_full() => {
            (Rating::Guess, way.hardest().map_or(0, |s| s.rating).max(GUESS_RATING))
        }
        None => (Rating::Full, 0),
        Some(step)
            if (Technique::NakedSingle..=Technique::HiddenTriple).contains(&step.technique) =>
        {
            (
                Rating::Needs(step.technique),
                rating_with_direct(puzzle, should_stop)?.min(step.rating),
            )
        }
        Some(step) => (Rating::Needs(step.technique), step.rating),
    };
    Ok(Assessment { basic: rate(puzzle, should_stop)?, hardest, rating, steps: way.steps })
}

/// The scale puts a technique that gives a digit at once, and so needs no pencil marks, before even
/// a naked single. A learner is better served by the single, so only the rating follows it.
fn rating_with_direct(puzzle: &Board, should_stop: ShouldStop) -> Result<u8, Stopped> {
    let (mut board, mut hardest) = (Candidates::new(puzzle), 0);
    while !board.grid().is_full() {
        let steps = Ladder::whole(true).easiest(&board, should_stop)?;
        let Some(plain) = steps.first().map(|step| step.rating) else { return Ok(GUESS_RATING) };
        let mut easier =
            DIRECT.into_iter().filter(|&(_, rating)| rating < plain && hardest < plain);
        match easier.find_map(|(technique, rating)| Some((direct(&board, technique)?, rating))) {
            Some((found, rating)) => {
                board.place(found);
                hardest = hardest.max(rating);
            }
            None => {
                steps.iter().for_each(|step| step.apply(&mut board));
                hardest = hardest.max(plain);
            }
        }
    }
    Ok(hardest)
}

/// A hidden single that one use of a technique leaves: in a hidden set's own unit, or else in a
/// unit of the kind that the technique starts from.
fn direct(board: &Candidates, technique: Technique) -> Option<Candidate> {
    find(technique, board, &|| false).ok()?.into_iter().find_map(|step| {
        let mut after = board.clone();
        step.apply(&mut after);
        let is_near = |&unit: &usize| match technique {
            Technique::Pointing | Technique::Claiming => {
                board.unit(unit).noun() == step.groups[0].noun()
            }
            _ => board.unit(unit) == step.groups[0],
        };
        step.removes.iter().find_map(|gone| {
            let mut units = board.units_of(gone.cell).iter().map(|home| home.0).filter(is_near);
            let unit = units.find(|&unit| is_single(after.places(unit, gone.digit)))?;
            after.in_unit(unit, gone.digit).next()
        })
    })
}
