//! How many lines a clear sends to the other player: the table of Jstris.

use super::scoring::{Award, Spin};

const PERFECT: usize = 10;
/// What a clear adds, by the number of clears before it in an unbroken run.
const COMBO: [usize; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/// The lines sent by a lock that cleared `lines`, after `combo` locks that all cleared some.
/// `back_to_back` says that it and the clear before it were each a four or a T-spin.
#[inline]
pub fn attack(lines: usize, spin: Spin, back_to_back: bool, combo: u64, perfect: bool) -> usize {
    let clear = match (lines, spin) {
        (0, _) => return 0,
        _ if perfect => PERFECT,
        (4, _) => 4 + usize::from(back_to_back),
        (_, Spin::Full) => 2 * lines + usize::from(back_to_back),
        (_, Spin::Mini | Spin::None) => lines - 1 + usize::from(back_to_back),
    };
    clear + COMBO[combo.min(COMBO.len() as u64 - 1) as usize]
}

impl Award {
    /// The lines that it sends, before any are spent on cancelling.
    pub fn attack(&self) -> usize {
        attack(self.lines, self.spin, self.back_to_back, self.combo, self.perfect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_clear_sends_its_lines_and_one_more_back_to_back() {
        let plain = [0, 1, 2, 3].map(|lines| attack(lines, Spin::None, false, 0, false));
        assert_eq!(plain, [0, 0, 1, 2]);
        for (lines, spin, sent) in [
            (4, Spin::None, 4),
            (1, Spin::Full, 2),
            (2, Spin::Full, 4),
            (3, Spin::Full, 6),
            (1, Spin::Mini, 0),
            (2, Spin::Mini, 1),
        ] {
            let both = [false, true].map(|chained| attack(lines, spin, chained, 0, false));
            assert_eq!(both, [sent, sent + 1], "{lines} {spin:?}");
        }
        assert_eq!(attack(0, Spin::Full, false, 0, false), 0);
    }

    #[test]
    fn a_combo_adds_to_any_clear() {
        let singles =
            Vec::from_iter((0..15).map(|combo| attack(1, Spin::None, false, combo, false)));
        assert_eq!(singles, [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
        assert_eq!(attack(2, Spin::Full, true, 5, false), 4 + 1 + 2);
    }

    #[test]
    fn a_perfect_clear_sends_ten_in_place_of_its_own_lines() {
        assert_eq!(attack(1, Spin::None, false, 0, true), 10);
        assert_eq!(attack(4, Spin::None, true, 2, true), 10 + 1);
    }
}
