//! Marking one program: every case, the causes, the parts, and a short case that shows the failure.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::assessment;
use super::attempt::{Attempt, Subject};
use super::find_causes::CauseFinder;
use super::words::Marks;
use crate::failure::Failure;
use crate::grading::running::hindrances;
use crate::grading::running::process::Runner;
use crate::grading::running::program::{InputMethod, Program};
use crate::grading::tasks::assessment::Assessment;
use crate::grading::tasks::common::traces;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::part::Part;
use crate::grading::tasks::task::{CaseName, Outline, PartName, Task};
use crate::grading::tasks::verdict::Verdict;

pub struct Exam {
    outline: Outline,
    cases: Vec<Case>,
    lenient: bool,
}

impl Exam {
    pub fn new(cases: Vec<Case>, lenient: bool) -> Self {
        let part = |part: Part| PartName { key: part.key().into(), title: part.title().into() };
        let case = |case: &Case| CaseName { name: case.name.clone(), is_hidden: false };
        let outline = Outline {
            title: "Squares".into(),
            file_name: "squares.c".into(),
            is_name_required: true,
            parts: Part::ALL.map(part).into(),
            format_part: Some(Part::Format as usize),
            cases: cases.iter().map(case).collect(),
            case_word: "game",
            input_word: "drops",
            unfinished: "Does not play every game as given",
            fingerprint: BuildHasherDefault::<DefaultHasher>::new().hash_one((&cases, lenient)),
        };
        Self { outline, cases, lenient }
    }
}

impl Task for Exam {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn assess(&self, runner: Runner, program: &Program) -> Result<Assessment, Failure> {
        let (cases, lenient) = (&self.cases[..], self.lenient);
        let subject = Subject { runner, program, method: InputMethod::FileOnly, lenient };
        let (verdicts, attempts) = subject.attempt_all(cases)?;
        let mut silent = attempts.iter().filter(|run| !run.has_frames());
        if let Some(module) = silent.find_map(|run| traces::missing_module(&run.errors)) {
            let why = format!("it imports {module}, which is not installed here");
            return Ok(self.outline.not_marked(why));
        }
        let failed = attempts.iter().filter(|attempt| attempt.verdict != Verdict::Pass);
        let Some(worst) = failed.min_by_key(|attempt| (attempt.verdict, attempt.wrong_drop()))
        else {
            return Ok(assessment::of_right(verdicts));
        };
        let shows_frame = |attempt: &Attempt| attempt.comparison.wrong_frame().is_some();
        let shown = match worst.verdict {
            Verdict::CannotRun | Verdict::Timeout | Verdict::OverLimit => worst.clone(),
            _ => subject.shrunk(worst, |run| {
                let is_alike =
                    run.verdict == worst.verdict && shows_frame(run) >= shows_frame(worst);
                is_alike.then(|| run.wrong_drop())
            })?,
        };
        let shrunk_from = worst.case.drops.len();
        let mut findings = CauseFinder { subject, cases }.find(attempts, &shown)?;
        let earns_nothing = findings.tallies.iter().all(|tally| tally.credit(1.0) == 0.0);
        if earns_nothing
            && runner.confinement.is_some()
            && let Some(why) = hindrances::excuse(subject.source(), &shown.errors)
        {
            return Ok(self.outline.not_marked(why));
        }
        // Whatever it was, a program that fails a case is not perfect.
        if !findings.is_unfinished && findings.tallies.iter().all(|tally| tally.is_full()) {
            findings.tallies[Part::Format as usize].add_fault();
        }
        Ok(assessment::of_faulty(verdicts, &Marks { shown, shrunk_from, findings }))
    }
}
