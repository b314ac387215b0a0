//! Points for clears, spins, streaks and drops.

use crate::basics::Millis;

/// How a T was turned into its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    /// It was not, or the piece is no T.
    None,
    /// With three corners filled, but not both of those that it points at.
    Mini,
    /// With three corners filled, including both that it points at; or by the last kick.
    Full,
}

impl Spin {
    /// Whether a clear of so many lines with it keeps back to back.
    pub(crate) fn is_difficult(self, lines: usize) -> bool {
        lines == 4 || self != Self::None
    }
}

/// A lock that earned points: a clear, a spin or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    /// When it happened.
    pub time: Millis,
    /// The level that it was played on.
    pub level: usize,
    /// The rows that it cleared, up to 4.
    pub lines: usize,
    /// Whether it was a T-spin.
    pub spin: Spin,
    /// Whether it and the clear before it were each a four or a T-spin.
    pub back_to_back: bool,
    /// How many pieces in a row before this one cleared rows too.
    pub combo: u64,
    /// Whether it left the well empty.
    pub perfect: bool,
    /// What it earned.
    pub points: u64,
}

impl Award {
    fn points_at_level_one(&self) -> u64 {
        let table: &[u64] = match self.spin {
            Spin::None => &[0, 100, 300, 500, 800],
            // A T that clears three rows has all four corners filled, so it is never a mini.
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        };
        let clear = table[self.lines] * if self.back_to_back { 3 } else { 2 } / 2;
        let perfect = match self.lines {
            _ if !self.perfect => 0,
            4 if self.back_to_back => 3200,
            lines => [0, 800, 1200, 1800, 2000][lines],
        };
        clear + perfect + 50 * self.combo
    }
}

/// The score, and the streaks that raise it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scorer {
    pub score: u64,
    /// Whether the last clear was a four or a T-spin.
    pub difficult: bool,
    /// How many of the latest pieces all cleared rows.
    pub streak: u64,
}

impl Scorer {
    pub fn soft_drop(&mut self) {
        self.score += 1;
    }

    pub fn hard_drop(&mut self, rows: usize) {
        self.score += 2 * rows as u64;
    }

    pub fn lock(
        &mut self,
        time: Millis,
        level: usize,
        lines: usize,
        spin: Spin,
        perfect: bool,
    ) -> Award {
        let mut award =
            Award { time, level, lines, spin, back_to_back: false, combo: 0, perfect, points: 0 };
        if lines == 0 {
            self.streak = 0;
        } else {
            let difficult = spin.is_difficult(lines);
            (award.back_to_back, award.combo) = (difficult && self.difficult, self.streak);
            (self.difficult, self.streak) = (difficult, self.streak + 1);
        }
        award.points = award.points_at_level_one() * level as u64;
        self.score += award.points;
        award
    }
}
