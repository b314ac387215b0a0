//! The run that a student is shown, when a lesser fault comes before the one that matters.

use super::attempt::{Attempt, Subject};
use crate::failure::Failure;
use crate::grading::running::process::Ending;

/// A short run with a wrong well, if the `wrong` one has only a wrong caption. Wells carry most of
/// the marks, but a caption can be wrong from the first drop on.
pub fn past_captions(
    subject: Subject,
    runs: &[Attempt],
    wrong: Option<&Attempt>,
    shown: Option<&Attempt>,
) -> Result<Option<Attempt>, Failure> {
    let wrong_well = |run: &Attempt| Some(run.reading.wells_against(&run.case.drops).fault?.drop);
    let is_caption_first = |run: &Attempt| {
        run.reading.against(&run.case.drops).fault.map(|fault| fault.drop) != wrong_well(run)
    };
    // With no `shown`, the frames are pieced together, and cannot be had from one run.
    if shown.is_none() || !wrong.is_some_and(is_caption_first) {
        return Ok(None);
    }
    let all = runs.iter().filter_map(|run| Some((wrong_well(run)?, run)));
    let Some((_, run)) = all.min_by_key(|(drop, _)| *drop) else { return Ok(None) };
    let mut example = subject.shrunk(run, |run| wrong_well(run).map(Some))?;
    example.comparison = example.reading.wells_against(&example.case.drops);
    Ok(Some(example))
}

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
