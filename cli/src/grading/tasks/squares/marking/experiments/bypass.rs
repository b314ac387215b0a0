//! Marking a program that hangs or dies whenever a row fills.
//!
//! It never prints a frame with a clear, so its clearing and its count cannot be seen, though the
//! fault may be in its loosening. If so, they show once the faulty code is skipped. Otherwise it
//! would earn less for trying to loosen than for leaving that out.

use super::workarounds::rebuild;
use crate::failure::Failure;
use crate::grading::running::language::Source;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::marking::attempt::Subject;
use crate::grading::tasks::squares::marking::lenient_runs::LenientRuns;
use crate::grading::tasks::squares::marking::part_scores::Tally;
use crate::grading::tasks::squares::part::{Part, PerPart};

/// The tallies of the program without the code around a `line`, if it then clears rows rightly.
pub fn tallies_without(
    subject: Subject,
    source: &Source,
    line: usize,
    cases: &[Case],
) -> Result<Option<PerPart<Tally>>, Failure> {
    for text in skipping(source, line) {
        let Some((_, program)) = rebuild(subject.runner, source.with_text(text), &[])? else {
            continue;
        };
        let (_, mut runs) = Subject { program: &program, ..subject }.attempt_all(cases)?;
        runs.iter_mut().for_each(|run| run.read_if_passed());
        let tallies = LenientRuns::of(&runs, None).tallies();
        return Ok(tallies[Part::Clearing as usize].is_full().then_some(tallies));
    }
    Ok(None)
}

/// The source with that line, or its whole function, skipped: in each way that might compile.
fn skipping(source: &Source, line: usize) -> Vec<String> {
    let text = source.text();
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let code = text[start..].lines().next().unwrap_or_default();
    let end = start + code.len();
    if source.language.name == "python" {
        let indent = &code[..code.len() - code.trim_start().len()];
        let idle = |idle| format!("{}{indent}{idle}{}", &text[..start], &text[end..]);
        return ["pass", "if False:"].map(idle).into();
    }
    // A function's body is the outermost block, or in Java the outermost within a class.
    let (outermost, mut depth, mut body) = (1 + i32::from(source.language.name == "java"), 0, None);
    for (at, brace) in text[..end].match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        body = if brace == "{" && depth == outermost { Some(at + 1) } else { body };
    }
    let Some((head, rest)) = body.map(|at| text.split_at(at)) else { return Vec::new() };
    // Java refuses code that plainly cannot be reached.
    ["", "0"].map(|value| format!("{head} if (1 == 1) return {value};{rest}")).into()
}
