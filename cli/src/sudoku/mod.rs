//! `squares-cli sudoku`: solving, rating and generating puzzles.

mod answer;
mod explain;
mod generate;
mod input;
mod output;
mod print;
mod rate;

use crate::failure::{Answer, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, or "no solution", or "several solutions"
    Solve {
        #[command(flatten)]
        file: answer::Arguments,
        /// Print instead how many solutions each has, counting up to N
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..))]
        count_up_to: Option<u64>,
    },
    /// Print new puzzles, one a line, each with exactly one solution
    Generate(generate::Arguments),
    /// Print each puzzle's level and the hardest technique that it needs
    Rate(rate::Arguments),
    /// Print the steps that solve each puzzle, in words
    Explain(answer::Arguments),
    /// Write puzzles as a PDF for printing
    Print(print::Arguments),
}

pub fn run(command: Command) -> Result<Answer, Failure> {
    match command {
        Command::Solve { file, count_up_to: None } => {
            answer::run_on_proper(&file, |_, solution, _| Ok(solution.digit_line()), str::to_owned)
        }
        Command::Solve { file, count_up_to: Some(limit) } => {
            answer::run(&file, str::to_owned, move |puzzle, should_stop| {
                answer::count(&puzzle.givens, limit, should_stop)
            })
        }
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Rate(arguments) => rate::run(&arguments),
        Command::Explain(file) => explain::run(&file),
        Command::Print(arguments) => print::run(&arguments),
    }
}
