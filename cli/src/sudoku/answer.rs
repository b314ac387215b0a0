//! An answer for each puzzle of a file, and those of `sudoku solve`.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use squares_core::games::sudoku::{Board, Puzzle, ShouldStop, Solutions, Stopped};
use squares_core::text::TextError;

use super::input::{Batch, Input};
use super::output::{Jobs, Output};
use crate::failure::{Answer, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    time_limit: TimeLimit,
}

#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimit {
    /// Give up on a puzzle after this long, and print "timed out"
    #[arg(long = "time-limit", visible_alias = "timeout", value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    duration: Duration,
}

pub const TIMED_OUT: &str = "timed out";

impl TimeLimit {
    /// Says whether one puzzle has had its time. Most are done before they ask, and need no clock.
    pub fn timer(self) -> impl Fn() -> bool {
        let started = OnceCell::new();
        move || started.get_or_init(Instant::now).elapsed() > self.duration
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("use a number of seconds above 0")
}

/// A puzzle's line, and whether it has exactly one solution.
type Reply = Result<(String, bool), Stopped>;

/// The one solution, or what is said in its place.
pub fn only_solution(
    puzzle: &Board,
    should_stop: ShouldStop,
) -> Result<Result<Board, &'static str>, Stopped> {
    Ok(match puzzle.solutions(2, should_stop)? {
        Solutions { count: 1, first: Some(solution), .. } => Ok(solution),
        Solutions { count: 0, .. } => Err("no solution"),
        _ => Err("several solutions"),
    })
}

pub fn count(puzzle: &Board, limit: u64, should_stop: ShouldStop) -> Reply {
    let count = puzzle.solutions(limit, should_stop)?.count.min(limit);
    Ok((format!("{count}{}", if count == limit { " or more" } else { "" }), count == 1))
}

/// Answers for the puzzles that have one solution. `refusal` makes what is said of the others.
pub fn run_on_proper(
    arguments: &Arguments,
    text: fn(&Puzzle, &Board, ShouldStop) -> Result<String, Stopped>,
    refusal: fn(&str) -> String,
) -> Result<Answer, Failure> {
    run(arguments, refusal, move |puzzle, should_stop| {
        match only_solution(&puzzle.givens, should_stop)? {
            Ok(solution) => Ok((text(puzzle, &solution, should_stop)?, true)),
            Err(cause) => Ok((refusal(cause), false)),
        }
    })
}

/// `refusal` makes the line of a puzzle that cannot be read, or takes too long.
pub fn run(
    arguments: &Arguments,
    refusal: fn(&str) -> String,
    reply: impl Fn(&Puzzle, ShouldStop) -> Reply + Send + Sync + Copy + 'static,
) -> Result<Answer, Failure> {
    let (source, limit) = (arguments.input.source(), arguments.time_limit);
    let batches = arguments.input.batches()?;
    let answer = move |batch: Batch| {
        let mut output = Output::default();
        for puzzle in batch {
            match puzzle.map(|entry| reply(&entry, &limit.timer())) {
                Ok(Ok((line, proper))) => output.add(&line, proper),
                Ok(Err(Stopped)) => output.add(&refusal(TIMED_OUT), false),
                Err(fault) => output.add_fault(fault, &refusal("invalid")),
            }
        }
        output
    };
    arguments.jobs.print(batches, None, answer, |fault: &TextError| source.describe(fault))
}
