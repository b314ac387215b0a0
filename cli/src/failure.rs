//! How a command ends.

use std::io::{self, Write};

use squares_core::text::{cause_of, printable};

/// What a command that ran to its end found: exit 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Bad input, or a failed read or write: one line for stderr, and exit 2.
    #[error("{0}")]
    Message(String),
    /// Whoever read the output has seen enough, which is no fault.
    #[error("the output was closed")]
    ClosedPipe,
    /// A program was killed by someone else, so its run says nothing about it.
    #[error("the system killed a program or its compiler, as it does when memory runs out")]
    #[cfg_attr(windows, allow(dead_code))]
    Killed,
}

impl Failure {
    /// A failed write to stdout.
    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("standard output: {}", cause_of(&error))),
        }
    }
}

/// Writes a result to stdout. Unlike `print!`, this does not panic if it cannot.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::output)
}

/// Writes one line to stderr. If that fails there is nowhere left to say so.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// Prints a report. Its verdict stands even if `head` has cut it short.
pub fn print_report(report: &str, passed: bool) -> Result<Answer, Failure> {
    match print(report) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(if passed { Answer::Yes } else { Answer::No }),
        Err(failure) => Err(failure),
    }
}
