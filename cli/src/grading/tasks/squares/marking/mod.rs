//! Marking one program: its results, its causes, and how much of each part it has right.

mod assessment;
mod attempt;
pub mod exam;
mod example;
mod experiments;
mod find_causes;
mod lenient_runs;
mod part_scores;
mod shrink;
mod whole_output;
mod words;
