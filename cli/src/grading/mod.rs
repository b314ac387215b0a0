//! The grading kit: drop files to test with, and what a student's program got wrong on them.
//!
//! `grade` reads a download ([`intake`]), builds and runs each program ([`running`]), marks its
//! output ([`tasks`]) and writes the results ([`reports`]). `check` does the last two for one output.

mod check;
#[cfg_attr(windows, path = "needs_wsl.rs")]
mod grade;
#[cfg(unix)]
mod intake;
mod reports;
#[cfg(unix)]
mod rubric;
#[cfg(unix)]
mod running;
mod tasks;

use squares_core::text::printable;

use self::tasks::squares::inputs::generate;
use crate::failure::{Answer, Failure, print};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a valid drop file that is rich in overhangs and cascades
    Generate(generate::Arguments),
    /// Compare a program's output with the transcript, and say what it got wrong
    Check(check::Arguments),
    /// Mark a class: a download from Canvas or Moodle, a folder for each student, or programs
    Grade(Box<grade::Arguments>),
}

pub fn run(command: Command) -> Result<Answer, Failure> {
    match command {
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Grade(arguments) => grade::run(&arguments),
    }
}

/// Prints a report. Its verdict stands even if `head` has cut it short.
fn print_report(report: &str, passed: bool) -> Result<Answer, Failure> {
    match print(report) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(if passed { Answer::Yes } else { Answer::No }),
        Err(failure) => Err(failure),
    }
}

/// `1 drop` or `2 drops`.
fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// The start of a line of a student's text, safe to print.
fn clipped(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((cut, _)) => printable(&line[..cut]) + "...",
        None => printable(line),
    }
}
