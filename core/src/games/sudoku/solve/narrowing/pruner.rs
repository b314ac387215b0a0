//! A puzzle's constraints, made ready for the search.

use std::array::from_fn;

use super::implied::implied_sums;
use super::peers::Peers;
use super::sum::Sum;
use crate::games::sudoku::model::bits::is_single;
use crate::games::sudoku::model::{Constraint, Geometry};

pub enum Pruner {
    Plain(Constraint),
    /// A unit, which finds its digits that have up to so many places: hidden singles, or locked ones.
    Unit(Vec<usize>, usize),
    Sum(Sum),
    Either(Vec<Vec<Pruner>>),
}

/// All the pruners, the cheapest first, each with the cells that it reads.
pub fn all(geometry: &Geometry, peers: &Peers) -> Vec<(Pruner, Vec<usize>)> {
    let cages = geometry.cages().iter().map(|cage| Constraint::sum(cage.cells(), cage.sum()));
    let clues = geometry.clues().iter().flat_map(|clue| clue.constraints.iter().cloned());
    // The peers do the work of sets.
    let mut stated =
        Vec::from_iter(cages.chain(clues).filter(|it| !matches!(it, Constraint::Distinct(_))));
    stated.extend(implied_sums(geometry, &stated));
    let mut all = Vec::from_iter(stated.iter().map(|it| (Pruner::new(it, peers), it.cells())));
    for cells in geometry.units().map(|unit| geometry.members(unit)) {
        all.extend([1, 3].map(|places| (Pruner::Unit(cells.into(), places), cells.into())));
    }
    all.sort_by_key(|(pruner, cells)| match pruner {
        Pruner::Plain(_) | Pruner::Unit(_, 1) => (0, 0),
        Pruner::Sum(_) => (1, cells.len()),
        Pruner::Unit(..) | Pruner::Either(_) => (2, cells.len()),
    });
    all
}

impl Pruner {
    fn new(constraint: &Constraint, peers: &Peers) -> Self {
        let case = |parts: &Vec<_>| parts.iter().map(|part| Self::new(part, peers)).collect();
        match constraint {
            Constraint::Sum(terms, total) => Self::Sum(Sum::new(terms, *total, peers)),
            Constraint::Either(cases) => Self::Either(cases.iter().map(case).collect()),
            plain => Self::Plain(plain.clone()),
        }
    }

    /// As [`Constraint::narrow`], but it may also narrow the peers of its cells.
    pub fn narrow(&self, sets: &mut [u32], peers: &Peers) -> bool {
        match self {
            Self::Plain(constraint) => constraint.narrow(sets),
            Self::Sum(sum) => sum.narrow(sets, peers),
            Self::Either(cases) => {
                Constraint::narrow_cases(cases, sets, |part, sets| part.narrow(sets, peers))
            }
            Self::Unit(cells, places) => {
                // The digits with more than 0, 1, 2 and 3 places.
                let (mut more, mut placed) = ([0; 4], 0);
                for set in cells.iter().map(|&cell| sets[cell]) {
                    more = from_fn(|at| more[at] | set & if at == 0 { !0 } else { more[at - 1] });
                    placed |= if is_single(set) { set } else { 0 };
                }
                peers.require(more[0] & !more[*places] & !placed, cells, sets);
                more[0] == (1 << cells.len()) - 1
            }
        }
    }
}
