//! How much of one part a program has right.

/// An attempt at a part counts as passing at least this share of its checks. One slip can fail
/// them all, as a running total does, and that is still more than leaving the part out.
const SHARE_OF_AN_ATTEMPT: f64 = 0.5;

/// How often a part was checked, and how often it was right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub right: usize,
    pub tried: usize,
    /// Whether the program does something for this part, right or not.
    pub is_attempted: bool,
}

impl Tally {
    pub const FULL: Self = Self { right: 1, tried: 1, is_attempted: true };
    pub const LEFT_OUT: Self = Self { right: 0, tried: 1, is_attempted: false };

    pub fn add(&mut self, is_right: bool) {
        self.right += usize::from(is_right);
        self.tried += 1;
    }

    pub fn add_all(&mut self, other: Self) {
        self.right += other.right;
        self.tried += other.tried;
        self.is_attempted |= other.is_attempted;
    }

    pub fn is_full(self) -> bool {
        self.tried > 0 && self.right == self.tried
    }

    /// Records that the part is attempted and has a fault, even if no check has shown it.
    pub fn add_fault(&mut self) {
        self.is_attempted = true;
        if self.right == self.tried {
            self.add(false);
        }
    }

    /// The share of its marks that the part earns.
    pub fn credit(self, partial_credit: f64) -> f64 {
        let share = self.right as f64 / self.tried.max(1) as f64;
        let least = if self.is_attempted { SHARE_OF_AN_ATTEMPT } else { 0.0 };
        if self.is_full() { 1.0 } else { partial_credit * share.max(least) }
    }
}
