//! The search for killers and setters' puzzles: backtracking, with each constraint narrowing the
//! sets of digits that its cells can have.
//!
//! It guesses where there are few digits and where recent dead ends were met (dom/wdeg).

mod group;
mod implied;
mod peers;
mod pruner;
mod sum;

use self::peers::Peers;
use self::pruner::Pruner;
use super::{ShouldStop, Solutions, Stopped};
use crate::games::sudoku::model::Board;
use crate::games::sudoku::model::bits::{bit, digits, is_single};

/// What the first dead end adds to the activity of its cells, and what each pruner starts them with.
const FIRST_BUMP: u64 = 1 << 10;

pub(super) fn search(
    puzzle: &Board,
    solutions: &mut Solutions,
    stop: ShouldStop,
) -> Result<(), Stopped> {
    let (geometry, any) = (puzzle.geometry(), puzzle.shape().digits_where(|_| true));
    let peers = Peers::new(geometry);
    let pruners = pruner::all(geometry, &peers);
    let mut search = Search::new(&pruners, &peers, geometry.cells());
    let givens = puzzle.cells().iter().map(|&digit| if digit == 0 { any } else { bit(digit) });
    // Each position that is still to be tried, after the one that its pruners last saw.
    let mut waiting = vec![(vec![0; geometry.cells()], Vec::from_iter(givens))];
    while let Some((mut seen, mut sets)) = waiting.pop().filter(|_| !solutions.is_enough()) {
        if stop() {
            return Err(Stopped);
        }
        if !search.propagate(&mut sets, &mut seen) {
            continue;
        }
        let Some(cell) = search.best_cell(&sets) else {
            let cells = || sets.iter().copied().flat_map(digits).collect();
            solutions.add(|| Board::trusted(geometry.clone(), cells()));
            continue;
        };
        let (mut others, lowest) = (sets.clone(), 1 << sets[cell].trailing_zeros());
        (sets[cell], others[cell]) = (lowest, others[cell] & !lowest);
        search.guessed = cell;
        waiting.extend([(seen.clone(), others), (seen, sets)]);
    }
    Ok(())
}

struct Search<'a> {
    /// The cheapest first, each with its cells.
    pruners: &'a [(Pruner, Vec<usize>)],
    peers: &'a Peers,
    /// Sets of pruners: for each cell those that read it, and those that are due to run.
    readers: Vec<Vec<u32>>,
    due: Vec<u32>,
    /// By cell: its part in recent dead ends. `bump` grows, so old ones count less.
    activity: Vec<u64>,
    bump: u64,
    guessed: usize,
}

impl<'a> Search<'a> {
    fn new(pruners: &'a [(Pruner, Vec<usize>)], peers: &'a Peers, cells: usize) -> Self {
        let due = vec![0; pruners.len().div_ceil(32)];
        let (mut readers, mut activity) = (vec![due.clone(); cells], vec![0; cells]);
        for (at, (_, cells)) in pruners.iter().enumerate() {
            for &cell in cells {
                readers[cell][at / 32] |= 1 << (at % 32);
                activity[cell] += FIRST_BUMP / cells.len() as u64;
            }
        }
        Self { pruners, peers, readers, due, activity, bump: FIRST_BUMP, guessed: 0 }
    }

    /// Narrows the sets until no pruner can, and says whether there may still be a solution.
    fn propagate(&mut self, sets: &mut [u32], seen: &mut [u32]) -> bool {
        self.due.fill(0);
        loop {
            while sets != seen {
                for cell in 0..sets.len() {
                    let set = sets[cell];
                    if set == std::mem::replace(&mut seen[cell], set) {
                        continue;
                    }
                    if set == 0 {
                        self.blame(&[cell]);
                        return false;
                    }
                    self.due.iter_mut().zip(&self.readers[cell]).for_each(|(due, its)| *due |= its);
                    if is_single(set) {
                        self.peers.of(cell).iter().for_each(|&peer| sets[peer] &= !set);
                    }
                }
            }
            let Some(word) = self.due.iter().position(|due| *due != 0) else { return true };
            let (pruner, cells) =
                &self.pruners[32 * word + self.due[word].trailing_zeros() as usize];
            self.due[word] &= self.due[word] - 1;
            if !pruner.narrow(sets, self.peers) {
                self.blame(cells);
                return false;
            }
        }
    }

    /// Shares a dead end out among the cells where it showed, and counts it against the last guess.
    fn blame(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.activity[cell] += self.bump / cells.len() as u64);
        self.activity[self.guessed] += self.bump;
        self.bump += self.bump / 64;
        if self.bump > 1 << 40 {
            self.bump >>= 20;
            self.activity
                .iter_mut()
                .for_each(|activity| *activity = (*activity >> 20) + FIRST_BUMP);
        }
    }

    fn best_cell(&self, sets: &[u32]) -> Option<usize> {
        let open = (0..sets.len()).filter(|&cell| !is_single(sets[cell]));
        open.max_by_key(|&cell| self.activity[cell] / u64::from(sets[cell].count_ones().pow(2)))
    }
}
