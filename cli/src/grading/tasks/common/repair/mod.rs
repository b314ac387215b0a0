//! Small mends for a program that does not build, or dies at once.
//!
//! Each answers a complaint of the compiler's, and is never chosen by what the program then prints.
//! So a repair cannot find an answer that the student did not write.

mod complaint;
mod draft;
mod names;
mod punctuation;
mod scanf;

use squares_core::text::decode;

pub use self::complaint::first_faulty_line;
use self::draft::Draft;
use crate::failure::Failure;
use crate::grading::running::build::Built;
use crate::grading::running::language::Source;
use crate::grading::running::process::Runner;
use crate::grading::tasks::assessment::{Assessment, Repair};
use crate::grading::tasks::task::Task;
use crate::grading::tasks::verdict::Verdict;

/// One complaint hides the next, so mending goes in rounds. More than these are no slip.
const MAX_ROUNDS: usize = 6;

/// The likeliest first. A round uses the first that has something to change.
const MENDS: [fn(&mut Draft); 6] = [
    draft::plain_characters,
    names::leave_windows,
    scanf::add_addresses,
    punctuation::insert,
    names::include,
    names::int_main,
];

/// The program with the mends for what the compiler `said`, and for what comes up after that.
/// It `has_run` if it was assessed as it stands.
pub fn repair(
    task: &dyn Task,
    runner: Runner,
    source: &Source,
    mut said: String,
    mut has_run: bool,
) -> Result<Option<Box<Repair>>, Failure> {
    let (mut latest, mut repair) = (source.clone(), None);
    for _ in 0..MAX_ROUNDS {
        let Some(next) = MENDS.iter().find_map(|mend| mended(&latest, &said, *mend)) else { break };
        latest = next;
        let program = match runner.build(&latest, &[])? {
            Built::Program(program) => program,
            Built::NotMarked(_) => break,
            Built::Refused(run) => {
                said = decode(&run.errors);
                continue;
            }
        };
        let mut assessment = task.assess(runner, &program)?;
        let shift = draft::lines_added(&source.main, &latest.main);
        for cause in &mut assessment.causes {
            cause.line = cause.line.and_then(|line| line.checked_sub(shift));
        }
        let more = why_it_dies(runner, &latest, &assessment)?;
        // With no Landlock, an earlier run may have left a hidden case in /tmp for this one to print.
        if has_run && task.outline().cases.iter().any(|case| case.is_hidden) {
            assessment.causes.clear();
            assessment.example = "It cannot be shown, as this task has hidden cases.\n".into();
        }
        let diff =
            source.files().zip(latest.files()).map(|(old, new)| draft::diff(old, new)).collect();
        repair = assessment.not_marked.is_none().then(|| Box::new(Repair { diff, assessment }));
        let Some(more) = more else { break };
        (said, has_run) = (more, true);
    }
    Ok(repair)
}

/// What the compiler or Python has to say of a program that dies in most cases.
pub fn why_it_dies(
    runner: Runner,
    source: &Source,
    found: &Assessment,
) -> Result<Option<String>, Failure> {
    let is_hopeless = found.parts.iter().all(|part| part.tally.right == 0);
    if !is_hopeless && 2 * found.count(Verdict::Pass) > found.results.len() {
        return Ok(None);
    } else if source.language.is_python() {
        return Ok(Some(format!("{}{}", found.example, found.summary)));
    }
    let dies = is_hopeless || found.count(Verdict::Crash) > 0;
    if !dies || !source.language.is_c_family() || !source.files().any(scanf::may_lack_address) {
        return Ok(None);
    }
    Ok(match runner.build(source, &["-Werror=format"])? {
        Built::Refused(run) => Some(decode(&run.errors)),
        _ => None,
    })
}

/// The source with one kind of mend made in each file, if that changes any.
fn mended(source: &Source, said: &str, mend: fn(&mut Draft)) -> Option<Source> {
    let mut changed = Source { origin: None, ..source.clone() };
    let copies = [&mut changed.main].into_iter().chain(&mut changed.companions);
    let mut is_changed = false;
    for (file, copy) in source.files().zip(copies) {
        let text = draft::text_of(file);
        let mut draft = Draft::new(source, file, &text, said);
        mend(&mut draft);
        if let Some(text) = draft.finish() {
            (copy.bytes, is_changed) = (text.into(), true);
        }
    }
    is_changed.then_some(changed)
}
