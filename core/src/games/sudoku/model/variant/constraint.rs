//! The few kinds of constraint that every rule is made of.

use crate::games::sudoku::model::Shape;
use crate::games::sudoku::model::bits::{bit, is_single, ones, sorted_set};

/// What some cells must keep to. In a set of digits, bit 0 stands for 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    /// The cell has one of these digits.
    Digits(usize, u32),
    /// No digit is twice in the cells.
    Distinct(Vec<usize>),
    /// For each digit of the first cell, the set that the second may then have.
    Pair([usize; 2], Vec<u32>),
    /// The cells' digits, each times its weight, add up to the total.
    Sum(Vec<(usize, i32)>, i32),
    /// All the constraints of at least one of these cases hold.
    Either(Vec<Vec<Constraint>>),
}

impl Constraint {
    /// The digits of each of these pairs of cells pass a test.
    pub fn pairs(
        shape: Shape,
        pairs: impl IntoIterator<Item = [usize; 2]>,
        fits: impl Fn(u32, u32) -> bool,
    ) -> Vec<Self> {
        let partners = |a: u8| shape.digits_where(|b| fits(a.into(), b));
        let table = Vec::from_iter(shape.digits().map(partners));
        pairs.into_iter().map(|cells| Self::Pair(cells, table.clone())).collect()
    }

    /// The cells with no digit twice, unless they are too many. A line may pass one twice.
    pub fn distinct(cells: &[usize], shape: Shape) -> Option<Self> {
        let cells = sorted_set(cells.to_vec());
        (cells.len() <= shape.side()).then_some(Self::Distinct(cells))
    }

    /// The cells that add up to a total.
    pub fn sum(cells: &[usize], total: u32) -> Self {
        Self::Sum(cells.iter().map(|&cell| (cell, 1)).collect(), total as i32)
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> Vec<usize> {
        sorted_set(match self {
            Self::Digits(cell, _) => vec![*cell],
            Self::Distinct(cells) => cells.clone(),
            Self::Pair(cells, _) => cells.to_vec(),
            Self::Sum(terms, _) => terms.iter().map(|(cell, _)| *cell).collect(),
            Self::Either(cases) => cases.iter().flatten().flat_map(Self::cells).collect(),
        })
    }

    /// Takes digits that cannot meet it out of each cell's set, and says whether it may still be
    /// met. It need not find them all, but is exact once each of its cells has one digit.
    pub fn narrow(&self, sets: &mut [u32]) -> bool {
        match self {
            Self::Digits(cell, digits) => keep(&mut sets[*cell], *digits),
            Self::Distinct(cells) => (0..cells.len()).all(|at| {
                let (own, mut others) = (sets[cells[at]], (0..cells.len()).filter(|n| *n != at));
                !is_single(own) || others.all(|other| keep(&mut sets[cells[other]], !own))
            }),
            Self::Pair([a, b], partners) => {
                let fitting = ones(sets[*a]).filter(|&at| partners[at] & sets[*b] != 0);
                let (own, other) =
                    fitting.fold((0, 0), |(x, y), at| (x | 1 << at, y | partners[at]));
                keep(&mut sets[*a], own) && keep(&mut sets[*b], other)
            }
            Self::Sum(terms, total) => narrow_sum(terms, *total, sets),
            Self::Either(cases) => Self::narrow_cases(cases, sets, Self::narrow),
        }
    }

    /// Keeps the digits that are left in at least one case, once each of its parts has narrowed.
    pub fn narrow_cases<T>(
        cases: &[Vec<T>],
        sets: &mut [u32],
        narrow: impl Fn(&T, &mut [u32]) -> bool,
    ) -> bool {
        let (mut union, mut trial) = (vec![0; sets.len()], sets.to_vec());
        for case in cases {
            trial.copy_from_slice(sets);
            if case.iter().all(|part| narrow(part, &mut trial)) {
                union.iter_mut().zip(&trial).for_each(|(all, set)| *all |= set);
            }
        }
        sets.copy_from_slice(&union);
        union.iter().any(|set| *set != 0)
    }
}

fn keep(set: &mut u32, digits: u32) -> bool {
    *set &= digits;
    *set != 0
}

/// Each term must make up what the others cannot, at their least and at their most.
fn narrow_sum(terms: &[(usize, i32)], total: i32, sets: &mut [u32]) -> bool {
    let range = |set: u32, weight: i32| {
        let ends = [set.trailing_zeros() + 1, 32 - set.leading_zeros()].map(|n| n as i32 * weight);
        (ends[0].min(ends[1]), ends[0].max(ends[1]))
    };
    let ranges = terms.iter().map(|&(cell, weight)| range(sets[cell], weight));
    let (least, most) = ranges.fold((0, 0), |sum, (low, high)| (sum.0 + low, sum.1 + high));
    (least..=most).contains(&total)
        && terms.iter().all(|&(cell, weight)| {
            let (low, high) = range(sets[cell], weight);
            let allowed = total - (most - high)..=total - (least - low);
            let digits = ones(sets[cell]).map(|at| at as u8 + 1);
            let fitting = digits.filter(|&digit| allowed.contains(&(i32::from(digit) * weight)));
            keep(&mut sets[cell], fitting.fold(0, |set, digit| set | bit(digit)))
        })
}
