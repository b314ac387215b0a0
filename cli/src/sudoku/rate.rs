//! `sudoku rate`: how hard each puzzle of a file is.

use serde_json::json;
use squares_core::games::sudoku::{
    Board, Puzzle, Rating, ShouldStop, Stopped, Technique, assess, rate,
};

use super::answer;
use crate::failure::{Answer, Failure};

// Clap names a group after its type, and the flattened one has the same name.
#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    file: answer::Arguments,
    /// Print an object a line: level and technique as in the plain line, hardest_step (of those
    /// that explain takes), rating (on Sudoku Explainer's scale) and effort, or else error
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

fn level(puzzle: &Puzzle, _: &Board, should_stop: ShouldStop) -> Result<String, Stopped> {
    let basic = rate(&puzzle.givens, should_stop)?;
    Ok(format!("{} {}", basic.level(), technique(basic)))
}

fn assessment(puzzle: &Puzzle, _: &Board, should_stop: ShouldStop) -> Result<String, Stopped> {
    let found = assess(&puzzle.givens, should_stop)?;
    let object = json!({
        "level": found.basic.level().name(),
        "technique": technique(found.basic),
        "hardest_step": found.hardest.name(),
        "rating": f64::from(found.rating) / 10.0,
        "effort": found.effort(&puzzle.givens),
    });
    Ok(object.to_string())
}

/// The levels know one kind of chain, so there is no need to say which.
fn technique(basic: Rating) -> &'static str {
    if basic == Rating::Needs(Technique::Chain) { "chain" } else { basic.name() }
}
