//! One run on one case, judged.

use std::time::Instant;

use super::shrink::{Trial, shrink};
use crate::failure::Failure;
use crate::grading::running::language::Source;
use crate::grading::running::process::{Ending, Run, Runner};
use crate::grading::running::program::{InputMethod, Program};
use crate::grading::tasks::squares::diagnosis::diagnose::Evidence;
use crate::grading::tasks::squares::frame::right_frames;
use crate::grading::tasks::squares::inputs::cases::{Case, INPUT};
use crate::grading::tasks::squares::inputs::drops::LONG_GAME;
use crate::grading::tasks::squares::output::compare::{Comparison, compare};
use crate::grading::tasks::squares::output::lenient::Reading;
use crate::grading::tasks::verdict::Verdict;

/// About how long a frame is.
const BYTES_A_DROP: usize = 360;
/// After so many runs that cost too much, a program's other cases are skipped.
const MAX_COSTLY_RUNS: usize = 2;
/// How many cases are kept for the diagnosis. Of the rest, only those that fail in a new way are.
const MAX_EVIDENCE: usize = 100;

#[derive(Clone)]
pub struct Attempt {
    pub case: Case,
    pub verdict: Verdict,
    pub ending: Ending,
    pub comparison: Comparison,
    pub errors: Vec<u8>,
    /// The length of the output, without any empty lines at its end.
    pub length: usize,
    /// The output read leniently, unless it passes.
    pub reading: Reading,
    /// The file in which the frames were found, if they were not printed.
    pub written_to: Option<String>,
}

impl Attempt {
    pub fn evidence(&self) -> Evidence<'_> {
        Evidence { drops: &self.case.drops, comparison: &self.comparison }
    }

    pub fn has_frames(&self) -> bool {
        self.verdict == Verdict::Pass || !self.reading.frames.is_empty()
    }

    /// Whether it has frames, and they show the drops that it was given.
    pub fn follows_input(&self) -> bool {
        self.verdict == Verdict::Pass || self.reading.follows(&self.case.drops)
    }

    /// Whether it has at least a frame for each drop.
    pub fn shows_every_drop(&self) -> bool {
        self.verdict == Verdict::Pass || self.reading.frames.len() >= self.case.drops.len()
    }

    pub fn is_long(&self) -> bool {
        self.case.drops.len() > LONG_GAME
    }

    /// Fills in the reading of a run that passed, which only a faulty program's marks need.
    pub fn read_if_passed(&mut self) {
        if self.verdict == Verdict::Pass {
            self.reading.frames = right_frames(&self.case.drops).collect();
            self.reading.lines = vec![0; self.case.drops.len()];
        }
    }

    /// The first wrong drop. After a crash or a timeout it is unknown, as buffered output is lost.
    pub fn wrong_drop(&self) -> Option<usize> {
        match self.verdict {
            Verdict::Wrong => self.comparison.fault.as_ref().map(|fault| fault.drop),
            Verdict::Format | Verdict::Layout => self.comparison.first_wrong_drop(),
            _ => None,
        }
    }
}

/// A program, and a way to run it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub runner: Runner<'a>,
    pub program: &'a Program,
    pub method: InputMethod,
    pub lenient: bool,
}

impl<'a> Subject<'a> {
    pub fn source(self) -> Option<&'a Source> {
        self.program.source.as_ref()
    }

    pub fn attempt(self, case: Case) -> Result<Attempt, Failure> {
        let length = case.drops.len() * BYTES_A_DROP;
        let (Run { ending, mut output, errors }, file) =
            self.runner.run_on(self.program, (INPUT, case.file()), length, self.method)?;
        if !matches!(ending, Ending::Exit(_)) {
            // It was cut off, so its last line may be half of a right one.
            output.truncate(output.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1));
        }
        let mut comparison = compare(&case.drops, &output[..]).expect("memory can be read");
        if self.lenient {
            comparison.forgive_layout();
        }
        let verdict = match ending {
            Ending::NotStarted(_) => Verdict::CannotRun,
            Ending::Timeout(_) => Verdict::Timeout,
            Ending::Memory | Ending::Folder | Ending::Processes => Verdict::OverLimit,
            Ending::Flood => Verdict::Flood,
            // A crash that follows a wrong frame is most likely caused by it.
            Ending::Crash(_) if comparison.wrong_frame().is_none() => Verdict::Crash,
            _ if comparison.fault.is_some() => Verdict::Wrong,
            _ if comparison.deviations.iter().any(|seen| !seen.deviation.is_layout()) => {
                Verdict::Format
            }
            _ if !comparison.deviations.is_empty() => Verdict::Layout,
            Ending::Exit(code) if code != 0 && !self.lenient => Verdict::ExitStatus,
            _ => Verdict::Pass,
        };
        let read = |bytes: &[u8]| Reading::of(bytes, case.drops.len());
        let file = file.map(|file| (read(&file.bytes), Some(file.name)));
        let (mut reading, written_to) = match file.filter(|(reading, _)| !reading.frames.is_empty())
        {
            Some(found) => found,
            None if verdict == Verdict::Pass => (Reading::default(), None),
            None => (read(&output), None),
        };
        if !matches!(ending, Ending::Exit(_)) {
            reading.forget_unfinished_frame();
        }
        let newlines = output.iter().rev().take_while(|byte| **byte == b'\n').count();
        let length = output.len() - newlines.saturating_sub(1);
        Ok(Attempt { case, verdict, ending, comparison, errors, length, reading, written_to })
    }

    /// The verdict on each case, and the runs that are kept as evidence.
    pub fn attempt_all(self, cases: &[Case]) -> Result<(Vec<Verdict>, Vec<Attempt>), Failure> {
        let mut verdicts = vec![Verdict::Skipped; cases.len()];
        let (mut kept, mut costly_runs) = (Vec::<Attempt>::new(), 0);
        for (case, verdict) in cases.iter().zip(&mut verdicts) {
            let attempt = self.attempt(case.clone())?;
            *verdict = attempt.verdict;
            if kept.len() < MAX_EVIDENCE || kept.iter().all(|other| other.verdict != *verdict) {
                kept.push(attempt);
            }
            costly_runs += usize::from(verdict.is_costly());
            if costly_runs == MAX_COSTLY_RUNS || *verdict == Verdict::CannotRun {
                break;
            }
        }
        Ok((verdicts, kept))
    }

    /// The shortest run that was found to fail in the same way as `failed`. `judge` gives `None` for
    /// a run that does not, and for one that does, the first wrong drop if that is known.
    pub fn shrunk(
        self,
        failed: &Attempt,
        judge: impl Fn(&Attempt) -> Option<Option<usize>>,
    ) -> Result<Attempt, Failure> {
        let (mut shortest, start) = (failed.clone(), Instant::now());
        shrink(&failed.case.drops, judge(failed).flatten(), |drops| {
            if start.elapsed() > 2 * self.runner.timeout {
                return Ok(Trial::Stop);
            }
            let attempt = self.attempt(failed.case.with(drops))?;
            if let Some(drop) = judge(&attempt) {
                shortest = attempt;
                return Ok(Trial::Fails(drop));
            }
            Ok(if attempt.verdict.is_costly() { Trial::Stop } else { Trial::Passes })
        })?;
        Ok(shortest)
    }
}
