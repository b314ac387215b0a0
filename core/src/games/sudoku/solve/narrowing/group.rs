//! The sums that cells with different digits can make.

use super::peers::Peers;
use crate::games::sudoku::model::Shape;
use crate::games::sudoku::model::bits::is_single;

/// How many steps the list of combinations may take. Only a large grid's cages need more.
const BUDGET: u32 = 600;
/// Where several cells may make a wider range of sums than this, a list seldom shows more than bounds do.
const WIDEST: i32 = 2;

/// The least and the most that they can add up to.
pub fn range(cells: &[usize], sets: &[u32]) -> [i32; 2] {
    let (mut lows, mut highs, mut range) = (0_u64, 0_u64, [0, 0]);
    for set in cells.iter().map(|&cell| sets[cell]) {
        // Each takes the first digit from its own end that no earlier one has taken.
        let low = (!lows & !0 << set.trailing_zeros()).trailing_zeros();
        let high = (!highs & !0 << set.leading_zeros()).trailing_zeros();
        (lows, highs) = (lows | 1 << low, highs | 1 << high);
        range = [range[0] + low as i32 + 1, range[1] + 32 - high as i32];
    }
    range
}

/// Keeps the digits of the combinations whose sum is from `low` to `high`, if there are any.
pub fn narrow(
    cells: &[usize],
    [mut low, mut high]: [i32; 2],
    sets: &mut [u32],
    peers: &Peers,
) -> bool {
    let (mut open, mut count, mut offered, mut placed) = ([0; Shape::MAX_SIDE], 0, 0_u32, 0);
    for &cell in cells {
        if is_single(sets[cell]) {
            let digit = sets[cell].trailing_zeros() as i32 + 1;
            (low, high, placed) = (low - digit, high - digit, placed | sets[cell]);
        } else {
            (open[count], count, offered) = (cell, count + 1, offered | sets[cell]);
        }
    }
    let (open, others) = (&open[..count], count as i32 - 1);
    let top = 32 - offered.leading_zeros() as i32;
    let (least, most) = (others * (others + 1) / 2, others * (2 * top - others + 1) / 2);
    offered &= !placed & up_to(high - least) & !up_to(low - most - 1);
    open.iter().for_each(|&cell| sets[cell] &= offered);
    if count < 2 || high - low > WIDEST {
        return if count == 0 { (low..=high).contains(&0) } else { offered != 0 };
    }
    let mut ways = Ways { open, sets, possible: [0; _], certain: !0, budget: BUDGET };
    ways.choose(0, offered, count as i32, [low, high]);
    let Ways { possible, certain, budget, .. } = ways;
    if budget > 0 && possible[0] != 0 {
        open.iter().zip(possible).for_each(|(&cell, possible)| sets[cell] &= possible);
        peers.require(certain, open, sets);
    }
    budget == 0 || possible[0] != 0
}

/// The set of the digits from 1 to this one.
fn up_to(digit: i32) -> u32 {
    (1 << digit.clamp(0, 31)) - 1
}

/// The combinations of digits that can fill some cells.
struct Ways<'a> {
    open: &'a [usize],
    sets: &'a [u32],
    /// For each cell, its digits in some combination; and the digits that are in every one.
    possible: [u32; Shape::MAX_SIDE],
    certain: u32,
    budget: u32,
}

impl Ways<'_> {
    /// Tries each way to add `count` of the offered digits, highest first, with a sum in the range.
    fn choose(&mut self, chosen: u32, mut offered: u32, count: i32, [low, high]: [i32; 2]) {
        if count == 0 {
            return self.add(chosen);
        }
        // The other digits are at least 1, 2, 3..., and at least that far below this one.
        let steps = count * (count - 1) / 2;
        offered &= up_to(high - steps);
        while offered != 0 && self.budget > 0 {
            let (top, digit) = (1 << offered.ilog2(), offered.ilog2() as i32 + 1);
            if count * digit - steps < low {
                break;
            }
            (offered, self.budget) = (offered ^ top, self.budget - 1);
            self.choose(chosen | top, offered, count - 1, [low - digit, high - digit]);
        }
    }

    /// Counts a combination in, as far as one round of naked and hidden singles allows it.
    fn add(&mut self, digits: u32) {
        let sets = self.open.iter().map(|&cell| self.sets[cell] & digits);
        let (mut once, mut twice, mut naked) = (0, 0, 0);
        for set in sets.clone() {
            if set & !naked == 0 {
                return;
            }
            naked |= if is_single(set) { set } else { 0 };
            (once, twice) = (once | set, twice | once & set);
        }
        if once == digits {
            self.certain &= digits;
            for (set, possible) in sets.zip(&mut self.possible) {
                let choices = [set & !twice, set & !naked];
                *possible |= choices.into_iter().find(|digits| *digits != 0).unwrap_or(set);
            }
        }
    }
}
