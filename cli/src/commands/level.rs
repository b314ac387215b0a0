//! `squares-cli level`: a new Squares level, as a level file.

use squares_core::Date;
use squares_core::games::squares::generate::{PARS, daily_level_file, level_file};

use crate::failure::{Answer, Failure, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// The same seed and par give the same level, in every version
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The squares of its shortest solution, from 2 to 8
    #[arg(long, value_name = "N", default_value_t = 4,
          value_parser = clap::value_parser!(u8).range(*PARS.start() as i64..=*PARS.end() as i64))]
    par: u8,
    /// Print the daily level of this date instead
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "par"])]
    date: Option<Date>,
}

pub fn run(&Arguments { seed, par, date }: &Arguments) -> Result<Answer, Failure> {
    print(&date.map_or_else(|| level_file(seed, par.into()), daily_level_file))?;
    Ok(Answer::Yes)
}
