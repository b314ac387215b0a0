//! `squares-cli`: the transcript and the other commands that need no display.

mod commands;
mod external_bot;
mod failure;
// Windows has no `grade`, and so no use for much of `grading` and `platform`.
#[cfg_attr(windows, allow(dead_code, unused_imports))]
mod grading;
#[cfg_attr(windows, allow(dead_code))]
mod platform;
mod pool;
mod progress;
mod source;
mod sudoku;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use commands::{bot, level, play, replay, review, solve, transcript};
pub use external_bot::start_bot;
use failure::{Answer, Failure};

/// Prints the Squares well after each drop in FILE, and replays, solves and grades games.
#[derive(Parser)]
#[command(
    name = "squares-cli",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Results go to stdout and all else to stderr. Exit 0 is yes, 1 is no (a mismatch, \
                  no solution), and 2 is bad usage or input, or a failed read or write."
)]
struct Arguments {
    /// A drop file: one column, from 0 to 8, a line; - is standard input
    #[arg(default_value = "squares1.txt")]
    file: PathBuf,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a record of any game with no window, and print the end state
    Replay(replay::Arguments),
    /// Weigh each move of a record of Squares or Tetris, and print those that could be better
    Review(review::Arguments),
    /// Let the computer play a game with no window, and print the record
    Play(play::Arguments),
    /// Play Tetris for any front end of the Tetris Bot Protocol, on stdin and stdout
    Bot,
    /// Print a new Squares level, made from a seed
    Level(level::Arguments),
    #[command(flatten)]
    Grading(grading::Command),
    /// Solve a Squares level, and print a shortest solution as a record
    Solve(solve::Arguments),
    /// Solve, rate or generate Sudoku puzzles
    #[command(subcommand)]
    Sudoku(sudoku::Command),
}

/// The command line's description, for manual pages and shell completions.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// Runs the program.
pub fn main() -> ExitCode {
    #[cfg(unix)]
    {
        platform::launch_if_asked();
        if platform::is_barred() {
            failure::note("a program that is being marked cannot use squares-cli");
            return ExitCode::from(2);
        }
    }
    let arguments = Arguments::parse();
    let result = match arguments.command {
        None => transcript::run(&arguments.file),
        Some(Command::Replay(arguments)) => replay::run(&arguments),
        Some(Command::Review(arguments)) => review::run(&arguments),
        Some(Command::Play(arguments)) => play::run(&arguments),
        Some(Command::Bot) => bot::run(),
        Some(Command::Level(arguments)) => level::run(&arguments),
        Some(Command::Grading(command)) => grading::run(command),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Sudoku(command)) => sudoku::run(command),
    };
    match result {
        Ok(Answer::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(failure) => {
            failure::note(&failure.to_string());
            ExitCode::from(2)
        }
    }
}
