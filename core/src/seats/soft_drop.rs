//! How fast a held soft drop is: a part of a player's handling, as key repeat is.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::quoted;

/// The speed of a soft drop. The faster is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SoftDrop {
    /// This many times the pace of gravity.
    Times(u8),
    /// To the floor at once.
    Instant,
}

impl SoftDrop {
    /// Its name in a record's header, in the games that have it.
    pub const OPTION: &str = "softdrop";
    /// The header line of each seat of a round, in order.
    pub(crate) const OPTIONS: [&str; 6] =
        [Self::OPTION, "softdrop2", "softdrop3", "softdrop4", "softdrop5", "softdrop6"];
    const FACTORS: RangeInclusive<u8> = 1..=100;
}

impl Default for SoftDrop {
    fn default() -> Self {
        Self::Times(20)
    }
}

impl FromStr for SoftDrop {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (least, most) = Self::FACTORS.into_inner();
        match text.parse() {
            Ok(factor) if Self::FACTORS.contains(&factor) => Ok(Self::Times(factor)),
            _ if text == "instant" => Ok(Self::Instant),
            _ => Err(format!("must be from {least} to {most} or instant, not {}", quoted(text))),
        }
    }
}

impl fmt::Display for SoftDrop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Times(factor) => factor.fmt(f),
            Self::Instant => f.write_str("instant"),
        }
    }
}
