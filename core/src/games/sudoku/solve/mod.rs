//! Finding solutions by search: backtracking on vectors for the classic 9x9, CDCL for any other
//! grid that has only units, and narrowing for sums and setters' clues.

mod boxes;
mod cdcl;
mod clauses;
mod cover;
mod narrowing;
mod nine;
mod solutions;
mod turning;

pub use solutions::{ShouldStop, Solutions, Stopped};
pub(super) use turning::with_boxes_turned;

use crate::games::sudoku::model::{Board, Shape};

impl Board {
    /// Looks for solutions until it has `limit` of them. Two tell whether there is only one.
    pub fn solutions(&self, limit: u64, should_stop: ShouldStop) -> Result<Solutions, Stopped> {
        let fresh = || Solutions { limit, count: 0, first: None };
        if self.shape() == Shape::NINE {
            // A few sparse grids trap plain backtracking for seconds. If it is slow to find one or
            // two solutions, CDCL takes over.
            let (mut solutions, is_counting) = (fresh(), limit > 2);
            let ended = nine::search(
                self,
                &mut solutions,
                if is_counting { should_stop } else { &|| true },
            );
            if ended.is_ok() || is_counting {
                // The search knows only the classic geometry, which has no title.
                if self.geometry().setting().is_some() {
                    let own =
                        |it: Board| Board::trusted(self.geometry().clone(), it.cells().into());
                    solutions.first = solutions.first.map(own);
                }
                return ended.map(|()| solutions);
            }
        }
        let mut solutions = fresh();
        let search = if self.shape().has_clues() || self.shape().is_killer() {
            narrowing::search
        } else {
            cdcl::search
        };
        search(self, &mut solutions, should_stop).map(|()| solutions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::games::sudoku::{Level, generate};

    /// The two searches share no code, so each checks the other.
    #[test]
    fn both_searches_count_alike() {
        let mut counts = Vec::new();
        for seed in 0..300 {
            let mut rng = Rng::new(seed);
            let mut puzzle =
                generate(Shape::NINE, Level::Medium, &mut rng, &|| false).unwrap().unwrap();
            for _ in 0..rng.below(8) {
                let (cell, digit) = (rng.below(81), 1 + rng.below(9) as u8);
                let fits = puzzle.holders(cell, digit).next().is_none();
                puzzle.set(cell, if fits { digit } else { 0 });
            }
            let mut solutions = Solutions { limit: 200, count: 0, first: None };
            cdcl::search(&puzzle, &mut solutions, &|| false).unwrap();
            assert_eq!(
                puzzle.solutions(200, &|| false).unwrap().count,
                solutions.count,
                "{puzzle}"
            );
            counts.push(solutions.count);
        }
        assert!([0, 1, 2, 200].iter().all(|count| counts.contains(count)));
    }
}
