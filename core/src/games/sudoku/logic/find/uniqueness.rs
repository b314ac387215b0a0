//! Deadly patterns: cells with two candidates each, whose digits could all be swapped at once. A
//! puzzle with one solution has none, so where it nearly has, one of the extra candidates is true.

use std::ops::RangeInclusive;

use super::subsets::each_subset;
use super::wings::bivalue_cells;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::bits::{bit, digits, is_pair, is_single, ones};
use crate::games::sudoku::model::{Candidate, Candidates};

/// How many cells the search for loops may try from one start.
const BUDGET: u32 = 2000;

/// Rings of cells with the same two digits, of which each unit and cage has one of either or none.
pub fn loops(board: &Candidates, technique: Technique, sizes: RangeInclusive<usize>) -> Vec<Step> {
    let mut steps = Vec::new();
    for start in bivalue_cells(board) {
        let (pair, most) = (board.digits(start), *sizes.end());
        let mut search = Rings { board, pair, most, budget: BUDGET, found: Vec::new() };
        search.extend(&mut vec![(start, true)]);
        for ring in search.found.iter().filter(|ring| sizes.contains(&ring.len())) {
            let deadly: Vec<_> = ring.iter().map(|&(cell, _)| (cell, pair)).collect();
            let rating = [45, 46, 47, 50][ring.len() / 2 - 2];
            steps.extend(escapes(board, technique, &deadly, |_, subset| rating + subset));
        }
    }
    steps
}

/// A search that gives cells the two digits, until every group that it touches has both.
struct Rings<'a> {
    board: &'a Candidates<'a>,
    pair: u32,
    most: usize,
    budget: u32,
    /// Each ring's cells, with whether they have the first digit.
    found: Vec<Vec<(usize, bool)>>,
}

impl Rings<'_> {
    fn extend(&mut self, ring: &mut Vec<(usize, bool)>) {
        let (board, geometry, pair) = (self.board, self.board.geometry(), self.pair);
        let lacking = ring.iter().find_map(|&(cell, is_first)| {
            let has_partner = |cells: &[usize]| {
                ring.iter().any(|&(other, _)| other != cell && cells.contains(&other))
            };
            let mut groups = geometry.groups_of(cell).map(|group| geometry.cells_of(group));
            Some((groups.find(|cells| !has_partner(cells))?, !is_first))
        });
        let Some((cells, is_first)) = lacking else { return self.found.push(ring.clone()) };
        if ring.len() == self.most || self.budget == 0 {
            return;
        }
        self.budget -= 1;
        for &cell in cells.iter().filter(|&&cell| board.digits(cell) & pair == pair) {
            // A ring is found from the first of its cells that have nothing extra.
            let is_early = cell < ring[0].0 && board.digits(cell) == pair;
            let clashes = |&(other, has_first): &(usize, bool)| {
                other == cell || has_first == is_first && board.sees(cell, other)
            };
            if !is_early && !ring.iter().any(clashes) {
                ring.push((cell, is_first));
                let extras = ring.iter().map(|&(cell, _)| board.digits(cell) & !pair);
                let count = extras.clone().filter(|extra| *extra != 0).count();
                if count <= 2 || is_single(extras.fold(0, |all, extra| all | extra)) {
                    self.extend(ring);
                }
                ring.pop();
            }
        }
    }
}

/// The bivalue universal grave: without a few candidates, every empty cell would have two, and
/// every missing digit two places in each unit. A swap would change the sums of cages.
pub fn grave(board: &Candidates) -> Vec<Step> {
    let is_extra = |one: &Candidate| {
        let is_crowded =
            |&(unit, _): &(usize, usize)| board.places(unit, one.digit).count_ones() > 2;
        !is_pair(board.digits(one.cell)) && board.units_of(one.cell).iter().all(is_crowded)
    };
    let mut bare = board.clone();
    board.all().filter(is_extra).for_each(|extra| bare.remove(extra));
    let empty = (0..board.shape().cells()).filter(|&cell| board.grid()[cell] == 0);
    let deadly: Vec<_> = empty.map(|cell| (cell, bare.digits(cell))).collect();
    let has_twins = |one: Candidate| {
        bare.units_of(one.cell).iter().all(|&(unit, _)| is_pair(bare.places(unit, one.digit)))
    };
    let is_grave = deadly.iter().all(|&(_, pair)| is_pair(pair)) && bare.all().all(has_twins);
    if !is_grave || board.shape().is_killer() {
        return Vec::new();
    }
    escapes(board, Technique::Bug, &deadly, |cells, subset| 56 + u8::from(cells > 1) + subset)
}

/// What follows if one of the cells must have a digit other than its pair. `rating` is given how
/// many cells can, and how many further cells make a subset with those.
fn escapes(
    board: &Candidates,
    technique: Technique,
    deadly: &[(usize, u32)],
    rating: impl Fn(usize, u8) -> u8,
) -> Vec<Step> {
    let roof: Vec<_> =
        deadly.iter().copied().filter(|&(c, pair)| board.digits(c) != pair).collect();
    let among = |cell, set: u32| board.in_cell(cell).filter(move |one| set & bit(one.digit) != 0);
    let extras: Vec<_> = roof.iter().flat_map(|&(cell, pair)| among(cell, !pair)).collect();
    let spare = extras.iter().fold(0, |set, extra| set | bit(extra.digit));
    let mut steps = Vec::new();
    let mut add = |removes: Vec<Candidate>, unit: Option<usize>, subset: &[usize]| {
        steps.extend(Step::removing(removes, || {
            let shown = if technique == Technique::Bug { &roof } else { deadly };
            let cells = shown.iter().map(|&(cell, _)| cell).chain(subset.iter().copied());
            let helping = subset.iter().flat_map(|&cell| board.in_cell(cell));
            Step::of(technique, cells.flat_map(|cell| board.in_cell(cell)))
                .contrasting(extras.iter().copied().chain(helping))
                .within(unit.map(|unit| board.unit(unit)))
                .rated(rating(roof.len(), subset.len() as u8))
        }));
    };
    let Some(&(first, pair)) = roof.first() else { return Vec::new() };
    if roof.len() == 1 {
        add(among(first, pair).collect(), None, &[]);
        return steps;
    }
    if is_single(spare) {
        add(board.seeing_all(&extras).collect(), None, &[]);
    }
    for &(unit, _) in board.units_of(first) {
        let (members, is_roof) = (board.members(unit), |cell| roof.iter().any(|own| own.0 == cell));
        if roof.iter().any(|(cell, _)| !members.contains(cell)) {
            continue;
        }
        // If one of two cells has a digit of both pairs, the other has its extra one.
        if let [(_, _), (second, other_pair)] = roof[..] {
            for kept in digits(pair & other_pair).filter(|&d| is_pair(board.places(unit, d))) {
                let rest =
                    among(first, pair & !bit(kept)).chain(among(second, other_pair & !bit(kept)));
                add(rest.collect(), Some(unit), &[]);
            }
        }
        // The extra candidates act as one cell, which can be part of a naked subset.
        let is_free = |cell| !is_roof(cell) && board.digits(cell) != 0;
        for count in 1..=3 {
            let options =
                members.iter().map(|&c| if is_free(c) { board.digits(c) | spare } else { 0 });
            each_subset(options, count, count + 1, &mut |places, used| {
                let subset: Vec<_> = ones(places).map(|place| members[place]).collect();
                let rest = members.iter().filter(|&&c| is_free(c) && !subset.contains(&c));
                add(rest.flat_map(|&cell| among(cell, used)).collect(), Some(unit), &subset);
            });
        }
    }
    steps
}
