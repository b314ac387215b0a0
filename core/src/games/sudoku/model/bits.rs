//! Small sets: as the bits of a `u32`, or as sorted lists.

/// The positions of the set bits, from the lowest.
pub fn ones(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The set of one digit. In a set of digits, bit 0 stands for 1.
pub fn bit(digit: u8) -> u32 {
    1 << (digit - 1)
}

/// The digits of a set, from the lowest.
pub fn digits(set: u32) -> impl Iterator<Item = u8> {
    ones(set).map(|position| position as u8 + 1)
}

/// The items in order, with none twice.
pub fn sorted_set<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut set = Vec::from_iter(items);
    set.sort_unstable();
    set.dedup();
    set
}

/// Whether a set has exactly one member. Counting bits is slow on a baseline x86-64.
pub fn is_single(set: u32) -> bool {
    set != 0 && set & (set - 1) == 0
}

/// Whether a set has exactly two members.
pub fn is_pair(set: u32) -> bool {
    is_single(set & set.wrapping_sub(1))
}
