//! Chance that outlives upgrades.
//!
//! rand may change its ranges and shuffles between releases, so only raw integers are taken
//! from it, and from a generator that it promises to keep.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A portable source of random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The main stream of a seed.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// Another stream of the same seed, so that one use of chance cannot disturb another.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let apart = stream.wrapping_mul(0xd134_2543_de82_ef95);
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ apart))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`. The bias is below `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every stored record depends on these numbers.
    #[test]
    fn the_sequence_is_pinned() {
        assert_eq!(Rng::new(0).bits(), 0x5317_5d61_490b_23df);
        let mut rng = Rng::stream(7, 1);
        assert_eq!([10, 100, 1000].map(|bound| rng.below(bound)), [5, 45, 446]);
        let mut items = [0, 1, 2, 3, 4, 5, 6];
        rng.shuffle(&mut items);
        assert_eq!(items, [5, 0, 1, 4, 2, 3, 6]);
    }
}
