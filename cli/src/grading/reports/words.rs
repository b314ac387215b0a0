//! What is wrong with a program, in a few words and in whole lines.
//!
//! What programs print is the students' text, and goes through `printable`.

use std::collections::BTreeSet;

use squares_core::text::{decode, printable};

use super::explain::{advise, explain, symptom};
use crate::grading::running::process::{Ending, MAX_MEMORY, MAX_PROCESSES, Run};
use crate::grading::running::scratch::MAX_FOLDER;
use crate::grading::tasks::squares::diagnosis::mistake::Diagnosis;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::marking::attempt::{Attempt, Verdict};
use crate::grading::tasks::squares::marking::marker::{Marks, Outcome};
use crate::grading::{clipped, counted};

/// How much of a long case, and of what went to standard error, is shown.
const MAX_DROPS_SHOWN: usize = 120;
const MAX_LINES_SHOWN: usize = 12;
const MAX_WIDTH_SHOWN: usize = 200;

/// The run that shows the failure, if a case had a part in it.
pub fn shown(marks: &Marks) -> Option<&Attempt> {
    match &marks.outcome {
        Outcome::Failed { shown, .. } if shown.verdict != Verdict::CannotRun => Some(shown),
        _ => None,
    }
}

/// How many cases had each result: "30 wrong, 20 pass".
pub fn tally(marks: &Marks) -> String {
    if shown(marks).is_none() {
        return marks.verdict().name().into();
    }
    let kinds: BTreeSet<_> = marks.verdicts.iter().collect();
    let counts = kinds.into_iter().map(|kind| format!("{} {}", marks.count(*kind), kind.name()));
    counts.collect::<Vec<_>>().join(", ")
}

/// The names of the confirmed causes; empty if there are none.
pub fn causes(marks: &Marks) -> String {
    marks.findings.causes.iter().map(Diagnosis::names).collect::<Vec<_>>().join(", and ")
}

/// What is wrong, in a few words: the causes, and any symptom that they leave unexplained.
pub fn summary(marks: &Marks) -> String {
    let findings = &marks.findings;
    let causes = causes(marks);
    let mut said = vec![causes.clone()];
    let of_run = |run: &Attempt| Some(symptom(&run.case.drops, run.comparison.fault.as_ref()?));
    if let Some(example) = findings.example.as_deref().filter(|_| findings.is_unexplained) {
        said.extend(of_run(example));
    }
    match &marks.outcome {
        Outcome::AllPassed | Outcome::NoProgram | Outcome::NotMarked(_) => {}
        Outcome::NotCompiled(run) => said.extend(causes.is_empty().then(|| first_error(run))),
        Outcome::Failed { shown, .. } => {
            let is_open =
                findings.example.is_none() && (causes.is_empty() || findings.is_unexplained);
            match shown.verdict {
                Verdict::Wrong if is_open => said.extend(of_run(shown)),
                Verdict::Format | Verdict::Layout if is_open => {
                    said.extend(
                        shown.comparison.deviations.iter().map(|it| it.deviation.name().into()),
                    );
                }
                _ => {}
            }
            if shown.ending != Ending::Exit(0) && (is_open || shown.verdict != Verdict::Wrong) {
                said.push(how_it_ended(&shown.ending));
            }
        }
    }
    said.retain(|words| !words.is_empty());
    said.join("; ")
}

/// What is wrong, in whole lines for the marker.
pub fn details(marks: &Marks) -> String {
    let mut text = failure(marks, case_line);
    if let Some(example) = example(marks, case_line) {
        text += &format!("\nWith that put aside, there is more.\n{example}");
    }
    if marks.verdict() == Verdict::ExitStatus {
        text += "The output is exact, and --lenient forgives the status.\n";
    }
    text + &advise(&marks.findings.causes)
}

/// Gives the lines that introduce a case, from the case and the length that it was shrunk from.
type Introduction = fn(&Case, usize) -> String;

/// The shortest run with a wrong frame or an early end, in whole lines, if [`failure`] shows only
/// a lesser fault that comes before it.
pub fn example(marks: &Marks, introduce: Introduction) -> Option<String> {
    let run = marks.findings.example.as_deref()?;
    let what = match run.comparison.fault {
        // A lesser fault may have come at an earlier drop.
        Some(_) => explain(run.evidence()).replacen("First wrong drop", "Wrong drop", 1),
        None => {
            let frames = counted(run.reading.frames.len(), "frame");
            format!("The program {} after {frames}.\n", how_it_ended(&run.ending))
        }
    };
    Some(introduce(&run.case, 0) + &what)
}

/// The compiler's complaint, or the shortest run that fails as handed in, in whole lines.
pub fn failure(marks: &Marks, introduce: Introduction) -> String {
    match &marks.outcome {
        Outcome::AllPassed | Outcome::NoProgram | Outcome::NotMarked(_) => String::new(),
        Outcome::NotCompiled(run) => {
            let said = excerpt(&run.errors) + &excerpt(&run.output);
            format!("The compiler {}.\n{said}", how_it_ended(&run.ending))
        }
        Outcome::Failed { shown, shrunk_from } => {
            let case =
                (shown.verdict != Verdict::CannotRun).then(|| introduce(&shown.case, *shrunk_from));
            case.unwrap_or_default() + &failed_run(shown, marks)
        }
    }
}

fn failed_run(shown: &Attempt, marks: &Marks) -> String {
    let mut text = String::new();
    if shown.ending != Ending::Exit(0) {
        text += &format!("The program {}.\n", how_it_ended(&shown.ending));
    }
    if !shown.errors.is_empty() {
        text += &format!("On standard error:\n{}", excerpt(&shown.errors));
    }
    let has_wrong_frame = shown.comparison.wrong_frame().is_some();
    // Where the cause is known and no well is wrong, a picture of the wells would mislead.
    let would_mislead = !marks.findings.causes.is_empty()
        && (!has_wrong_frame
            || marks.findings.example.is_some()
            || shown.reading.against(&shown.case.drops).fault.is_none());
    match &shown.comparison.fault {
        Some(fault) if would_mislead && shown.verdict == Verdict::Wrong => {
            text + &format!(
                "At line {} of the output, {}.\n",
                fault.line,
                symptom(&shown.case.drops, fault)
            )
        }
        _ if shown.wrong_drop().is_some() || has_wrong_frame => text + &explain(shown.evidence()),
        _ => text,
    }
}

fn case_line(case: &Case, shrunk_from: usize) -> String {
    let count = case.drops.len();
    let from =
        if count < shrunk_from { format!("shrunk from {shrunk_from} to ") } else { "".into() };
    let unended = if case.last_newline { "" } else { ", with no newline after the last" };
    let (listed, more) = match count {
        _ if drops::is_long_and_level(&case.drops) => (drops::LAYER.len(), ", over and over"),
        0..=MAX_DROPS_SHOWN => (count, ""),
        _ => (MAX_DROPS_SHOWN, " ... (--json and --csv list them all)"),
    };
    let start = drops::in_a_row(&case.drops[..listed]);
    let (name, count) = (printable(&case.name), counted(count, "drop"));
    format!("Case {name}, {from}{count}{unended}: {start}{more}\n")
}

fn how_it_ended(ending: &Ending) -> String {
    match ending {
        Ending::Exit(code) => format!("ended with exit status {code}"),
        Ending::Crash(cause) => format!("crashed with {cause}"),
        Ending::Timeout(limit) => format!("did not end within {} s", limit.as_secs_f64()),
        Ending::Flood => "printed far more than the transcript".into(),
        Ending::Memory => format!("used more than {} MiB of memory", MAX_MEMORY >> 20),
        Ending::Folder => format!("wrote more than {} MiB of files", MAX_FOLDER >> 20),
        Ending::Processes => format!("started more than {MAX_PROCESSES} processes"),
        Ending::NotStarted(cause) => format!("did not start as an executable: {cause}"),
    }
}

/// The compiler's first complaint.
fn first_error(run: &Run) -> String {
    let said = decode(&run.errors);
    let complaint = |line: &str| {
        let start = line.find("undefined reference").or_else(|| line.find("error: "));
        // Python's line starts with the error's name.
        let start = start.or(line.contains("Error: ").then_some(0))?;
        Some(clipped(line[start..].trim_start_matches("error: "), MAX_WIDTH_SHOWN / 2))
    };
    let first = said.lines().find_map(complaint).filter(|_| matches!(run.ending, Ending::Exit(_)));
    first.unwrap_or_else(|| format!("the compiler {}", how_it_ended(&run.ending)))
}

/// The start of what a process printed, set off so that it cannot pass for part of the report.
fn excerpt(bytes: &[u8]) -> String {
    let text = decode(bytes);
    let more = text.lines().nth(MAX_LINES_SHOWN).map(|_| "...");
    let lines = text.lines().take(MAX_LINES_SHOWN).chain(more);
    lines.map(|line| format!("  | {}\n", clipped(line, MAX_WIDTH_SHOWN))).collect()
}
