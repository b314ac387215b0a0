//! A killer's cages, made by merging neighbours in a solved grid.

use crate::Rng;
use crate::games::sudoku::model::{Board, Cage, Geometry};
use crate::games::sudoku::solve::Stopped;

/// Larger cages say little, and have too many combinations to think through.
const MAX_CELLS: usize = 5;

/// A division of a solved grid into cages with no digit twice.
#[derive(Clone)]
pub struct Cages<'a> {
    solution: &'a Board,
    /// By cell: some cell of its cage, the same for all of them.
    leader_of: Vec<usize>,
}

impl<'a> Cages<'a> {
    /// Random cages, of two cells where that works out, and otherwise of three or rarely more.
    pub fn small(solution: &'a Board, rng: &mut Rng) -> Self {
        let mut cages = Self { solution, leader_of: (0..solution.cells().len()).collect() };
        let borders = cages.borders(rng);
        for most in 2..=MAX_CELLS {
            for &border in &borders {
                let [a, b] = border.map(|cell| cages.cells_with(cell).count());
                if a.min(b) == 1 && a + b <= most {
                    cages = cages.merged(border).unwrap_or(cages);
                }
            }
        }
        cages
    }

    /// Merges each two neighbours, up to `most` times, if the cages are still good then.
    pub fn grow(
        &mut self,
        mut most: usize,
        rng: &mut Rng,
        is_good: impl Fn(&Self) -> Result<bool, Stopped>,
    ) -> Result<(), Stopped> {
        let mut refused = Vec::new();
        for border in self.borders(rng) {
            let Some(merged) = self.merged(border).filter(|_| most > 0) else { continue };
            let cage: Vec<_> = merged.cells_with(border[0]).collect();
            if !refused.contains(&cage) && is_good(&merged)? {
                (*self, most) = (merged, most - 1);
            } else {
                refused.push(cage);
            }
        }
        Ok(())
    }

    /// The pairs of neighbouring cells in different cages, in a random order.
    fn borders(&self, rng: &mut Rng) -> Vec<[usize; 2]> {
        let shape = self.solution.shape();
        let pairs = (0..shape.cells()).flat_map(|a| shape.neighbours(a).map(move |b| [a, b]));
        let is_border = |&[a, b]: &[usize; 2]| a < b && self.leader_of[a] != self.leader_of[b];
        let mut borders: Vec<_> = pairs.filter(is_border).collect();
        rng.shuffle(&mut borders);
        borders
    }

    /// With the cages of two cells made one, unless that is too large or has a digit twice.
    fn merged(&self, [a, b]: [usize; 2]) -> Option<Self> {
        let cells: Vec<_> = self.cells_with(a).chain(self.cells_with(b)).collect();
        let all_differ = self.solution.digits_in(&cells).count_ones() as usize == cells.len();
        (all_differ && cells.len() <= MAX_CELLS).then(|| {
            let mut merged = self.clone();
            cells.iter().for_each(|&cell| merged.leader_of[cell] = a);
            merged
        })
    }

    /// The solution's geometry with these cages.
    pub fn geometry(&self) -> Geometry {
        let cage = |leader: usize| {
            let cells: Vec<_> = self.cells_with(leader).collect();
            let sum = cells.iter().map(|&cell| u32::from(self.solution[cell])).sum();
            Cage::new(cells, sum, self.solution.shape().side()).expect("its own digits fill it")
        };
        let leaders = (0..self.leader_of.len()).filter(|&cell| self.leader_of[cell] == cell);
        self.solution.geometry().with_cages(leaders.map(cage).collect())
    }

    /// The cells of a cell's cage.
    fn cells_with(&self, cell: usize) -> impl Iterator<Item = usize> {
        (0..self.leader_of.len())
            .filter(move |&other| self.leader_of[other] == self.leader_of[cell])
    }
}
