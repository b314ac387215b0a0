//! Running a program on cases, and running it again to see why it fails.

use squares_core::text::decode;

use super::compare::Comparer;
use super::folder::Case;
use super::trial::Trial;
use crate::failure::Failure;
use crate::grading::running::language::Source;
use crate::grading::running::process::{Ending, Run, Runner};
use crate::grading::running::program::{InputMethod, Program};
use crate::grading::tasks::assessment::Cause;
use crate::grading::tasks::common::instruments::{sanitized, without_waiting};
use crate::grading::tasks::common::traces;
use crate::grading::tasks::verdict::Verdict;

/// After so many runs that cost too much, with none right, a part's longer cases are skipped.
const MAX_COSTLY_RUNS: usize = 3;
/// How many failing cases are run again with the sanitizers.
const MAX_SUSPECTS: usize = 4;

/// How a case is handed over, and how its output is judged.
pub struct Trier {
    pub input_file: Option<String>,
    pub comparer: Comparer,
}

impl Trier {
    pub fn run(
        &self,
        runner: Runner,
        program: &Program,
        case: &Case,
        length: usize,
    ) -> Result<Run, Failure> {
        let (name, method) = match &self.input_file {
            Some(name) => (&**name, InputMethod::FileOnly),
            None => (".stdin", InputMethod::Stdin),
        };
        Ok(runner.run_on(program, (name, case.input.clone().into()), length, method)?.0)
    }

    pub fn trial<'a>(
        &self,
        runner: Runner,
        program: &Program,
        case: &'a Case,
    ) -> Result<Trial<'a>, Failure> {
        let Run { ending, output, errors } =
            self.run(runner, program, case, case.expected.len())?;
        let (output, comparer) = (decode(&output), self.comparer);
        let first_wrong = comparer.first_wrong(&case.expected, &output);
        Ok(Trial { case, ending, output, errors, comparer, first_wrong })
    }

    /// A run on each case, but for those that are skipped.
    pub fn trials<'a>(
        &self,
        runner: Runner,
        program: &Program,
        cases: impl Iterator<Item = &'a Case>,
    ) -> Result<Vec<Trial<'a>>, Failure> {
        let (mut trials, mut unbuffered) = (Vec::<Trial>::new(), None);
        for case in cases {
            let earlier = || trials.iter().filter(|it| it.case.part == case.part);
            let costly = earlier().filter(|it| it.verdict().is_costly()).count();
            if costly >= MAX_COSTLY_RUNS && !earlier().any(Trial::is_right) {
                continue;
            }
            let mut trial = self.trial(runner, program, case)?;
            // What it had printed before it began to wait was lost in its buffer.
            if let (Ending::Timeout(_), false, Some(source)) =
                (&trial.ending, trial.is_right(), &program.source)
            {
                if unbuffered.is_none() {
                    unbuffered = without_waiting(runner, source)?;
                }
                if let Some(program) = &unbuffered {
                    let Trial { output, first_wrong, .. } = self.trial(runner, program, case)?;
                    trial = Trial { output, first_wrong, ..trial };
                }
            }
            trials.push(trial);
        }
        Ok(trials)
    }

    /// A fault that the sanitizers or the language itself report in one of these runs, and its case.
    pub fn code_fault<'a>(
        &self,
        runner: Runner,
        source: &Source,
        trials: &[Trial<'a>],
    ) -> Result<Option<(Cause, &'a Case)>, Failure> {
        let is_suspect = |it: &&Trial| it.verdict() != Verdict::Pass && !it.verdict().is_costly();
        let mut suspects: Vec<_> = trials.iter().filter(is_suspect).collect();
        suspects.sort_by_key(|it| (it.ending == Ending::Exit(0), it.case.input.len()));
        let is_c = source.language.is_c_family() && !suspects.is_empty();
        let watched = if is_c { sanitized(runner, source, false)? } else { None };
        for Trial { case, errors, .. } in suspects.into_iter().take(MAX_SUSPECTS) {
            let errors = match &watched {
                Some((runner, program)) => &self.trial(*runner, program, case)?.errors,
                None => errors,
            };
            if let Some(trace) = traces::reported(errors, source) {
                let cause = Cause::new(trace.kind, trace.advice).with(trace.detail());
                return Ok(Some((Cause { line: Some(trace.line), ..cause }, case)));
            }
        }
        Ok(None)
    }
}
