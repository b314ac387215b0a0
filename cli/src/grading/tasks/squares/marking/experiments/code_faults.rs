//! Faults in the code itself, such as an array overflow, found by building it in other ways.

use crate::failure::Failure;
use crate::grading::clipped;
use crate::grading::running::language::Source;
use crate::grading::running::process::Ending;
use crate::grading::tasks::common::instruments::{ZEROED, sanitized};
use crate::grading::tasks::squares::diagnosis::mistake::{Diagnosis, Mistake};
use crate::grading::tasks::squares::diagnosis::traces;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::marking::attempt::Subject;
use crate::grading::tasks::squares::marking::lenient_runs::LenientRuns;
use crate::grading::tasks::squares::part::{Part, PerPart};
use crate::grading::tasks::tally::Tally;

/// How many failing cases a rebuilt program is run on.
const MAX_SUSPECTS: usize = 4;

/// Before a Python list in brackets, it makes `*` copy the rows instead of sharing them.
const COPYING: &str = "type('', (), {'__init__': lambda s, r: setattr(s, 'r', r), \
     '__mul__': lambda s, n: [list(r) for r in s.r * n]})";

/// A fault that the sanitizers or the language itself report, with its line.
pub fn find(
    subject: Subject,
    tallies: &PerPart<Tally>,
    lenient: &LenientRuns,
    rules: &Diagnosis,
    in_the_loop: &Diagnosis,
) -> Result<Option<Mistake>, Failure> {
    let Some(source) = subject.source() else { return Ok(None) };
    // A bad index can look like a mistake in falling, clearing or printing, but not like these.
    let is_late = |it: &Mistake| matches!(it.part, Some(Part::Loosening | Part::Count));
    let is_settled = !rules.mistakes.is_empty()
        && rules.mistakes.iter().all(is_late)
        && lenient.cut_short().next().is_none();
    if is_settled {
        return Ok(None);
    }
    let is_explained = !rules.mistakes.is_empty()
        || lenient.earliest_wrong().is_none() && !in_the_loop.mistakes.is_empty();
    let holds = |part: Part| tallies[part as usize].is_full();
    let (wrong, is_sound) = (lenient.wrong_cases(), holds(Part::Falling) && holds(Part::Clearing));
    // A wrong rule soon overflows the well, and what follows from that is no second mistake.
    // So such a program is tried only up to its first wrong frame, and on long level games.
    let dead = lenient.cut_short().filter_map(|run| match run.case.drops.len() {
        _ if wrong.is_empty() => Some(run.case.clone()),
        length if run.is_long() && is_sound => Some(run.case.with(&drops::level(length))),
        _ => None,
    });
    let mut suspects: Vec<_> = dead.collect();
    // The longest goes furthest past the end of an array.
    suspects.sort_by_key(|case| case.drops.len());
    let longest = suspects.pop();
    suspects.truncate(MAX_SUSPECTS - 1);
    suspects.extend(longest);
    suspects.extend(wrong.into_iter().take(MAX_SUSPECTS));
    if suspects.is_empty() {
        return Ok(None);
    }
    let hangs = lenient.cut_short().any(|run| matches!(run.ending, Ending::Timeout(_)));
    if source.language.is_python()
        && let Some(found) = separate_rows(subject, source, &suspects)?
    {
        return Ok(Some(found));
    } else if !source.language.is_c_family() {
        for case in suspects.into_iter().filter(|_| !hangs) {
            let found = traces::reported(&subject.attempt(case)?.errors, source);
            if found.is_some() {
                return Ok(found);
            }
        }
        return Ok(None);
    }
    match sanitize(subject, source, &suspects, hangs)? {
        None if !is_explained => zero_variables(subject, source, &suspects),
        found => Ok(found),
    }
}

/// The first fault that the sanitizers find in a C or C++ program on these cases. If it `hangs`,
/// the line on which it does so counts as one.
fn sanitize(
    subject: Subject,
    source: &Source,
    cases: &[Case],
    hangs: bool,
) -> Result<Option<Mistake>, Failure> {
    let Some((runner, program)) = sanitized(subject.runner, source, hangs)? else {
        return Ok(None);
    };
    for case in cases {
        let attempt = Subject { program: &program, runner, ..subject }.attempt(case.clone())?;
        let found = traces::reported(&attempt.errors, source);
        if found.is_some() || attempt.verdict.is_costly() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Whether a C or C++ program plays these cases right once its variables start at zero.
fn zero_variables(
    subject: Subject,
    source: &Source,
    cases: &[Case],
) -> Result<Option<Mistake>, Failure> {
    let advice = "A local variable or array holds rubbish until it is set. With all of them set to \
                  0 first, the program gets these drops right.";
    let mistake = Mistake::new("uses a variable that is not initialised", advice);
    Ok(is_mended(subject, source, &[ZEROED], cases)?.then_some(mistake))
}

/// Whether a Python program plays these cases right once `[[...]] * n` makes separate rows.
fn separate_rows(
    subject: Subject,
    source: &Source,
    cases: &[Case],
) -> Result<Option<Mistake>, Failure> {
    let (text, mut first) = (source.text(), None);
    let mended = text.lines().zip(1..).map(|(line, number)| {
        let Some((start, end)) = repeated_rows(line) else { return format!("{line}\n") };
        first.get_or_insert_with(|| format!("line {number}: {}", clipped(line.trim(), 80)));
        format!("{}{COPYING}({}){}\n", &line[..start], &line[start..end], &line[end..])
    });
    let mended = source.with_text(mended.collect());
    let Some(line) = first else { return Ok(None) };
    let advice = "[row] * n holds the same list n times, so a change to one row shows in all. \
                  Make a new list for each: [[0] * 10 for _ in range(n)].";
    let mistake = Mistake::new("several rows are the same list", advice).with(line);
    Ok(is_mended(subject, &mended, &[], cases)?.then_some(mistake))
}

/// Where a line has a list of lists that is multiplied.
fn repeated_rows(line: &str) -> Option<(usize, usize)> {
    line.match_indices("[[").find_map(|(start, _)| {
        let mut depth = 0;
        let end = start
            + 1
            + line[start..].find(|c| {
                depth += i32::from(c == '[') - i32::from(c == ']');
                depth == 0
            })?;
        line[end..].trim_start().starts_with('*').then_some((start, end))
    })
}

/// Whether a source, built with these options, plays these cases right where the program does not.
fn is_mended(
    subject: Subject,
    source: &Source,
    options: &[&str],
    cases: &[Case],
) -> Result<bool, Failure> {
    let Some(program) = subject.runner.rebuild(source, options)? else { return Ok(false) };
    Ok(plays_right(Subject { program: &program, ..subject }, cases)?
        && !plays_right(subject, cases)?)
}

fn plays_right(subject: Subject, cases: &[Case]) -> Result<bool, Failure> {
    for case in cases {
        let mut run = subject.attempt(case.clone())?;
        run.read_if_passed();
        let drops = &run.case.drops;
        if run.reading.frames.len() != drops.len() || run.reading.against(drops).fault.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}
