//! The date at the start of a stored game's name.

use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Microseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp(u64);

impl Stamp {
    pub fn of(date: SystemTime) -> Self {
        Self(date.duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as u64)
    }

    /// When a file was last written.
    pub fn of_file(path: &Path) -> Self {
        path.metadata().and_then(|found| found.modified()).map(Self::of).unwrap_or_default()
    }

    /// Reads `TIME-PID`.
    pub fn parse(name: &str) -> Option<Self> {
        let (time, process) = name.split_once('-').unwrap_or((name, "0"));
        process.parse::<u32>().and(time.parse()).ok().map(Self)
    }

    /// `TIME-PID`, which no other running copy of the program makes.
    pub fn name(self) -> String {
        format!("{:017}-{}", self.0, std::process::id())
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn date(self) -> SystemTime {
        UNIX_EPOCH.checked_add(Duration::from_micros(self.0)).unwrap_or(UNIX_EPOCH)
    }
}
