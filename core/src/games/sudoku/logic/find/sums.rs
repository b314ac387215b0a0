//! A killer's sums: the ways to fill a cage, and the rule of 45.

use std::ops::RangeInclusive;

use super::fillings::Fillings;
use crate::games::sudoku::logic::step::Sum;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::{bit, digits, ones, sorted_set};
use crate::games::sudoku::model::{Cage, Candidates, Group};

/// A cage's empty cells, and what they must add up to.
fn remainder(board: &Candidates, cage: &Cage) -> (Vec<usize>, u32) {
    let cells = cage.cells().iter().copied();
    let filled: u32 = cells.clone().map(|cell| u32::from(board.grid()[cell])).sum();
    (cells.filter(|&cell| board.grid()[cell] == 0).collect(), cage.sum().saturating_sub(filled))
}

/// What each cage's own sum shows.
pub fn cages(board: &Candidates, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for (index, cage) in board.geometry().cages().iter().enumerate() {
        let (cells, total) = remainder(board, cage);
        if !cells.is_empty() && (cells.len() == 1) == (technique == Technique::CageSum) {
            let sum = Sum { total, whole: cage.sum(), is_outside: false, ways: Vec::new() };
            let found = step(board, technique, &cells, sum);
            steps.extend(found.map(|step| step.within([Group::Cage(index)])));
        }
    }
    steps
}

/// The rule of 45. The cages inside some units leave the total of the units' other cells, the
/// innies; those that cover them give the total of the cells that stick out, the outies.
pub fn leftovers(
    board: &Candidates,
    technique: Technique,
    counts: RangeInclusive<usize>,
) -> Vec<Step> {
    let (side, mut steps) = (board.shape().side(), Vec::new());
    let cages: Vec<_> = board.geometry().cages().iter().map(|c| remainder(board, c)).collect();
    let unit_total = (side * (side + 1) / 2) as u32;
    for kind in (0..3).rev().filter(|_| !cages.is_empty()) {
        let home = |cell: usize| 1 << (board.units_of(cell)[kind].0 - kind * side);
        let homes = |cells: &[usize]| cells.iter().fold(0_u32, |set, &cell| set | home(cell));
        let spans: Vec<_> = cages.iter().map(|(cells, _)| homes(cells)).collect();
        let filled = |unit| board.members(unit).iter().map(|&c| u32::from(board.grid()[c])).sum();
        let filled: Vec<u32> = (kind * side..(kind + 1) * side).map(filled).collect();
        for area in areas(board, kind) {
            let (mut inside, mut crossing) = (0, 0);
            let (mut innies, mut outies) = (Vec::new(), Vec::new());
            for ((cells, total), span) in cages.iter().zip(&spans).filter(|(_, s)| *s & area != 0) {
                if span & !area == 0 {
                    inside += total;
                    continue;
                }
                crossing += total;
                for &cell in cells {
                    if home(cell) & area != 0 { &mut innies } else { &mut outies }.push(cell);
                }
            }
            // A setter's cages may leave cells out. Those are innies, and then no outies have a total.
            let units = ones(area).flat_map(|at| board.members(kind * side + at));
            let is_loose = |&&cell: &&usize| {
                board.grid()[cell] == 0 && board.geometry().cage_of(cell).is_none()
            };
            for &cell in units.filter(is_loose) {
                innies.push(cell);
                outies.clear();
            }
            let whole = unit_total * area.count_ones();
            let left = whole.saturating_sub(inside + ones(area).map(|at| filled[at]).sum::<u32>());
            let sides = [(innies, left, false), (outies, crossing.saturating_sub(left), true)];
            for (cells, total, is_outside) in sides {
                if counts.contains(&cells.len()) {
                    let sum = Sum { total, whole, is_outside, ways: Vec::new() };
                    let units = ones(area).map(|at| board.unit(kind * side + at));
                    steps.extend(step(board, technique, &cells, sum).map(|s| s.within(units)));
                }
            }
        }
    }
    steps.sort_by_key(|step| step.groups.len());
    steps
}

/// The sets of rows, columns or boxes that people add up: a run of lines, a box, or two that touch.
fn areas(board: &Candidates, kind: usize) -> Vec<u32> {
    let (geometry, side) = (board.geometry(), board.shape().side());
    if kind < 2 {
        let runs = |length| (0..=side - length).map(move |first| ((1_u32 << length) - 1) << first);
        return (1..=side / 2).flat_map(runs).collect();
    }
    let across = (0..side * side).filter(|cell| cell % side > 0).map(|cell| [cell - 1, cell]);
    let down = (side..side * side).map(|cell| [cell - side, cell]);
    let boxes = |[a, b]: [usize; 2]| 1 << geometry.box_of(a) | 1 << geometry.box_of(b);
    sorted_set(across.chain(down).map(boxes))
}

/// What follows from the total of some empty cells.
fn step(board: &Candidates, technique: Technique, cells: &[usize], sum: Sum) -> Option<Step> {
    if let [cell] = *cells {
        let found = board.in_cell(cell).find(|one| u32::from(one.digit) == sum.total)?;
        return Some(Step { sum: Some(sum), ..Step::placing(technique, found) });
    }
    let Fillings { possible, ways, .. } = Fillings::new(board, cells, sum.total)?;
    let all = || {
        cells.iter().zip(&possible).flat_map(|(&cell, set)| {
            board.in_cell(cell).map(move |one| (one, set & bit(one.digit) != 0))
        })
    };
    let parts = || all().filter(|(_, fits)| *fits).map(|(one, _)| one);
    let mut removes = Vec::new();
    if technique == Technique::LockedInCage {
        for digit in digits(ways.iter().fold(!0, |certain, way| certain & way)) {
            let places: Vec<_> = parts().filter(|one| one.digit == digit).collect();
            removes.extend(board.seeing_all(&places));
        }
    } else {
        removes.extend(all().filter(|(_, fits)| !fits).map(|(one, _)| one));
    }
    let step = || Step { sum: Some(Sum { ways, ..sum }), ..Step::of(technique, parts()) };
    Step::removing(removes, step)
}
