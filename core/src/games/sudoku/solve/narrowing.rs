//! The search for a setter's puzzle: backtracking, with each constraint narrowing its cells.

use super::{ShouldStop, Solutions, Stopped};
use crate::games::sudoku::model::bits::{bit, digits, is_single};
use crate::games::sudoku::model::{Board, Constraint};

pub(super) fn search(
    puzzle: &Board,
    solutions: &mut Solutions,
    stop: ShouldStop,
) -> Result<(), Stopped> {
    let geometry = puzzle.geometry();
    let mut all = Vec::from_iter(geometry.clues().iter().flat_map(|clue| clue.constraints.clone()));
    all.extend(geometry.units().map(|unit| Constraint::Distinct(geometry.members(unit).into())));
    for cage in geometry.cages() {
        all.extend([
            Constraint::Distinct(cage.cells().into()),
            Constraint::sum(cage.cells(), cage.sum()),
        ]);
    }
    let any = puzzle.shape().digits_where(|_| true);
    let mut waiting =
        vec![Vec::from_iter(puzzle.cells().iter().map(|&d| if d == 0 { any } else { bit(d) }))];
    'next: while let Some(mut sets) = waiting.pop().filter(|_| !solutions.is_enough()) {
        if stop() {
            return Err(Stopped);
        }
        let mut before = Vec::new();
        while before != sets {
            before.clone_from(&sets);
            if !all.iter().all(|constraint| constraint.narrow(&mut sets)) {
                continue 'next;
            }
        }
        let open = (0..sets.len()).filter(|&cell| !is_single(sets[cell]));
        let Some(cell) = open.min_by_key(|&cell| sets[cell].count_ones()) else {
            solutions.add(|| {
                Board::trusted(geometry.clone(), sets.iter().copied().flat_map(digits).collect())
            });
            continue;
        };
        for digit in digits(sets[cell]) {
            sets[cell] = bit(digit);
            waiting.push(sets.clone());
        }
    }
    Ok(())
}
