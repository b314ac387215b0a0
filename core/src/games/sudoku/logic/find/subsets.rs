//! Naked and hidden subsets. They and fish are three views of one argument: when `count` things
//! have only `count` options between them, nothing else can have any of those options.

use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::{bit, digits, ones};
use crate::games::sudoku::model::{Candidates, Shape};

/// The things are a unit's cells, and the options their digits.
pub fn naked(board: &Candidates, technique: Technique, count: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in board.units() {
        let cells = board.members(unit);
        let within = |places| ones(places).flat_map(|place| board.in_cell(cells[place]));
        let options = cells.iter().map(|&cell| board.digits(cell));
        each_subset(options, count, count, &mut |places, used| {
            let rest = within(!places & ((1 << cells.len()) - 1));
            let removes = rest.filter(|other| used & bit(other.digit) != 0);
            let step = || Step::of(technique, within(places)).within([board.unit(unit)]);
            steps.extend(Step::removing(removes, step));
        });
    }
    steps
}

/// The things are digits, and the options their places in a unit.
pub fn hidden(board: &Candidates, technique: Technique, count: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in board.units() {
        let options = board.shape().digits().map(|digit| board.places(unit, digit));
        each_subset(options, count, count, &mut |chosen, places| {
            let parts = digits(chosen).flat_map(|digit| board.in_unit(unit, digit));
            let within = ones(places).flat_map(|place| board.in_cell(board.members(unit)[place]));
            let removes = within.filter(|other| chosen & bit(other.digit) == 0);
            let step = || Step::of(technique, parts).within([board.unit(unit)]);
            steps.extend(Step::removing(removes, step));
        });
    }
    steps
}

/// Calls `found` with each set of `count` things that have at most `most` options, and with those.
/// A thing with fewer than two options takes no part.
pub fn each_subset(
    options: impl Iterator<Item = u32>,
    count: u32,
    most: u32,
    found: &mut dyn FnMut(u32, u32),
) {
    let (mut table, mut usable) = ([0; Shape::MAX_SIDE], 0);
    for (thing, options) in options.enumerate() {
        table[thing] = options;
        usable |= u32::from((2..=most).contains(&options.count_ones())) << thing;
    }
    extend(&table, usable, (count, most), (0, 0), found);
}

fn extend(
    table: &[u32],
    mut usable: u32,
    (wanted, most): (u32, u32),
    (things, options): (u32, u32),
    found: &mut dyn FnMut(u32, u32),
) {
    if wanted == 0 {
        return found(things, options);
    }
    for thing in ones(usable) {
        usable &= !(1 << thing);
        let options = options | table[thing];
        if options.count_ones() <= most {
            extend(table, usable, (wanted - 1, most), (things | 1 << thing, options), found);
        }
    }
}
