//! Marking a program that hangs or dies whenever a row fills.
//!
//! It never prints a frame with a clear, so its clearing and its count cannot be seen, though the
//! fault may be in its loosening. If so, they show once the faulty code is skipped. Otherwise it
//! would earn less for trying to loosen than for leaving that out.

use crate::failure::Failure;
use crate::grading::running::language::Source;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::inputs::drops::LAYER;
use crate::grading::tasks::squares::marking::attempt::Subject;
use crate::grading::tasks::squares::marking::lenient_runs::LenientRuns;
use crate::grading::tasks::squares::part::{Part, PerPart};
use crate::grading::tasks::tally::Tally;

const MAX_FUNCTIONS: usize = 12;
/// Before a Python function, it makes that give back its first argument untouched.
const IDLE: &str = "@(lambda _: lambda *given: given and given[0])";

/// The tallies of the program without the code around a `line`, or else without any one function,
/// if it then clears rows rightly.
pub fn tallies_without(
    subject: Subject,
    line: Option<usize>,
    cases: &[Case],
) -> Result<Option<PerPart<Tally>>, Failure> {
    let Some(source) = subject.source() else { return Ok(None) };
    let Some(probe) = cases.first().map(|case| case.with(&LAYER)) else { return Ok(None) };
    for text in skipping(source, line).into_iter().take(MAX_FUNCTIONS) {
        let Some(program) = subject.runner.rebuild(&source.with_text(text), &[])? else {
            continue;
        };
        let subject = Subject { program: &program, ..subject };
        if !subject.attempt(probe.clone())?.shows_every_drop() {
            continue;
        }
        let (_, mut runs) = subject.attempt_all(cases)?;
        runs.iter_mut().for_each(|run| run.read_if_passed());
        let tallies = LenientRuns::of(&runs, None).tallies();
        if tallies[Part::Clearing as usize].is_full() {
            return Ok(Some(tallies));
        }
    }
    Ok(None)
}

/// The source with that line or its function skipped. With no line, it has each function skipped.
fn skipping(source: &Source, line: Option<usize>) -> Vec<String> {
    let text = source.text();
    if source.language.is_python() {
        return skipping_in_python(&text, line);
    }
    let end = text.split_inclusive('\n').take(line.unwrap_or(usize::MAX)).map(str::len).sum();
    // A function's body is the outermost block, or in Java the outermost within a class.
    let (outermost, mut depth, mut all) = (1 + i32::from(source.language.is_java()), 0, Vec::new());
    for (at, brace) in text[..end].match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        let heading = text[..at].rsplit([';', '}']).next().unwrap_or_default();
        let Some((name, _)) = heading.rsplit_once('(') else { continue };
        let value = match name.split_whitespace().nth_back(1) {
            Some("void") => "",
            Some("boolean") => "false",
            _ => "0",
        };
        // Java refuses code that plainly cannot be reached.
        let idle = || format!("{} if (1 == 1) return {value};{}", &text[..=at], &text[at + 1..]);
        all.extend((brace == "{" && depth == outermost).then(idle));
    }
    if line.is_some() { Vec::from_iter(all.pop()) } else { all }
}

fn skipping_in_python(text: &str, line: Option<usize>) -> Vec<String> {
    let lines: Vec<_> = text.lines().collect();
    let replaced = |at: usize, code: &str| {
        let indent = &lines[at][..lines[at].len() - lines[at].trim_start().len()];
        let code = indent.to_string() + &code.replace('\n', &format!("\n{indent}"));
        [&lines[..at], &[&*code], &lines[at + 1..]].concat().join("\n")
    };
    if let Some(line) = line {
        return ["pass", "if False:"].map(|idle| replaced(line - 1, idle)).into();
    }
    let all = lines.iter().map(|line| line.trim_start()).enumerate();
    let functions = all.filter(|(_, code)| code.starts_with("def "));
    functions.map(|(at, code)| replaced(at, &format!("{IDLE}\n{code}"))).collect()
}
