//! Running the programs that need it, confined and several at a time.

use std::path::PathBuf;
use std::thread;

use super::arguments::Arguments;
use crate::failure::Failure;
use crate::grading::intake::submission::Submission;
use crate::grading::rerun::results::Results;
use crate::grading::rubric::Rubric;
use crate::grading::running::confinement::Confinement;
use crate::grading::running::process::{Runner, failure};
use crate::grading::running::proof;
use crate::grading::tasks::assessment::Assessment;
use crate::grading::tasks::common::marker::Marker;
use crate::grading::tasks::task::{Task, Work};
use crate::grading::tasks::verdict::Verdict;
use crate::platform::{self, Interrupts};
use crate::{pool, progress};

/// The assessment of each submission. Only programs that have no `results` are run.
pub fn assessments(
    arguments: &Arguments,
    task: &mut dyn Task,
    rubric: &Rubric,
    submissions: &[Submission],
    given: &[usize],
    results: &Results,
) -> Result<Vec<Assessment>, Failure> {
    let known = submissions.iter().enumerate().map(|(at, submission)| match &submission.work {
        Work::Nothing => Some(task.outline().unrun(Verdict::NoProgram)),
        Work::Unread(why) => Some(task.outline().not_marked(why.clone())),
        _ if arguments.again && given.contains(&at) => None,
        program => results.of(program),
    });
    let known: Vec<_> = known.collect();
    let to_run = submissions.iter().zip(&known).filter(|(_, found)| found.is_none());
    let to_run: Vec<_> = to_run.map(|(submission, _)| &submission.work).collect();
    if to_run.is_empty() {
        return Ok(known.into_iter().flatten().collect());
    }
    platform::forbid_core_dumps().map_err(failure)?;
    let interrupts = Interrupts::hold().map_err(failure)?;
    let fresh = confinement(arguments, rubric, &to_run, &interrupts).and_then(|confinement| {
        let (timeout, confinement) = (arguments.timeout, confinement.as_ref());
        let runner = Runner { timeout, interrupts: &interrupts, confinement };
        task.prepare(runner)?;
        let marker = Marker { task, runner, languages: &rubric.languages };
        assess_all(marker, &to_run, pool::threads(arguments.jobs))
    });
    interrupts.release().map_err(failure)?;
    let mut fresh = fresh?.into_iter();
    Ok(known.into_iter().filter_map(|found| found.or_else(|| fresh.next())).collect())
}

fn confinement(
    arguments: &Arguments,
    rubric: &Rubric,
    programs: &[&Work],
    interrupts: &Interrupts,
) -> Result<Option<Confinement>, Failure> {
    if arguments.no_confine {
        return Ok(None);
    }
    let private = arguments.programs.iter().chain(&arguments.out).chain(&arguments.roster.path);
    let private: Vec<_> = private.chain(&arguments.task).map(PathBuf::as_path).collect();
    let languages = programs.iter().filter_map(|work| match work {
        Work::Source(source) => Some(&source.language),
        _ => None,
    });
    proof::proven(&rubric.readable, &private, arguments.gradescope, languages.collect(), interrupts)
        .map(Some)
}

/// The assessment of each program, in order.
fn assess_all(marker: Marker, programs: &[&Work], jobs: usize) -> Result<Vec<Assessment>, Failure> {
    let bar = progress::bar(Some(programs.len() as u64), "programs");
    bar.tick();
    let mark = |work: &&Work| marker.assess(work).inspect(|_| bar.inc(1));
    let (threads, ahead) = (jobs.min(programs.len()), programs.len());
    thread::scope(|scope| {
        let spawn = |worker| thread::Builder::new().spawn_scoped(scope, worker).map(drop);
        pool::map(threads, ahead, programs.iter(), mark, spawn)?.collect()
    })
}
