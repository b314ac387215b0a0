//! The parts that a mark is made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Falling,
    Clearing,
    Loosening,
    Count,
    Format,
}

/// A value for each part, at `part as usize`.
pub type PerPart<T> = [T; Part::ALL.len()];

impl Part {
    pub const ALL: [Self; 5] =
        [Self::Falling, Self::Clearing, Self::Loosening, Self::Count, Self::Format];

    /// Its name in a rubric, a gradebook and JSON.
    pub fn key(self) -> &'static str {
        ["falling", "clearing", "loosening", "count", "format"][self as usize]
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Falling => "Falling and stacking",
            Self::Clearing => "Clearing full rows",
            Self::Loosening => "Coming loose and the second clear",
            Self::Count => "The count of cleared rows",
            Self::Format => "Exact format",
        }
    }
}
