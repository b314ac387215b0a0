//! Marking one program: every case, the causes, the parts, and a short case that shows the failure.

use std::path::PathBuf;

use super::attempt::{Attempt, Subject, Verdict};
use super::experiments::workarounds;
use super::find_causes::{CauseFinder, Findings};
use super::part_scores::Tally;
use crate::failure::Failure;
use crate::grading::running::build::Built;
use crate::grading::running::hindrances;
use crate::grading::running::language::{Language, Source};
use crate::grading::running::portability::{self, Obstacle};
use crate::grading::running::process::{Run, Runner};
use crate::grading::running::program::{InputMethod, Program};
use crate::grading::tasks::squares::diagnosis::mistake::{Diagnosis, Mistake};
use crate::grading::tasks::squares::diagnosis::traces;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::part::Part;

/// What a student handed in.
pub enum Work {
    Nothing,
    /// It could not be read, for this reason, and so gets no mark.
    Unread(String),
    /// At an absolute path.
    Executable(PathBuf),
    Source(Source),
}

/// How a program did as it was handed in.
pub enum Outcome {
    AllPassed,
    NoProgram,
    /// It was not read or run, through no fault of the student's. The words complete "not marked: ".
    NotMarked(String),
    NotCompiled(Run),
    Failed {
        shown: Box<Attempt>,
        shrunk_from: usize,
    },
}

/// A program's results.
pub struct Marks {
    /// One for each case, in order.
    pub verdicts: Vec<Verdict>,
    pub outcome: Outcome,
    pub findings: Findings,
}

impl Marks {
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::AllPassed => Verdict::Pass,
            Outcome::NoProgram => Verdict::NoProgram,
            Outcome::NotMarked(_) => Verdict::CannotRun,
            Outcome::NotCompiled(_) => Verdict::CompileError,
            Outcome::Failed { shown, .. } => shown.verdict,
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|each| **each == verdict).count()
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.findings.causes.iter().flat_map(|cause| &cause.mistakes)
    }
}

/// How programs are marked.
#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub runner: Runner<'a>,
    pub cases: &'a [Case],
    pub languages: &'a [Language],
    pub lenient: bool,
}

impl Marker<'_> {
    pub fn mark(self, work: &Work) -> Result<Marks, Failure> {
        let source = match work {
            Work::Nothing => return Ok(self.unrun(Outcome::NoProgram)),
            Work::Unread(why) => return Ok(self.unrun(Outcome::NotMarked(why.clone()))),
            Work::Executable(path) => {
                return self.mark_program(&self.runner.executable(path)?, None);
            }
            Work::Source(source) => source,
        };
        match self.runner.build(source, &[])? {
            Built::Program(program) => self.mark_program(&program, Some(source)),
            Built::Refused(run) => self.mark_refused(source, run),
            Built::NotMarked(why) => Ok(self.unrun(Outcome::NotMarked(why))),
        }
    }

    fn unrun(self, outcome: Outcome) -> Marks {
        let verdicts = vec![Verdict::Skipped; self.cases.len()];
        Marks { verdicts, outcome, findings: Findings::default() }
    }

    /// A source that compiles once its file is put right is marked for all but the format.
    fn mark_refused(self, source: &Source, run: Run) -> Result<Marks, Failure> {
        let obstacle = portability::obstacle(source, &run);
        let mut marks = self.unrun(Outcome::NotCompiled(run));
        if let Some((mistake, mended)) = workarounds::mend(self.runner, source, self.languages)? {
            if let Some((source, program)) = mended {
                marks.findings = self.mark_program(&program, Some(&source))?.findings;
                marks.findings.tallies[Part::Format as usize] = Tally::default();
            }
            marks.findings.causes.insert(0, Diagnosis::of(mistake));
        } else if let Some(Obstacle { name, advice, detail }) = obstacle {
            marks.findings.causes.push(Diagnosis::of(Mistake::new(name, advice).with(detail)));
        }
        Ok(marks)
    }

    fn mark_program(self, program: &Program, source: Option<&Source>) -> Result<Marks, Failure> {
        let Self { runner, lenient, cases, .. } = self;
        let subject = Subject { runner, program, method: InputMethod::FileOnly, lenient };
        let (verdicts, attempts) = subject.attempt_all(cases)?;
        let mut silent = attempts.iter().filter(|run| !run.has_frames());
        if let Some(module) = silent.find_map(|run| traces::missing_module(&run.errors)) {
            let why = format!("it imports {module}, which is not installed here");
            return Ok(self.unrun(Outcome::NotMarked(why)));
        }
        let failed = attempts.iter().filter(|attempt| attempt.verdict != Verdict::Pass);
        let Some(worst) = failed.min_by_key(|attempt| (attempt.verdict, attempt.wrong_drop()))
        else {
            let findings = Findings { tallies: [Tally::FULL; _], ..Findings::default() };
            return Ok(Marks { verdicts, outcome: Outcome::AllPassed, findings });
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
        let mut findings = CauseFinder { subject, source, cases }.find(attempts, &shown)?;
        let earns_nothing = findings.tallies.iter().all(|tally| tally.credit(1.0) == 0.0);
        if earns_nothing
            && runner.confinement.is_some()
            && let Some(why) = hindrances::excuse(source, &shown.errors)
        {
            return Ok(self.unrun(Outcome::NotMarked(why)));
        }
        // Whatever it was, a program that fails a case is not perfect.
        if !findings.is_unfinished && findings.tallies.iter().all(|tally| tally.is_full()) {
            findings.tallies[Part::Format as usize].add_fault();
        }
        let outcome = Outcome::Failed { shown: Box::new(shown), shrunk_from };
        Ok(Marks { verdicts, outcome, findings })
    }
}
