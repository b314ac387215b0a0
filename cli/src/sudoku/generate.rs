//! `sudoku generate`.

use std::hash::{BuildHasher, RandomState};

use squares_core::Rng;
use squares_core::games::sudoku::{Level, Size, generate};

use super::pool::{Jobs, Output};
use crate::failure::{Answer, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// 4, 9, 16 or 25
    #[arg(long, value_name = "N", default_value = "9")]
    size: Size,
    /// easy, medium, hard or expert; 4x4 is always easy
    #[arg(long, value_name = "D", default_value = "easy")]
    difficulty: Level,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let &Arguments { size, difficulty, count, seed, jobs } = arguments;
    if !difficulty.exists_at(size) {
        let cause = format!("there are no {difficulty} {size} puzzles: singles solve them all");
        return Err(Failure::Message(cause));
    }
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    // Each puzzle has its own stream, so that it does not depend on the count or the threads.
    let make = move |index| {
        let mut output = Output::default();
        if let Some(puzzle) = generate(size, difficulty, &mut Rng::stream(seed, index)) {
            output.add(&puzzle.to_string(), true);
        }
        output
    };
    jobs.print(0..count, Some(count), make, ToString::to_string)
}
