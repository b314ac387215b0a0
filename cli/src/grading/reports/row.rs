//! One student's line in every report: the mark, and what it is made of.

use crate::grading::intake::submission::Submission;
use crate::grading::rubric::Rubric;
use crate::grading::tasks::assessment::Assessment;
use crate::grading::tasks::task::Outline;
use crate::grading::tasks::verdict::Verdict;

pub struct Row {
    pub submission: Submission,
    pub assessment: Assessment,
    /// What each part earned.
    pub parts: Vec<f64>,
    /// Each with its reason.
    pub deductions: Vec<(String, f64)>,
    /// None if the work was not read or run, through no fault of the student's.
    pub mark: Option<f64>,
    /// What the program would earn with its repair.
    pub repair_mark: Option<f64>,
    /// Whether that is its mark.
    pub is_repaired: bool,
}

/// A mark, and what it is made of.
struct Sum {
    parts: Vec<f64>,
    deductions: Vec<(String, f64)>,
    mark: f64,
}

impl Row {
    pub fn new(
        mut submission: Submission,
        mut assessment: Assessment,
        task: &Outline,
        rubric: &Rubric,
    ) -> Self {
        match submission.unread.take() {
            // What was not read cannot be better than a program that passes.
            Some(why) if assessment.verdict == Verdict::Pass => submission.notes.push(why),
            Some(why) if assessment.not_marked.is_none() => {
                assessment = Assessment { results: assessment.results, ..task.not_marked(why) };
            }
            _ => {}
        }
        let sum = |found: &Assessment, for_repair: f64| {
            let deductions = [
                (found.is_unfinished, rubric.unfinished, task.unfinished.into()),
                (true, for_repair, "Had to be repaired".into()),
                (submission.student.is_late, rubric.late, "Late".into()),
                (
                    submission.is_misnamed,
                    rubric.file_name,
                    format!("Not called {}", task.file_name),
                ),
            ];
            let due = deductions.into_iter().filter(|(applies, ..)| *applies);
            Sum::of(found, due.map(|(_, percent, reason)| (reason, percent)), rubric)
        };
        let own = sum(&assessment, 0.0);
        let repair = assessment.repair.as_ref();
        let repaired = repair.map(|it| sum(&it.assessment, rubric.repaired.unwrap_or(0.0)));
        let repair_mark = repaired.as_ref().map(|it| it.mark);
        let counted = repaired.filter(|it| rubric.repaired.is_some() && it.mark > own.mark);
        let is_repaired = counted.is_some();
        let Sum { parts, deductions, mark } = counted.unwrap_or(own);
        let mark = assessment.not_marked.is_none().then_some(mark);
        if let Some(why) = &assessment.not_marked {
            submission.notes.insert(0, format!("not marked: {why}"));
        }
        Self { submission, assessment, parts, deductions, mark, repair_mark, is_repaired }
    }

    /// The assessment that the mark comes from.
    pub fn scored(&self) -> &Assessment {
        let repair = self.assessment.repair.as_ref().filter(|_| self.is_repaired);
        repair.map_or(&self.assessment, |it| &it.assessment)
    }

    /// Who has no mark, and why.
    pub fn why_unmarked(&self) -> Option<String> {
        let Submission { student, notes, .. } = &self.submission;
        self.mark.is_none().then(|| format!("{}: {}", student.title(), notes[0]))
    }

    /// What a part earned, if there is a mark.
    pub fn part(&self, part: usize) -> Option<f64> {
        self.mark.map(|_| self.parts[part])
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

impl Sum {
    /// Each deduction that is `due` has its reason, and is in percent of the total.
    fn of(found: &Assessment, due: impl Iterator<Item = (String, f64)>, rubric: &Rubric) -> Self {
        let credits = found.parts.iter().map(|part| part.tally.credit(rubric.partial_credit));
        let parts: Vec<_> = credits.enumerate().map(|(part, it)| rubric.worth(part) * it).collect();
        let (mut mark, mut deductions) = (parts.iter().sum::<f64>(), Vec::new());
        for (reason, percent) in due {
            let taken = mark.min(rubric.total * percent / 100.0);
            if taken > 0.0 {
                deductions.push((reason, rubric.rounded(taken)));
                mark -= taken;
            }
        }
        let parts = parts.into_iter().map(|it| rubric.rounded(it)).collect();
        Self { parts, deductions, mark: rubric.rounded(mark) }
    }
}
