//! `sudoku rate`: how hard each puzzle of a file is.

use serde_json::json;
use squares_core::games::sudoku::{
    Assessment, Board, Rating, ShouldStop, Stopped, Technique, assess, rate,
};

use super::answer;
use crate::failure::{Answer, Failure};

// Clap names a group after its type, and the flattened one has the same name.
#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    file: answer::Arguments,
    /// Print an object a line: level, technique (the hardest step's name), rating (on Sudoku
    /// Explainer's scale) and effort (a person's work), or else error
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { file, json }: &Arguments) -> Result<Answer, Failure> {
    match json {
        false => answer::run_on_proper(file, level, str::to_owned),
        true => {
            answer::run_on_proper(file, assessment, |cause| json!({ "error": cause }).to_string())
        }
    }
}

fn level(puzzle: &Board, should_stop: ShouldStop) -> Result<String, Stopped> {
    let rating = rate(puzzle, should_stop)?;
    // The levels know one kind of chain, so the plain line need not say which.
    let name = if rating == Rating::Needs(Technique::Chain) { "chain" } else { rating.name() };
    Ok(format!("{} {name}", rating.level()))
}

fn assessment(puzzle: &Board, should_stop: ShouldStop) -> Result<String, Stopped> {
    let Assessment { level, hardest, rating, effort } = assess(puzzle, should_stop)?;
    let (level, technique, rating) = (level.name(), hardest.name(), f64::from(rating) / 10.0);
    Ok(json!({ "level": level, "technique": technique, "rating": rating, "effort": effort })
        .to_string())
}
