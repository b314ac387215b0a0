//! A puzzle of one level, made from a solved grid by taking out givens or merging cages.

use std::cell::Cell;

use super::cages::Cages;
use super::solved::{MAX_FREE_JIGSAW, Supply};
use crate::Rng;
use crate::games::sudoku::logic::{Level, can_fill, needs_exactly};
use crate::games::sudoku::model::{Board, Shape};
use crate::games::sudoku::solve::{ShouldStop, Stopped};

/// Up to this side a killer has no givens. A larger one is too much work without them.
const MAX_BARE_KILLER: usize = 9;
/// How many pairs of givens an expert puzzle may lose beyond what a hard one could. Each
/// further one makes the chains more, and the wait longer.
const EXPERT_REMOVALS: usize = 2;

/// A symmetric puzzle of exactly this level, which the techniques solve and so has one solution.
/// `None` if the shape [has no such puzzles](Shape::offers).
pub fn generate(
    shape: Shape,
    level: Level,
    rng: &mut Rng,
    should_stop: ShouldStop,
) -> Result<Option<Board>, Stopped> {
    if shape.offers(level).is_err() {
        return Ok(None);
    }
    let supply = &mut Supply::new(shape);
    loop {
        let puzzle = if shape.is_killer() && shape.side() <= MAX_BARE_KILLER {
            bare_killer(&supply.take(rng, should_stop)?, level, rng, should_stop)?
        } else {
            thinned(supply, level, rng, should_stop)?
        };
        if needs_exactly(&puzzle, level) {
            return Ok(Some(puzzle));
        }
    }
}

impl Shape {
    /// Whether puzzles of this shape and level can be made, or why not.
    pub fn offers(self, level: Level) -> Result<(), String> {
        let side = self.side();
        if side < 4 {
            Err(format!("a new puzzle is at least 4x4, not {self}"))
        } else if side < 6 && level != Level::Easy {
            Err(format!("there are no {level} {self} puzzles: singles solve them all"))
        } else if side > MAX_FREE_JIGSAW && Self::with_side(side).is_none() {
            Err(format!("{self} puzzles cannot be made: a jigsaw so large starts from boxes"))
        } else {
            Ok(())
        }
    }
}

/// A puzzle that is no harder than `level`, made by taking givens out of a solution.
pub(super) fn thinned(
    supply: &mut Supply,
    level: Level,
    rng: &mut Rng,
    should_stop: ShouldStop,
) -> Result<Board, Stopped> {
    let (shape, mut draft) = (supply.shape, Draft::new(supply, rng, should_stop)?);
    match level {
        Level::Easy => draft.thin(easy_removals(shape), |grid, pair| can_fill(grid, pair, level)),
        _ if shape.is_killer() => draft.thin_until_needed(level),
        // At 9x9 the search is so quick that it pays to make any puzzle and then see what it is.
        _ if shape == Shape::NINE => draft.thin(usize::MAX, |grid, _| {
            grid.solutions(2, &|| false).is_ok_and(|all| all.count == 1)
        }),
        _ => draft.thin_by_stages(level),
    }?;
    Ok(draft.puzzle)
}

/// A killer with no givens, whose small cages merge for as long as it is no harder than `level`.
fn bare_killer(
    solution: &Board,
    level: Level,
    rng: &mut Rng,
    should_stop: ShouldStop,
) -> Result<Board, Stopped> {
    let cells = Vec::from_iter(0..solution.cells().len());
    // An expert's techniques are slow, so they wait until the rest can spare no more.
    let first_stage = level.min(Level::Hard);
    let is_good = |cages: &Cages, level| match should_stop() {
        true => Err(Stopped),
        false => Ok(can_fill(&Board::empty(cages.geometry()), &cells, level)),
    };
    let mut cages = Cages::small(solution, rng);
    if is_good(&cages, first_stage)? {
        cages.grow(usize::MAX, rng, |cages| is_good(cages, first_stage))?;
        if level == Level::Expert {
            cages.grow(1, rng, |cages| is_good(cages, level))?;
        }
    }
    Ok(Board::empty(cages.geometry()))
}

/// A puzzle that is losing givens.
struct Draft<'a> {
    puzzle: Board,
    /// Its givens, in a random order, each with the one opposite.
    pairs: Vec<[usize; 2]>,
    should_stop: ShouldStop<'a>,
}

impl<'a> Draft<'a> {
    fn new(
        supply: &mut Supply,
        rng: &mut Rng,
        should_stop: ShouldStop<'a>,
    ) -> Result<Self, Stopped> {
        let last = supply.shape.cells() - 1;
        let mut pairs: Vec<_> = (0..=last / 2).map(|cell| [cell, last - cell]).collect();
        rng.shuffle(&mut pairs);
        let mut puzzle = supply.take(rng, should_stop)?;
        if supply.shape.is_killer() {
            // The smallest cages would leave an easy puzzle even with no givens.
            let mut cages = Cages::small(&puzzle, rng);
            cages.grow(puzzle.cells().len() / 8, rng, |_| Ok(true))?;
            puzzle = Board::trusted(cages.geometry(), puzzle.cells().to_vec());
        }
        Ok(Self { puzzle, pairs, should_stop })
    }

    /// Takes out each pair, up to `most` of them, if the puzzle without it is still good.
    fn thin(
        &mut self,
        mut most: usize,
        is_good: impl Fn(&Board, &[usize]) -> bool,
    ) -> Result<(), Stopped> {
        for pair in std::mem::take(&mut self.pairs) {
            if (self.should_stop)() {
                return Err(Stopped);
            }
            let mut thinner = self.puzzle.clone();
            pair.iter().for_each(|&cell| thinner.set(cell, 0));
            if most > 0 && is_good(&thinner, &pair) {
                (self.puzzle, most) = (thinner, most - 1);
            } else {
                self.pairs.push(pair);
            }
        }
        Ok(())
    }

    /// Once the easier techniques can spare no more givens, any that a harder one can spare makes
    /// the puzzle need it. The puzzle was solvable with a pair, so it is enough to get that back.
    fn thin_by_stages(&mut self, level: Level) -> Result<(), Stopped> {
        for stage in Level::ALL.into_iter().filter(|stage| *stage <= level) {
            let most = if stage == Level::Expert { EXPERT_REMOVALS } else { usize::MAX };
            self.thin(most, |grid, pair| can_fill(grid, pair, stage))?;
        }
        Ok(())
    }

    /// Stops at the first pair that only `level` can spare. With few givens left, each check of a
    /// large killer would solve nearly all of it.
    fn thin_until_needed(&mut self, level: Level) -> Result<(), Stopped> {
        let easier = Level::ALL.into_iter().rfind(|easier| *easier < level).unwrap_or(level);
        let is_needed = Cell::new(false);
        self.thin(usize::MAX, |grid, pair| {
            let takes_level = || {
                is_needed.set(can_fill(grid, pair, level));
                is_needed.get()
            };
            !is_needed.get() && (can_fill(grid, pair, easier) || takes_level())
        })
    }
}

/// An easy puzzle keeps enough givens that there are always several singles to see.
fn easy_removals(shape: Shape) -> usize {
    match shape.side() {
        _ if shape.is_killer() => shape.cells() * 3 / 8,
        ..=9 => (shape.cells() * 9).div_ceil(32),
        10..=16 => shape.cells() * 15 / 64,
        _ => shape.cells() * 26 / 125,
    }
}
