//! One student's line in every report: the mark, and what it is made of.

use crate::grading::counted;
use crate::grading::intake::decisions::Decision;
use crate::grading::intake::naming::Student;
use crate::grading::intake::submission::Submission;
use crate::grading::rubric::Rubric;
use crate::grading::tasks::assessment::Assessment;
use crate::grading::tasks::task::Outline;
use crate::grading::tasks::verdict::Verdict;

const SECONDS_A_DAY: f64 = 86_400.0;
const HOW_LATE: &str = "it is late, but nothing says by how much; give days_late in decisions.csv";

pub struct Row {
    pub submission: Submission,
    pub assessment: Assessment,
    pub decision: Decision,
    /// The days begun since the deadline and its grace. None if it is late by an unknown time.
    pub days_late: Option<f64>,
    /// What the marker's decision adds to the parts less the deductions.
    pub adjustment: f64,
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

/// A mark that is not what the last run gave.
pub struct Moved {
    pub student: Student,
    pub from: Option<f64>,
    pub to: Option<f64>,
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
        decision: Decision,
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
        let days_late = days_late(&submission.student, &decision, rubric);
        submission.student.is_late = days_late != Some(0.0);
        let for_late = rubric.late + rubric.late_per_day * days_late.unwrap_or(1.0);
        let sum = |found: &Assessment, for_repair: f64| {
            let deductions = [
                (found.is_unfinished, rubric.unfinished, task.unfinished.into()),
                (true, for_repair, "Had to be repaired".into()),
                (submission.student.is_late, for_late.min(rubric.late_cap), "Late".into()),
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
        let Sum { parts, mut deductions, mark: earned } = counted.unwrap_or(own);

        let may_cost_more = rubric.late_per_day > 0.0 && for_late < rubric.late_cap && earned > 0.0;
        let how_late = (days_late.is_none() && may_cost_more).then_some(HOW_LATE);
        let withheld = assessment.not_marked.as_deref().or(how_late);
        let adjusted = (earned + decision.adjust.unwrap_or(0.0)).clamp(0.0, rubric.total);
        let mark = decision.mark.or(withheld.is_none().then_some(hundredths(adjusted)));
        if let Some(why) = withheld.filter(|_| mark.is_none()) {
            submission.notes.insert(0, format!("not marked: {why}"));
        }
        let mut adjustment = mark.map_or(0.0, |mark| mark - earned);
        if decision.mark.is_some() {
            adjustment -= deductions.drain(..).map(|(_, taken)| taken).sum::<f64>();
        }
        Self {
            submission,
            assessment,
            decision,
            days_late,
            adjustment: hundredths(adjustment),
            parts,
            deductions,
            mark,
            repair_mark,
            is_repaired,
        }
    }

    /// All that is added to the parts to make the mark, each with its reason.
    pub fn changes(&self) -> impl Iterator<Item = (&str, f64)> {
        let decided =
            (self.adjustment != 0.0).then_some(("Decided by your marker", self.adjustment));
        self.deductions.iter().map(|(reason, taken)| (&**reason, -taken)).chain(decided)
    }

    /// Why a person should look at it.
    pub fn concerns(&self) -> Vec<&'static str> {
        let Self { submission, assessment, decision, mark, .. } = self;
        let has_run = !matches!(assessment.verdict, Verdict::CompileError | Verdict::NoProgram);
        let all = [
            (mark.is_none(), "no mark"),
            (*mark == Some(0.0), "zero"),
            (assessment.repair.is_some(), "repair"),
            (self.scored().count(Verdict::Timeout) > 0, "timeout"),
            (has_run && assessment.is_unexplained(), "unexplained"),
            (submission.is_one_of_several, "several programs"),
            (submission.is_draft, "draft"),
        ];
        let is_settled = mark.is_some() && decision.is_on_the_mark();
        all.into_iter().filter(|(applies, _)| *applies && !is_settled).map(|(_, it)| it).collect()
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

    /// What a part earned, if the program was marked.
    pub fn part(&self, part: usize) -> Option<f64> {
        self.mark.filter(|_| self.assessment.not_marked.is_none()).map(|_| self.parts[part])
    }

    /// The mark as a cell.
    pub fn mark_text(&self) -> String {
        self.mark.map(|mark| mark.to_string()).unwrap_or_default()
    }

    /// What the marker should know of the submission itself.
    pub fn notes(&self) -> Vec<String> {
        let late = match self.days_late {
            Some(0.0) => None,
            Some(days) => Some(format!("{} late", counted(days as usize, "day"))),
            None => Some("late".into()),
        };
        late.into_iter().chain(self.submission.notes.iter().cloned()).collect()
    }
}

pub fn in_words(mark: Option<f64>) -> String {
    mark.map_or("none".into(), |mark| mark.to_string())
}

fn days_late(student: &Student, decision: &Decision, rubric: &Rubric) -> Option<f64> {
    let seconds = if student.is_late { student.seconds_late } else { Some(0) };
    let over = seconds.map(|it| (it as f64 - rubric.grace_minutes * 60.0).max(0.0));
    decision.days_late.or(over.map(|it| it / SECONDS_A_DAY)).map(f64::ceil)
}

/// Adding 0 turns -0 into 0.
pub fn hundredths(marks: f64) -> f64 {
    (marks * 100.0).round() / 100.0 + 0.0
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
