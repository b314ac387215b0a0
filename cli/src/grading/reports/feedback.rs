//! What a student is told.

use squares_core::text::printable;

use super::row::Row;
use crate::grading::rubric::Rubric;
use crate::grading::tasks::assessment::Cause;
use crate::grading::tasks::task::Outline;
use crate::grading::tasks::verdict::Verdict;
use crate::grading::{capitalised, wrapped};

/// The whole of a student's feedback, as plain text.
pub fn letter(row: &Row, task: &Outline, rubric: &Rubric) -> String {
    let student = row.submission.student.title();
    let mut text = printable(&format!("{}: feedback for {student}", task.title)) + "\n\n";
    let Some(mark) = row.mark else { return text + "Your program has not been marked yet.\n" };
    text += &format!("Your mark: {mark} out of {}\n", rubric.total);
    if !row.decision.comment.is_empty() {
        text += &format!("\nFROM YOUR MARKER\n\n{}", wrapped(&row.decision.comment, "  "));
    }
    let marks = marks_by_part(row, task, rubric);
    text + &match row.assessment.verdict {
        _ if row.assessment.not_marked.is_some() => "\nYour work was marked by hand.\n".into(),
        Verdict::Pass => {
            let case = task.case_word;
            format!("\nYour program got every {case} right. Well done.\n{marks}")
        }
        Verdict::NoProgram => format!(
            "\nNo program was found in what you handed in. Tell your marker if there should be one.\n{marks}"
        ),
        _ => what_to_fix(row, rubric) + &marks + &how_to_see_it(row),
    }
}

fn marks_by_part(row: &Row, task: &Outline, rubric: &Rubric) -> String {
    let mut text = String::from("\nYOUR MARKS\n\n");
    for (index, (part, score)) in task.parts.iter().zip(&row.scored().parts).enumerate() {
        let (earned, most) = (row.parts[index], rubric.rounded(rubric.worth(index)));
        let why = if score.is_unseen && earned == 0.0 { "  (never seen working)" } else { "" };
        text += &format!("  {:36}{earned:>6} of {most}{why}\n", printable(&part.title));
    }
    for (reason, marks) in row.changes() {
        text += &format!("  {reason:36}{marks:>+6}\n");
    }
    for note in row.notes() {
        text += &format!("\n{}", wrapped(&format!("Note: {}.", printable(&note)), ""));
    }
    text
}

/// The mistakes, with the one that cost the most first.
fn what_to_fix(row: &Row, rubric: &Rubric) -> String {
    let lost = |part: &usize| rubric.worth(*part) - row.parts[*part];
    let unfinished =
        f64::from(row.scored().is_unfinished) * rubric.total * rubric.unfinished / 100.0;
    let cost = |cause: &Cause| {
        cause.parts.iter().map(lost).sum::<f64>() + f64::from(cause.is_why_unfinished) * unfinished
    };
    let after_repair = row.scored().causes.iter().filter(|_| row.is_repaired);
    let mut causes: Vec<_> = row.assessment.causes.iter().chain(after_repair).collect();
    causes.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    let item = |(number, cause): (usize, &Cause)| {
        let detail: String = cause.detail.iter().map(|it| format!("\n\n       {it}\n")).collect();
        let (title, advice) = (capitalised(&cause.title), wrapped(&cause.advice, "   "));
        format!("\n{number}. {title}.{detail}\n{advice}")
    };
    format!("\nWHAT TO FIX\n{}", (1..).zip(causes).map(item).collect::<String>())
}

fn how_to_see_it(row: &Row) -> String {
    let mut text = format!("\nSEE IT FOR YOURSELF\n\n{}", row.assessment.example);
    if let Some(repair) = &row.assessment.repair {
        let marked = if row.is_repaired { ", and that is what was marked" } else { "" };
        text +=
            &format!("\nA REPAIR\n\nWith this change the program runs{marked}.\n\n{}", repair.diff);
        if row.is_repaired && repair.assessment.verdict != Verdict::Pass {
            text += &format!("\nThere is then more to fix.\n\n{}", repair.assessment.example);
        }
    }
    text
}
