//! A killer's cages, and the sets of digits that make a sum.

use super::bits::ones;

/// The most combinations that a cage may have, as it keeps them all. No cage
/// comes near it up to 16x16.
const MAX_COMBINATIONS: usize = 2000;

/// Cells whose digits all differ and add up to a given sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    cells: Vec<usize>,
    sum: u32,
    combinations: Vec<u32>,
}

impl Cage {
    /// The cage of these cells in a grid of this side, or what is wrong with it.
    pub(crate) fn new(mut cells: Vec<usize>, sum: u32, side: usize) -> Result<Self, String> {
        cells.sort_unstable();
        let all = combinations((1 << side) - 1, cells.len(), sum);
        let combinations: Vec<_> = all.take(MAX_COMBINATIONS + 1).collect();
        match (combinations.len(), cells.len()) {
            (0, 1) => Err(format!("has one cell, which cannot be {sum}")),
            (0, count) => Err(format!("has {count} cells, which cannot add up to {sum}")),
            (1..=MAX_COMBINATIONS, _) => Ok(Self { cells, sum, combinations }),
            _ => Err(format!("has more than {MAX_COMBINATIONS} combinations of digits")),
        }
    }

    /// Its cells in reading order. The sum is written in the first.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// What its digits add up to.
    pub fn sum(&self) -> u32 {
        self.sum
    }

    /// The sets of digits that can fill it, with bit 0 for 1.
    pub(crate) fn combinations(&self) -> &[u32] {
        &self.combinations
    }
}

/// The sets of `count` of these digits that add up to `sum`.
fn combinations(digits: u32, count: usize, sum: u32) -> impl Iterator<Item = u32> {
    // Each entry is the digits chosen, those still on offer, and the count and sum still wanted.
    let mut partial = vec![(0, digits, count, sum)];
    std::iter::from_fn(move || {
        while let Some((chosen, offered, count, sum)) = partial.pop() {
            if count == 0 && sum == 0 {
                return Some(chosen);
            }
            if count > 0 && is_within_reach(offered, count, sum) {
                let (lowest, rest) = (offered.trailing_zeros(), offered & (offered - 1));
                partial.push((chosen, rest, count, sum));
                partial.push((chosen | 1 << lowest, rest, count - 1, sum - lowest - 1));
            }
        }
        None
    })
}

/// Whether `sum` lies between that of the lowest `count` digits and that of the highest.
fn is_within_reach(digits: u32, count: usize, sum: u32) -> bool {
    let values = || ones(digits).map(|position| position as u32 + 1);
    let Some(spare) = (digits.count_ones() as usize).checked_sub(count) else { return false };
    (values().take(count).sum()..=values().skip(spare).sum()).contains(&sum)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::model::bits::digits;

    #[test]
    fn every_set_is_a_combination_of_its_own_count_and_sum_alone() {
        for offered in [0b1_1111_1111, 0b1_0110_1101] {
            for (count, sum) in (0..=10).flat_map(|count| (0..=46).map(move |sum| (count, sum))) {
                let fits = |set: &u32| {
                    set & !offered == 0
                        && set.count_ones() as usize == count
                        && digits(*set).map(u32::from).sum::<u32>() == sum
                };
                let mut found: Vec<_> = combinations(offered, count, sum).collect();
                found.sort_unstable();
                assert_eq!(found, (0..512).filter(fits).collect::<Vec<_>>(), "{count} {sum}");
            }
        }
    }
}
