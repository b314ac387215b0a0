//! The grading kit: drop files to test with, and what a student's program got wrong on them.
//!
//! `grade` reads a download ([`intake`]), builds and runs each program ([`running`]), marks its
//! output ([`tasks`]) and writes the results ([`reports`]). `check` does the last two for one output.

mod check;
#[cfg_attr(windows, path = "needs_wsl.rs")]
mod grade;
#[cfg(unix)]
mod intake;
mod phrases;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod rerun;
#[cfg(unix)]
mod rubric;
#[cfg(unix)]
mod running;
mod tasks;

#[cfg(unix)]
use self::phrases::escaped;
use self::phrases::{capitalised, clipped, counted, wrapped};
use self::tasks::squares::inputs::generate;
use crate::failure::{Answer, Failure};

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
