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
    /// Each with its name in reports.
    pub const ALL: [(Self, &str); 13] = [
        (Self::NoProgram, "no program"),
        (Self::CompileError, "compile error"),
        (Self::CannotRun, "cannot run"),
        (Self::Wrong, "wrong"),
        (Self::Crash, "crash"),
        (Self::Flood, "flood"),
        (Self::Timeout, "timeout"),
        (Self::OverLimit, "over limit"),
        (Self::Format, "format"),
        (Self::Layout, "layout"),
        (Self::ExitStatus, "exit status"),
        (Self::Skipped, "skipped"),
        (Self::Pass, "pass"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL.iter().find(|(verdict, _)| *verdict == self).expect("all are listed").1
    }

    /// Whether a run like this takes too much time or memory to be repeated.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::Timeout | Self::OverLimit)
    }
}
