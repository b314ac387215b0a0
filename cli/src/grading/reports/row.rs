//! One student's line in every report: the mark, and what it is made of.

use super::words::summary;
use crate::grading::intake::submission::Submission;
use crate::grading::rubric::Rubric;
use crate::grading::tasks::squares::marking::attempt::Verdict;
use crate::grading::tasks::squares::marking::marker::{Marks, Outcome};
use crate::grading::tasks::squares::part::{Part, PerPart};

pub struct Row {
    pub submission: Submission,
    pub marks: Marks,
    /// What each part earned.
    pub parts: PerPart<f64>,
    /// Each with its reason.
    pub deductions: Vec<(&'static str, f64)>,
    /// None if the work was not read or run, through no fault of the student's.
    pub mark: Option<f64>,
}

impl Row {
    pub fn new(mut submission: Submission, mut marks: Marks, rubric: &Rubric) -> Self {
        let withheld = match (&marks.outcome, submission.unread.take()) {
            (Outcome::NotMarked(why), _) => Some(why.clone()),
            _ if marks.verdict() == Verdict::CannotRun => Some(summary(&marks)),
            // What was not read cannot be better than a program that passes.
            (Outcome::AllPassed, unread) => {
                submission.notes.extend(unread);
                None
            }
            (_, unread) => unread,
        };
        if let Some(why) = withheld {
            submission.notes.insert(0, format!("not marked: {why}"));
            if marks.verdict() != Verdict::CannotRun {
                marks.outcome = Outcome::NotMarked(why);
                marks.findings = Default::default();
            }
            return Self { submission, marks, parts: [0.0; _], deductions: Vec::new(), mark: None };
        }
        let parts = Part::ALL.map(|part| {
            let credit = marks.findings.tallies[part as usize].credit(rubric.partial_credit);
            rubric.worth(part) * credit
        });
        let mut mark: f64 = parts.iter().sum();
        let mut deductions = Vec::new();
        for (applies, percent, reason) in [
            (marks.findings.is_unfinished, rubric.unfinished, "Does not play every game as given"),
            (submission.student.is_late, rubric.late, "Late"),
            (submission.is_misnamed, rubric.file_name, "Not called squares.c"),
        ] {
            let taken = mark.min(rubric.total * percent / 100.0);
            if applies && taken > 0.0 {
                deductions.push((reason, rubric.rounded(taken)));
                mark -= taken;
            }
        }
        let mark = Some(rubric.rounded(mark));
        Self { submission, marks, parts: parts.map(|it| rubric.rounded(it)), deductions, mark }
    }

    /// Who has no mark, and why.
    pub fn why_unmarked(&self) -> Option<String> {
        let Submission { student, notes, .. } = &self.submission;
        self.mark.is_none().then(|| format!("{}: {}", student.title(), notes[0]))
    }

    /// What a part earned, if there is a mark.
    pub fn part(&self, part: Part) -> Option<f64> {
        self.mark.map(|_| self.parts[part as usize])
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
