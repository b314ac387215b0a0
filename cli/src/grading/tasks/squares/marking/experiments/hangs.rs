//! Getting the frames of a program that does not end.
//!
//! When such a program is killed, the output in its buffer is lost, and there is no time to wait
//! for it on every case. So it is given the key that it waits for, or is made to stop by itself.

use super::workarounds::Workaround;
use crate::failure::Failure;
use crate::grading::running::language::Source;
use crate::grading::running::process::Ending;
use crate::grading::running::program::InputMethod;
use crate::grading::tasks::common::instruments::without_waiting;
use crate::grading::tasks::squares::diagnosis::mistake::Mistake;
use crate::grading::tasks::squares::inputs::cases::{self, Case};
use crate::grading::tasks::squares::marking::attempt::{Attempt, Subject};
use crate::grading::tasks::verdict::Verdict;

/// Whether a program that did not end well in this run does so once keys are pressed.
pub fn press_keys(subject: Subject, run: &Attempt) -> Result<Option<Workaround>, Failure> {
    let may_be_waiting = match run.ending {
        Ending::Timeout(_) | Ending::Flood => true,
        // Python and Java stop with an error at the end of their input.
        Ending::Exit(code) => code != 0 && !run.errors.is_empty(),
        _ => false,
    };
    if !may_be_waiting {
        return Ok(None);
    }
    let method = InputMethod::KeysPressed;
    let pressed = Subject { method, ..subject }.attempt(run.case.clone())?;
    let helps = pressed.ending != run.ending
        && matches!(pressed.ending, Ending::Exit(_))
        && pressed.errors.len() < run.errors.len().max(1)
        && pressed.has_frames()
        && (pressed.shows_every_drop() || pressed.reading.frames.len() == 1);
    let advice = "Nobody is at the keyboard when it is marked. It must read nothing but \
                  squares1.txt, and end after the last frame.";
    let mistake = Mistake::new("waits for a key", advice);
    Ok(helps.then_some(Workaround { mistake, method, rebuilt: None }))
}

/// Replaces the runs that timed out with ones that hold all that the program printed, and adds the
/// cases that were skipped. If it does print every frame, this gives what keeps it from ending.
pub fn recover_output(
    subject: Subject,
    cases: &[Case],
    runs: &mut Vec<Attempt>,
) -> Result<Option<Mistake>, Failure> {
    let source = subject.source();
    let has_hung = |run: &Attempt| run.verdict == Verdict::Timeout;
    let built = source.map(|source| without_waiting(subject.runner, source)).transpose()?.flatten();
    if let Some(program) = &built {
        let has_run = |case: &Case| runs.iter().any(|run| run.case.name == case.name);
        let hung = runs.iter().filter(|run| has_hung(run)).map(|run| &run.case);
        let again = cases::quick(hung.chain(cases.iter().filter(|case| !has_run(case))));
        runs.retain(|run| !has_hung(run));
        for mut run in (Subject { program, ..subject }).attempt_all(&again)?.1 {
            if let Ending::Crash(_) = run.ending {
                (run.verdict, run.ending) =
                    (Verdict::Timeout, Ending::Timeout(subject.runner.timeout));
            }
            runs.push(run);
        }
    }
    let mut hung: Vec<_> = runs.iter_mut().filter(|run| has_hung(run)).collect();
    if hung.is_empty() {
        let advice = "Print the frames at once, and end: nobody is watching when it is marked.";
        let sleeps = |it: &Source| {
            ["sleep(", "sleep_for(", "pause()"].iter().any(|word| it.text().contains(word))
        };
        return Ok(source.is_some_and(sleeps).then(|| Mistake::new("sleeps", advice)));
    } else if !hung.iter().all(|run| run.reading.frames.len() == run.case.drops.len()) {
        return Ok(None);
    }
    // From here on it is marked on what it printed.
    hung.iter_mut().for_each(|run| run.ending = Ending::Exit(0));
    let advice = "Once the file has no more drops, the program must end by itself.";
    Ok(Some(Mistake::new("does not end after the last frame", advice)))
}
