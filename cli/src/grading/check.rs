//! `squares-cli check`: one output against the transcript of its drops.

use std::io::BufReader;
use std::path::PathBuf;

use super::counted;
use super::tasks::squares::diagnosis::diagnose::{Evidence, diagnose};
use super::tasks::squares::explain::{advise, explain};
use super::tasks::squares::inputs::drops;
use super::tasks::squares::output::compare::compare;
use crate::failure::{Answer, Failure, print_report};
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

#[cfg(test)]
mod tests {
    use squares_core::Rng;
    use squares_core::games::squares::Transcript;

    use super::*;
    use crate::grading::tasks::squares::inputs::generate::game;

    fn transcript(drops: &[u8]) -> Vec<u8> {
        let mut transcript = Transcript::default();
        drops.iter().flat_map(|c| transcript.drop(usize::from(*c)).unwrap().to_vec()).collect()
    }

    #[test]
    fn only_the_transcript_and_empty_lines_pass_and_anything_else_can_be_explained() {
        let mut rng = Rng::new(1);
        for round in 0..3000 {
            let drops: Vec<_> = game(Rng::new(round)).take(rng.below(4)).collect();
            let right = transcript(&drops);
            let mut output = right.clone();
            for _ in 0..rng.below(3) {
                let at = rng.below(output.len() + 1);
                let byte = *rng.pick(b" \t\r\n\n.O0-7x\0\x0c\x1b\xff").unwrap();
                match rng.below(4) {
                    0 => output.truncate(at),
                    1 if at < output.len() => output[at] = byte,
                    2 if at < output.len() => _ = output.remove(at),
                    _ => output.insert(at, byte),
                }
            }
            let comparison = compare(&drops, &output[..]).unwrap();
            let rest = output.strip_prefix(&right[..]);
            let is_right = rest.is_some_and(|rest| rest.iter().all(|byte| *byte == b'\n'));
            assert_eq!(comparison.first_wrong_drop().is_none(), is_right, "round {round}");
            let evidence = Evidence { drops: &drops, comparison: &comparison };
            let text = explain(evidence) + &advise(&[diagnose(&[evidence])]);
            assert_eq!(text.is_empty(), is_right, "round {round}");
            assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "round {round}");
        }
    }
}
