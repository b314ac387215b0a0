//! How a run, or a whole program, did.

/// The result of a case. A program's own is the first of these that any of its cases has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Nothing was handed in that could be run.
    #[default]
    NoProgram,
    CompileError,
    CannotRun,
    Wrong,
    Crash,
    Flood,
    Timeout,
    OverLimit,
    Format,
    Layout,
    ExitStatus,
    Skipped,
    Pass,
}

impl Verdict {
    pub const ALL: [Self; 13] = [
        Self::NoProgram,
        Self::CompileError,
        Self::CannotRun,
        Self::Wrong,
        Self::Crash,
        Self::Flood,
        Self::Timeout,
        Self::OverLimit,
        Self::Format,
        Self::Layout,
        Self::ExitStatus,
        Self::Skipped,
        Self::Pass,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::NoProgram => "no program",
            Self::CompileError => "compile error",
            Self::CannotRun => "cannot run",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Flood => "flood",
            Self::Timeout => "timeout",
            Self::OverLimit => "over limit",
            Self::Format => "format",
            Self::Layout => "layout",
            Self::ExitStatus => "exit status",
            Self::Skipped => "skipped",
            Self::Pass => "pass",
        }
    }

    /// Whether a run like this takes too much time or memory to be repeated.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::Timeout | Self::OverLimit)
    }
}
