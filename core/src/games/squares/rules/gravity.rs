//! How fast a square falls.

use crate::basics::Rate;

const HURRY: u64 = 20;

/// What brings a square down, at the speed given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gravity {
    /// It falls by itself, faster with each level.
    Growing(u32),
    /// It always falls as if hurried.
    Swift(u32),
    /// It hangs at the top unless it is hurried.
    OnDemand(u32),
}

impl Gravity {
    pub fn rate(self, level: usize, hurrying: bool) -> Rate {
        let (speed, level, hurrying) = match self {
            Self::Growing(speed) => (speed, level, hurrying),
            Self::Swift(speed) | Self::OnDemand(speed) => (speed, 1, true),
        };
        // SPEED/2 rows a second, a fifth more with each level, up to four times that.
        let (faster, slower) = match level as u32 - 1 {
            rises @ 0..=7 => (6_u64.pow(rises), 5_u64.pow(rises)),
            _ => (4, 1),
        };
        let hurry = if hurrying { HURRY } else { 1 };
        Rate { steps: u64::from(speed) * faster * hurry, millis: 2000 * slower }
    }

    pub fn pulls(self, hurrying: bool) -> bool {
        hurrying || !matches!(self, Self::OnDemand(_))
    }
}
