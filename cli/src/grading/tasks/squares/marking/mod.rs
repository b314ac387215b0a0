//! Marking one program: its results, its causes, and how much of each part it has right.

pub mod attempt;
mod example;
mod experiments;
mod find_causes;
mod lenient_runs;
pub mod marker;
pub mod part_scores;
mod shrink;
mod whole_output;
