//! One student's line in every report: the mark, and what it is made of.

use crate::grading::intake::submission::Submission;
use crate::grading::rubric::Rubric;
use crate::grading::tasks::squares::marking::marker::{Marks, Outcome};
use crate::grading::tasks::squares::part::{Part, PerPart};

pub struct Row {
    pub submission: Submission,
    pub marks: Marks,
    /// What each part earned.
    pub parts: PerPart<f64>,
    /// Each with its reason.
    pub deductions: Vec<(&'static str, f64)>,
    /// None if the marker's machine could not run the program.
    pub mark: Option<f64>,
}

impl Row {
    pub fn new(mut submission: Submission, marks: Marks, rubric: &Rubric) -> Self {
        let parts = Part::ALL.map(|part| {
            let credit = marks.findings.tallies[part as usize].credit(rubric.partial_credit);
            rubric.worth(part) * credit
        });
        let mut mark: f64 = parts.iter().sum();
        let mut deductions = Vec::new();
        for (applies, percent, reason) in [
            (marks.findings.is_unfinished, rubric.unfinished, "Does not finish every game"),
            (submission.student.is_late, rubric.late, "Late"),
            (submission.is_misnamed, rubric.file_name, "Not called squares.c"),
        ] {
            let taken = mark.min(rubric.total * percent / 100.0);
            if applies && taken > 0.0 {
                deductions.push((reason, rubric.rounded(taken)));
                mark -= taken;
            }
        }
        let mut mark = Some(rubric.rounded(mark));
        if let Outcome::NotMarked(cause) = &marks.outcome {
            submission.notes.push(format!("not marked: {cause}"));
            mark = None;
        }
        Self { submission, marks, parts: parts.map(|it| rubric.rounded(it)), deductions, mark }
    }

    /// The mark as a cell.
    pub fn mark_text(&self) -> String {
        self.mark.map(|mark| mark.to_string()).unwrap_or_default()
    }

    /// What the marker should know of the submission itself.
    pub fn notes(&self) -> Vec<&str> {
        let late = self.submission.student.is_late.then_some("late");
        late.into_iter().chain(self.submission.notes.iter().map(String::as_str)).collect()
    }
}
