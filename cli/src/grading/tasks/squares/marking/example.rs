//! The run that a student is shown, when a lesser fault comes before the one that matters.

use super::attempt::{Attempt, Subject};
use crate::failure::Failure;
use crate::grading::running::process::Ending;

/// A short run with a wrong frame, or else one that ends early, unless `shown` is one already.
/// It is compared as leniently as it was read.
pub fn find(
    subject: Subject,
    wrong: Option<&Attempt>,
    unfinished: Option<&Attempt>,
    shown: Option<&Attempt>,
) -> Result<Option<Attempt>, Failure> {
    let wrong_drop = |run: &Attempt| Some(run.reading.against(&run.case.drops).fault?.drop);
    let ends_early = |run: &Attempt| !run.shows_every_drop() && !run.verdict.is_costly();
    let mut example = match (wrong, unfinished, shown) {
        (Some(wrong), _, None) => {
            let drops = &wrong.case.drops[..wrong_drop(wrong).unwrap_or(wrong.case.drops.len())];
            Attempt { case: wrong.case.with(drops), ..wrong.clone() }
        }
        (Some(wrong), _, Some(shown))
            if shown.comparison.wrong_frame().is_none() || wrong_drop(shown).is_none() =>
        {
            subject.shrunk(wrong, |run| wrong_drop(run).map(Some))?
        }
        (None, Some(run), Some(shown))
            if ends_early(run) && shown.ending == Ending::Exit(0) && !ends_early(shown) =>
        {
            subject.shrunk(run, |run| ends_early(run).then_some(None))?
        }
        _ => return Ok(None),
    };
    example.comparison = example.reading.against(&example.case.drops);
    Ok(Some(example))
}
