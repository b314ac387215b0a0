//! The solver of Squares levels.

use crate::failure::{Answer, Failure};

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command) -> Result<Answer, Failure> {
    match command {}
}
