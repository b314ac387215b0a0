//! Faults in the code that the rules know nothing of, found by building it again.

use std::time::Duration;

use super::attempt::Subject;
use super::experiments::rebuild;
use crate::failure::Failure;
use crate::grading::clipped;
use crate::grading::running::language::{Source, SourceFile};
use crate::grading::running::process::Runner;
use crate::grading::tasks::squares::diagnosis::mistake::Mistake;
use crate::grading::tasks::squares::diagnosis::traces;
use crate::grading::tasks::squares::inputs::cases::Case;

const ZEROED: &str = "-ftrivial-auto-var-init=zero";
const SANITIZERS: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Leaks do no harm here.
const SANITIZER_OPTIONS: &str = "detect_leaks=0";
/// What a sanitized run gets on top of the timeout: looking up a line is slow.
const SANITIZER_TIME: Duration = Duration::from_secs(5);

/// Before a Python list in brackets, it makes `*` copy the rows instead of sharing them.
const COPYING: &str = "type('', (), {'__init__': lambda s, r: setattr(s, 'r', r), \
     '__mul__': lambda s, n: [list(r) for r in s.r * n]})";

/// The first fault that the sanitizers find in a C or C++ program on these cases. If it `hangs`,
/// the line on which it does so counts as one.
pub fn sanitize(
    subject: Subject,
    source: &Source,
    cases: &[Case],
    hangs: bool,
) -> Result<Option<Mistake>, Failure> {
    let mut watched = source.clone();
    if hangs {
        let bytes = include_bytes!("watchdog.c").into();
        watched.companions.push(SourceFile {
            name: "squares-watchdog.c".into(),
            bytes,
            ..source.main.clone()
        });
        watched.origin = None;
    }
    // Rubbish in a variable would be reported as the overflow that it leads to. Older compilers
    // cannot rule that out.
    let built =
        match rebuild(subject.runner, watched.clone(), &[&SANITIZERS[..], &[ZEROED]].concat())? {
            None => rebuild(subject.runner, watched, &SANITIZERS)?,
            built => built,
        };
    let Some((_, mut program)) = built else { return Ok(None) };
    program.environment.push(("ASAN_OPTIONS", SANITIZER_OPTIONS.into()));
    let runner = Runner { timeout: subject.runner.timeout + SANITIZER_TIME, ..subject.runner };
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
pub fn zero_variables(
    subject: Subject,
    source: &Source,
    cases: &[Case],
) -> Result<Option<Mistake>, Failure> {
    let advice = "A local variable or array holds rubbish until it is set. With all of them set to \
                  0 first, the program gets these drops right.";
    let mistake = Mistake::new("uses a variable that is not initialised", advice);
    Ok(is_mended(subject, source.clone(), &[ZEROED], cases)?.then_some(mistake))
}

/// Whether a Python program plays these cases right once `[[...]] * n` makes separate rows.
pub fn separate_rows(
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
    Ok(is_mended(subject, mended, &[], cases)?.then_some(mistake))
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

/// Whether a source, built with these options, has every well and count of these cases right.
fn is_mended(
    subject: Subject,
    source: Source,
    options: &[&str],
    cases: &[Case],
) -> Result<bool, Failure> {
    let Some((_, program)) = rebuild(subject.runner, source, options)? else { return Ok(false) };
    for case in cases {
        let mut run = Subject { program: &program, ..subject }.attempt(case.clone())?;
        run.read_if_passed();
        let drops = &run.case.drops;
        if run.reading.frames.len() != drops.len() || run.reading.against(drops).fault.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}
