//! The patterns about one digit in one place: singles, pointing and claiming.

use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::Candidates;
use crate::games::sudoku::model::bits::is_single;

/// Each cell comes once, and boxes first, where people see them soonest.
pub fn hidden(board: &Candidates) -> Vec<Step> {
    let (shape, mut steps) = (board.shape(), Vec::new());
    let (mut taken, diagonals) = (vec![false; shape.cells()], 3 * shape.side()..board.units().end);
    for unit in (0..diagonals.start).rev().chain(diagonals) {
        for digit in shape.digits().filter(|&digit| is_single(board.places(unit, digit))) {
            for found in board.in_unit(unit, digit) {
                if !std::mem::replace(&mut taken[found.cell], true) {
                    let step = Step::placing(Technique::HiddenSingle, found);
                    let rating = hidden_rating(board, unit, found.cell);
                    steps.push(step.within([board.unit(unit)]).rated(rating));
                }
            }
        }
    }
    steps
}

fn hidden_rating(board: &Candidates, unit: usize, cell: usize) -> u8 {
    let is_last = |&(unit, _): &(usize, usize)| {
        board.members(unit).iter().all(|&other| other == cell || board.grid()[other] != 0)
    };
    match () {
        () if is_single(board.digits(cell)) && board.units_of(cell).iter().any(is_last) => 10,
        () if is_box(board, unit) => 12,
        () => 15,
    }
}

/// Whether a unit is a box or a jigsaw's region, and so no line.
pub fn is_box(board: &Candidates, unit: usize) -> bool {
    let side = board.shape().side();
    (2 * side..3 * side).contains(&unit)
}

pub fn naked(board: &Candidates) -> Vec<Step> {
    let cells = (0..board.shape().cells()).filter(|&cell| is_single(board.digits(cell)));
    let found = cells.flat_map(|cell| board.in_cell(cell));
    found.map(|found| Step::placing(Technique::NakedSingle, found)).collect()
}

/// A digit whose places in one unit all lie in another, which then has it nowhere else.
pub fn locked(board: &Candidates, technique: Technique) -> Vec<Step> {
    let (from_box, mut steps) = (technique == Technique::Pointing, Vec::new());
    for unit in board.units().filter(|&unit| is_box(board, unit) == from_box) {
        for digit in board.shape().digits() {
            let parts = || board.in_unit(unit, digit);
            let Some(first) = parts().next() else { continue };
            for &(other, _) in board.units_of(first.cell) {
                let is_in_other = |cell| board.units_of(cell).iter().any(|home| home.0 == other);
                if is_box(board, other) != from_box && parts().all(|part| is_in_other(part.cell)) {
                    let rest = board.in_unit(other, digit).filter(|c| parts().all(|p| p != *c));
                    let step = || Step::of(technique, parts()).within([board.unit(unit)]);
                    steps.extend(Step::removing(rest, || step().across([board.unit(other)])));
                }
            }
        }
    }
    steps
}
