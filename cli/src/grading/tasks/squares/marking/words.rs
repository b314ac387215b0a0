//! What is wrong with a program, in a few words and in whole lines.
//!
//! What programs print is the students' text, and goes through `printable`.

use squares_core::text::printable;

use super::attempt::Attempt;
use super::find_causes::Findings;
use crate::grading::running::process::Ending;
use crate::grading::tasks::common::words::{ending_and_errors, how_it_ended};
use crate::grading::tasks::squares::diagnosis::mistake::Diagnosis;
use crate::grading::tasks::squares::explain::{advise, explain, symptom};
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::verdict::Verdict;
use crate::grading::{counted, wrapped};

/// How much of a long case is shown.
const MAX_DROPS_SHOWN: usize = 120;

/// What was found about a program, in the exam's own terms.
pub struct Marks {
    /// The shortest run that was found to give the program's result.
    pub shown: Attempt,
    /// The length of the case that it comes from.
    pub shrunk_from: usize,
    pub findings: Findings,
}

/// The names of the confirmed causes; empty if there are none.
pub fn causes(marks: &Marks) -> String {
    marks.findings.causes.iter().map(Diagnosis::names).collect::<Vec<_>>().join(", and ")
}

/// What is wrong, in a few words: the causes, and any symptom that they leave unexplained.
pub fn summary(marks: &Marks) -> String {
    let Marks { shown, findings, .. } = marks;
    let causes = causes(marks);
    let mut said = vec![causes.clone()];
    let of_run = |run: &Attempt| Some(symptom(&run.case.drops, run.comparison.fault.as_ref()?));
    if let Some(example) = findings.example.as_deref().filter(|_| findings.is_unexplained) {
        said.extend(of_run(example));
    }
    let is_open = findings.example.is_none() && (causes.is_empty() || findings.is_unexplained);
    match shown.verdict {
        Verdict::Wrong if is_open => said.extend(of_run(shown)),
        Verdict::Format | Verdict::Layout if is_open => {
            said.extend(shown.comparison.deviations.iter().map(|it| it.deviation.name().into()));
        }
        _ => {}
    }
    if shown.ending != Ending::Exit(0) && (is_open || shown.verdict != Verdict::Wrong) {
        said.push(how_it_ended(&shown.ending));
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
    if marks.shown.verdict == Verdict::ExitStatus {
        text += "The output is exact, and --lenient forgives the status.\n";
    }
    text + &advise(&marks.findings.causes)
}

/// What is wrong, in whole lines for the student.
pub fn how_to_see_it(marks: &Marks) -> String {
    let evidence = example(marks, recipe).unwrap_or_else(|| failure(marks, recipe));
    let evidence = evidence.replace(", and --lenient forgives the rest", "");
    let key = if evidence.contains("  before  ") {
        "\"before\" is the well before that drop, \"expected\" is what the rules give after it, and \
         \"actual\" is what your program printed."
    } else {
        ""
    };
    evidence + &wrapped(key, "")
}

/// Gives the lines that introduce a case, from the case and the length that it was shrunk from.
type Introduction = fn(&Case, usize) -> String;

/// The shortest run with a wrong frame or an early end, in whole lines, if [`failure`] shows only
/// a lesser fault that comes before it.
fn example(marks: &Marks, introduce: Introduction) -> Option<String> {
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

/// The shortest run that fails as handed in, in whole lines.
fn failure(marks: &Marks, introduce: Introduction) -> String {
    let Marks { shown, shrunk_from, .. } = marks;
    let case = (shown.verdict != Verdict::CannotRun).then(|| introduce(&shown.case, *shrunk_from));
    case.unwrap_or_default() + &failed_run(shown, marks)
}

fn failed_run(shown: &Attempt, marks: &Marks) -> String {
    let text = ending_and_errors(&shown.ending, &shown.errors);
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

/// How to make a case's file.
fn recipe(case: &Case, _shrunk_from: usize) -> String {
    let unended = if case.last_newline { "" } else { ", with no newline after the last" };
    let length = case.drops.len();
    let count = counted(length, "drop");
    let lead = format!("Put {count} in squares1.txt, one number on each line{unended}");
    if drops::is_long_and_level(&case.drops) {
        let layer = drops::in_a_row(&drops::LAYER);
        let command = format!(r#"python3 -c "for n in range({length}): print(n % 5 * 2)""#);
        let lead = wrapped(&format!("{lead}: {layer}, over and over. This does it:"), "");
        format!("{lead}    {command} > squares1.txt\n\n")
    } else if length > drops::LONG_GAME {
        wrapped(&format!("This happens in a game of {count}. Ask your marker for the file."), "")
            + "\n"
    } else {
        let drops = wrapped(&drops::in_a_row(&case.drops), "    ");
        format!("{}{drops}\n", wrapped(&format!("{lead}:"), ""))
    }
}
