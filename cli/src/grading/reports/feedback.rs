//! What a student is told.

use squares_core::text::printable;

use super::row::Row;
use super::words::{causes, evidence, summary};
use crate::grading::counted;
use crate::grading::rubric::Rubric;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::grading::tasks::squares::inputs::drops;
use crate::grading::tasks::squares::marking::marker::Outcome;
use crate::grading::tasks::squares::part::Part;

/// The width of a paragraph.
const WIDTH: usize = 78;

/// The whole of a student's feedback, as plain text.
pub fn letter(row: &Row, rubric: &Rubric) -> String {
    let mut text =
        format!("Squares: feedback for {}\n\n", printable(&row.submission.student.title()));
    let Some(mark) = row.mark else { return text + "Your program has not been marked yet.\n" };
    text += &format!("Your mark: {mark} out of {}\n\n", rubric.total);
    for part in Part::ALL {
        let (earned, most) = (row.parts[part as usize], rubric.rounded(rubric.worth(part)));
        text += &format!("  {:36}{earned:>6} of {most}\n", part.title());
    }
    for (reason, marks) in &row.deductions {
        text += &format!("  {reason:36}{:>6}\n", -marks);
    }
    for note in row.notes() {
        text += &format!("\n{}", wrapped(&format!("Note: {}.", printable(note)), ""));
    }
    match row.marks.outcome {
        Outcome::AllPassed => {
            text + "\nYour program printed every game exactly right. Well done.\n"
        }
        Outcome::NoProgram => {
            text + "\nNo program was found in what you handed in. Tell your marker if there should be one.\n"
        }
        _ => text + &what_to_fix(row) + &how_to_see_it(row),
    }
}

/// A sentence or two on one part.
pub fn on_part(row: &Row, part: Part) -> String {
    let tally = row.marks.findings.tallies[part as usize];
    let own = row.marks.mistakes().filter(|it| it.part.unwrap_or(Part::Format) == part);
    let own: Vec<_> = own
        .map(|mistake| format!("{}. {}", capitalised(&mistake.name()), mistake.advice))
        .collect();
    match () {
        () if tally.is_full() => "Right in every game.".into(),
        () if !own.is_empty() => own.join("\n"),
        () if tally.tried == 0 => "The output never shows this part working.".into(),
        () => format!("Right in {} of {} checks.", tally.right, tally.tried),
    }
}

fn what_to_fix(row: &Row) -> String {
    let (findings, mut items) = (&row.marks.findings, Vec::new());
    for cause in &findings.causes {
        let (named, alike) = cause.named_and_alike();
        for mistake in named {
            let others = alike.iter().map(|other| format!(" Or it may be this: {}.", other.name()));
            let detail = mistake.detail.iter().map(|detail| format!("\n\n       {detail}\n"));
            let heading = format!("{}.{}", capitalised(mistake.kind), detail.collect::<String>());
            items.push((heading, mistake.advice.to_string() + &others.collect::<String>()));
        }
    }
    if items.is_empty() || findings.is_unexplained {
        let advice = match row.marks.outcome {
            Outcome::NotCompiled(_) if items.is_empty() => {
                "The program does not compile. Start with the compiler's first message, below."
            }
            _ => "The cause of this was not found, but the example below shows it happening.",
        };
        let summary = summary(&row.marks);
        let symptom = summary.strip_prefix(&(causes(&row.marks) + "; "));
        items.push((capitalised(symptom.unwrap_or(&summary)) + ".", advice.into()));
    }
    let item = |(number, (heading, advice)): (usize, &(String, String))| {
        format!("\n{number}. {heading}\n{}", wrapped(advice, "   "))
    };
    format!("\nWHAT TO FIX\n{}", (1..).zip(&items).map(item).collect::<String>())
}

fn how_to_see_it(row: &Row) -> String {
    let evidence = evidence(&row.marks, recipe).replace(", and --lenient forgives the rest", "");
    let key = if evidence.contains("  before  ") {
        "\"before\" is the well before that drop, \"expected\" is what the rules give after it, and \
         \"actual\" is what your program printed."
    } else {
        ""
    };
    format!("\nSEE IT FOR YOURSELF\n\n{}{}", evidence, wrapped(key, ""))
}

/// How to make a case's file.
fn recipe(case: &Case, _shrunk_from: usize) -> String {
    let unended = if case.last_newline { "" } else { ", with no newline after the last" };
    let count = counted(case.drops.len(), "drop");
    let lead = format!("Put {count} in squares1.txt, one number on each line{unended}:");
    format!("{}{}\n", wrapped(&lead, ""), wrapped(&drops::in_a_row(&case.drops), "    "))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A paragraph in whole lines.
fn wrapped(text: &str, indent: &str) -> String {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}
