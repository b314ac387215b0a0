//! Marking a program that will not play column 0, or column 8.
//!
//! No row can fill without both, so no file shows its clearing, its loosening or its count. They
//! show once the comparison that keeps the column out is moved by one.

use squares_core::games::squares::LAST_COLUMN;

use super::workarounds::Workaround;
use crate::failure::Failure;
use crate::grading::tasks::squares::diagnosis::mistake::Mistake;
use crate::grading::tasks::squares::marking::attempt::{Attempt, Subject};
use crate::grading::tasks::squares::part::Part;

const MAX_COMPARISONS: usize = 16;
const MIDDLE: u8 = 4;
/// Each outer column, what moves a bound past it, and what stopping at it and skipping it are called.
const EDGES: [(u8, &str, [&str; 2]); 2] = [
    (0, " -1 + ", ["stops at column 0", "skips column 0"]),
    (LAST_COLUMN as u8, " 1 + ", ["stops at column 8", "skips column 8"]),
];
const ADVICE: &str = "Every column from 0 to 8 is valid: a square at column 8 covers 8 and 9.";

/// The program with one bound moved, if frames are missing from this run for want of that.
pub fn widen(subject: Subject, run: &Attempt) -> Result<Option<Workaround>, Failure> {
    let Some(source) = subject.source() else { return Ok(None) };
    let frames = |subject: Subject, drops: &[u8]| {
        let mut attempt = subject.attempt(run.case.with(drops))?;
        attempt.read_if_passed();
        Ok::<_, Failure>(attempt.reading.frames.len())
    };
    if run.shows_every_drop() || run.verdict.is_costly() || frames(subject, &[MIDDLE; 2])? != 2 {
        return Ok(None);
    }
    let text = source.text();
    for (column, shift, names) in EDGES {
        let Some(name) = names.get(frames(subject, &[column, MIDDLE])?) else { continue };
        for at in comparisons(&text).into_iter().take(MAX_COMPARISONS) {
            let moved = source.with_text([&text[..at], shift, &text[at..]].concat());
            let rebuilt = subject.runner.rebuild(&moved, &[])?;
            if let Some(program) = &rebuilt
                && frames(Subject { program, ..subject }, &[column, MIDDLE])? == 2
            {
                let mistake = Mistake { part: Some(Part::Falling), ..Mistake::new(name, ADVICE) };
                return Ok(Some(Workaround { mistake, method: subject.method, rebuilt }));
            }
        }
    }
    Ok(None)
}

/// Where the right side of each comparison starts. Those that end a `for` loop come last.
fn comparisons(text: &str) -> Vec<usize> {
    let is_sign = |c| "<>=!".contains(c);
    let is_comparison = |at: &usize| {
        let (before, after) = text.split_at(*at);
        let sign = &before[before.trim_end_matches(is_sign).len()..];
        let line = before.rsplit('\n').next().unwrap_or_default();
        ["<", "<=", ">", ">=", "==", "!="].contains(&sign)
            && !after.starts_with(is_sign)
            && !line.trim_start().starts_with('#')
    };
    let mut all: Vec<_> =
        text.match_indices(is_sign).map(|(at, _)| at + 1).filter(is_comparison).collect();
    all.sort_by_key(|at| text[*at..].matches([';', ')', '\n']).next() == Some(";"));
    all
}
