//! Outputs that cannot be judged drop by drop: constant ones, captions alone, one last frame.

use std::collections::{BTreeSet, HashSet};

use squares_core::Well;
use squares_core::games::squares::ROWS;

use super::attempt::Attempt;
use crate::grading::running::process::Ending;
use crate::grading::tasks::squares::frame::right_frames;
use crate::grading::tasks::squares::part::{Part, PerPart};
use crate::grading::tasks::tally::Tally;

/// A program that has the exam's samples copied into it can print so many different outputs.
const SAMPLES: usize = 2;
const CELLS: usize = ROWS * Well::COLUMNS;

/// A run that shows a program to ignore its input: the length of its output does not depend on
/// the file, and for most files the frames do not show the drops.
pub fn ignoring_input(runs: &[Attempt]) -> Option<&Attempt> {
    let shown: Vec<_> = runs.iter().filter(|run| run.has_frames()).collect();
    let lengths: BTreeSet<_> = shown.iter().map(|run| run.reading.frames.len()).collect();
    let is_fixed = lengths.len() <= SAMPLES.min(shown.len() / 2)
        && shown.iter().any(|run| run.reading.frames.len() != run.case.drops.len());
    let astray: Vec<_> = shown.iter().copied().filter(|run| !run.follows_input()).collect();
    let is_ignored = is_fixed && 2 * astray.len() >= shown.len() && !shows_only_last_frame(runs);
    astray.first().copied().filter(|_| is_ignored)
}

/// Whether every run that ended well has one frame, which depends on the file and is more than the
/// first square.
pub fn shows_only_last_frame(runs: &[Attempt]) -> bool {
    let ended = || runs.iter().filter(|run| run.ending == Ending::Exit(0) && run.has_frames());
    if !ended().all(|run| run.reading.frames.len() == 1) {
        return false;
    }
    let is_later = |run: &Attempt| {
        let first = right_frames(&run.case.drops).next().map(|frame| frame.well);
        run.case.drops.len() > 1 && first != Some(run.reading.frames[0].well)
    };
    let frames = ended().map(|run| run.reading.frames[0]);
    let different: HashSet<_> = frames.map(|frame| (frame.well, frame.column)).collect();
    (different.len() > 1 || ended().count() == 1) && ended().any(is_later)
}

/// The tallies of a program that prints a caption for each drop, but no wells.
pub fn captions_alone(runs: &[Attempt]) -> Option<PerPart<Tally>> {
    let has_all = |run: &&Attempt| run.reading.lone_captions.len() >= run.case.drops.len();
    if runs.iter().any(Attempt::has_frames) || 2 * runs.iter().filter(has_all).count() <= runs.len()
    {
        return None;
    }
    let mut count = Tally::default();
    for run in runs.iter().filter(has_all) {
        let pairs = run.reading.lone_captions.iter().zip(right_frames(&run.case.drops));
        for (printed, right) in pairs.filter(|(a, b)| a.cleared.max(b.cleared) > Some(0)) {
            count.add(printed.cleared == right.cleared);
        }
    }
    // Only a program that has every rule right can get every count right. But if it prints too
    // little for wells in any format, it has left out what each rule is to show.
    let mut rule = if count.is_full() { count } else { Tally::default() };
    if count.is_full() && runs.iter().any(|run| run.length < CELLS * run.case.drops.len()) {
        rule.add_fault();
    }
    let mut tallies = [rule; _];
    tallies[Part::Count as usize] = count;
    tallies[Part::Format as usize] = Tally::default();
    Some(tallies)
}
