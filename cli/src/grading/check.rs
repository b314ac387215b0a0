//! `squares-cli check`: one output against the transcript of its drops.

use std::io::BufReader;
use std::path::PathBuf;

use super::reports::explain::{advise, explain};
use super::tasks::squares::diagnosis::diagnose::{Evidence, diagnose};
use super::tasks::squares::inputs::drops;
use super::tasks::squares::output::compare::compare;
use super::{counted, print_report};
use crate::failure::{Answer, Failure};
use crate::source::Source;

/// The drops are kept in memory, a byte each; the output is not.
const MAX_DROPS: usize = 10_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The drop file that the program read; - is standard input
    drops: PathBuf,
    /// What the program printed; - is standard input
    output: PathBuf,
    /// Forgive differences in layout: trailing spaces, line ends, blank lines and a BOM
    #[arg(long)]
    lenient: bool,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    if [&arguments.drops, &arguments.output].iter().all(|path| path.as_os_str() == "-") {
        return Err(Failure::Message("DROPS and OUTPUT cannot both be standard input".into()));
    }
    let drops = drops::read(Source(&arguments.drops), MAX_DROPS)?;
    let output = Source(&arguments.output);
    let mut comparison =
        compare(&drops, BufReader::new(output.open()?)).map_err(|error| output.failure(error))?;
    let deviations: Vec<_> =
        comparison.deviations.iter().map(|seen| seen.deviation.name()).collect();
    if arguments.lenient {
        comparison.forgive_layout();
    }
    if comparison.first_wrong_drop().is_some() {
        let seen = Evidence { drops: &drops, comparison: &comparison };
        return print_report(&(explain(seen) + &advise(&[diagnose(&[seen])])), false);
    }
    let all = counted(drops.len(), "drop");
    match deviations[..] {
        [] => print_report(&format!("Exact: {all}\n"), true),
        _ => print_report(
            &format!("Right apart from layout ({}): {all}\n", deviations.join(", ")),
            true,
        ),
    }
}
