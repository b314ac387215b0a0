//! The four levels of difficulty.

use std::fmt;
use std::str::FromStr;

use crate::text::quoted;

/// How hard a puzzle is, by the hardest technique that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Singles are enough.
    Easy,
    /// It needs pointing, claiming or a naked pair.
    Medium,
    /// It needs something from X-Wing to XYZ-Wing.
    Hard,
    /// It needs more.
    Expert,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in flags and records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = Self::ALL.into_iter().find(|level| level.name() == text);
        level.ok_or_else(|| format!("use easy, medium, hard or expert, not {}", quoted(text)))
    }
}
