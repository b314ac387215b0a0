//! A class's marks as text, CSV or JSON.
//!
//! Names are the students' text, and go through `printable`.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};
use squares_core::text::printable;

use super::row::{Moved, Row, in_words};
use crate::grading::intake::decisions::HEADINGS;
use crate::grading::intake::naming::is_number;
use crate::grading::intake::submission::Submission;
use crate::grading::rubric::Rubric;
use crate::grading::tasks::assessment::Assessment;
use crate::grading::tasks::task::Outline;
use crate::grading::tasks::verdict::Verdict;
use crate::grading::{clipped, counted};

/// How much of a name and of a diagnosis the table of marks shows.
const NAME_WIDTH: usize = 32;
const DIAGNOSIS_WIDTH: usize = 110;

pub struct Report<'a> {
    pub rows: Vec<Row>,
    pub task: &'a Outline,
    pub rubric: &'a Rubric,
    /// What concerns no one row, such as who is on the roster and handed in nothing.
    pub remarks: Vec<String>,
    pub moved: Vec<Moved>,
}

impl Report<'_> {
    pub fn passes(&self) -> usize {
        self.rows.iter().filter(|row| row.assessment.verdict == Verdict::Pass).count()
    }

    /// The rows for a person to read: those with no mark come first.
    pub fn rows_to_read(&self) -> impl Iterator<Item = &Row> {
        let (unmarked, marked): (Vec<_>, _) = self.rows.iter().partition(|row| row.mark.is_none());
        unmarked.into_iter().chain(marked)
    }

    /// What each program got wrong.
    pub fn details(&self) -> String {
        let section = |row @ Row { submission, assessment, .. }: &Row| match row.why_unmarked() {
            Some(why) => Some(format!("== {}\n\n", printable(&why))),
            None if assessment.verdict == Verdict::Pass || submission.program.is_empty() => None,
            None => {
                let name = printable(&submission.program);
                Some(format!("== {name}: {}\n{}\n", tally(assessment), assessment.details))
            }
        };
        self.rows_to_read().filter_map(section).collect()
    }

    /// A line for each program, with the cases that it passed.
    pub fn table_of_results(&self) -> String {
        let mut table = vec![["Program", "Passed", "Result", "Diagnosis"].map(String::from)];
        for Row { submission, assessment, .. } in self.rows_to_read() {
            let passed = format!("{}/{}", assessment.count(Verdict::Pass), self.task.cases.len());
            let name = printable(&submission.program);
            table.push([
                name,
                passed,
                assessment.verdict.name().into(),
                assessment.summary.clone(),
            ]);
        }
        self.aligned(&table)
    }

    /// A line for each student, with the mark.
    pub fn table_of_marks(&self) -> String {
        let mut table = vec![["Student", "Mark", "Result", "Diagnosis"].map(String::from)];
        for row in self.rows_to_read() {
            let said: Vec<_> = row
                .mark
                .map(|_| row.assessment.summary.clone())
                .into_iter()
                .chain(row.notes())
                .filter(|it| !it.is_empty())
                .collect();
            let name = clipped(&row.submission.student.title(), NAME_WIDTH);
            let result = row.assessment.verdict.name().into();
            table.push([
                name,
                in_words(row.mark),
                result,
                clipped(&said.join("; "), DIAGNOSIS_WIDTH),
            ]);
        }
        self.aligned(&table)
    }

    /// A line for each mark that has moved.
    pub fn moves(&self) -> Vec<String> {
        let line = |Moved { student, from, to }: &Moved| {
            printable(&format!("{}: {} -> {}", student.title(), in_words(*from), in_words(*to)))
        };
        self.moved.iter().map(line).collect()
    }

    fn aligned(&self, table: &[[String; 4]]) -> String {
        let width = |column: usize| table.iter().map(|row| row[column].chars().count()).max();
        let [names, numbers, results] = [0, 1, 2].map(|column| width(column).unwrap_or(0));
        let mut text = String::new();
        for [name, number, result, summary] in table {
            let line = format!("{name:names$}  {number:>numbers$}  {result:results$}  {summary}");
            text += &format!("{}\n", line.trim_end());
        }
        let all = counted(self.rows.len(), "program");
        text += &format!("\n{} of {all} passed every case.\n", self.passes());
        match self.rows.iter().filter(|row| row.mark.is_none()).count() {
            0 => text,
            count => text + &format!("{count} could not be marked: see the top of the table.\n"),
        }
    }

    /// The table of results; `with_marks`, it has three more columns.
    pub fn csv(&self, with_marks: bool) -> String {
        let heading = format!(
            "program result passed cases diagnosis case {} student id mark",
            self.task.input_word
        );
        let rows = self.rows.iter().map(|row @ Row { submission, assessment, .. }| {
            let case = assessment.failure.as_ref();
            vec![
                submission.program.clone(),
                assessment.verdict.name().into(),
                assessment.count(Verdict::Pass).to_string(),
                self.task.cases.len().to_string(),
                assessment.summary.clone(),
                case.map(|case| case.name.clone()).unwrap_or_default(),
                case.map(|case| case.input.clone()).unwrap_or_default(),
                submission.student.name.clone(),
                submission.student.id.clone(),
                row.mark_text(),
            ]
        });
        as_csv(heading.split(' ').take(if with_marks { 10 } else { 7 }).collect(), rows)
    }

    /// The marks, with the name of each student's file of `feedback`.
    pub fn gradebook(&self, feedback: &[String]) -> String {
        let mut heading = vec!["student", "id", "mark"];
        heading.extend(self.task.parts.iter().map(|part| &*part.key));
        let rest =
            "deductions late result diagnosis notes program feedback days_late adjustment comment";
        heading.extend(rest.split(' '));
        let rows = self.rows.iter().zip(feedback).map(|(row, feedback)| {
            let (student, assessment) = (&row.submission.student, &row.assessment);
            let deducted = row.deductions.iter().fold(0.0, |sum, (_, marks)| sum + marks);
            let mut cells = vec![student.name.clone(), student.id.clone(), row.mark_text()];
            cells.extend(
                (0..row.parts.len())
                    .map(|part| row.part(part).map(|it| it.to_string()).unwrap_or_default()),
            );
            cells.extend([
                self.rubric.rounded(deducted).to_string(),
                if student.is_late { "yes" } else { "no" }.into(),
                assessment.verdict.name().into(),
                assessment.summary.clone(),
                row.submission.notes.join("; "),
                row.submission.program.clone(),
                feedback.clone(),
                row.days_late.map(|days| days.to_string()).unwrap_or_default(),
                row.adjustment.to_string(),
                row.decision.comment.clone(),
            ]);
            cells
        });
        as_csv(heading, rows)
    }

    /// A `decisions.csv` with nothing decided. Excel needs the BOM for names that are not ASCII.
    pub fn no_decisions(&self) -> String {
        let quoted = |text: &str| format!("\"{}\"", as_cell(text).replace('"', "\"\""));
        let row = |Row { submission: Submission { student, .. }, .. }: &Row| {
            let key =
                if is_number(student.key()) { student.key().into() } else { quoted(student.key()) };
            format!("{key},{},,,,\n", quoted(&student.name))
        };
        let rows: String = self.rows.iter().map(row).collect();
        format!("{}{}\n{rows}", if rows.is_ascii() { "" } else { "\u{feff}" }, HEADINGS.join(","))
    }

    pub fn json(&self, seed: u64) -> String {
        let moved = self.moved.iter().map(|Moved { student, from, to }| {
            json!({"student": student.name, "id": student.id, "from": from, "to": to})
        });
        as_json(&json!({
            "seed": seed,
            "cases": self.task.cases.len(),
            "all_passed": self.passes() == self.rows.len(),
            "total": self.rubric.total,
            "weights": self.by_part(|part| self.rubric.rounded(self.rubric.worth(part))),
            "moved": moved.collect::<Vec<_>>(),
            "programs": self.rows.iter().map(|row| self.object(row)).collect::<Vec<_>>(),
        }))
    }

    fn object(&self, row @ Row { submission, assessment, .. }: &Row) -> Value {
        let results = self.task.cases.iter().zip(&assessment.results);
        let results = results.map(|(case, is)| json!({"case": case.name, "result": is.name()}));
        let deductions =
            row.deductions.iter().map(|(why, marks)| json!({"reason": why, "marks": marks}));
        let mistakes = assessment.causes.iter().flat_map(|it| it.id.iter().chain(&it.alike));
        let failure = assessment.failure.as_ref().map(|case| {
            let mut fields = case.fields.clone();
            fields["case"] = case.name.clone().into();
            fields
        });
        let repair = assessment.repair.as_ref();
        json!({
            "program": submission.program,
            "student": submission.student.name,
            "id": submission.student.id,
            "late": submission.student.is_late,
            "days_late": row.days_late,
            "adjustment": row.adjustment,
            "comment": row.decision.comment,
            "review": row.concerns(),
            "notes": submission.notes,
            "mark": row.mark,
            "parts": self.by_part(|part| row.part(part)),
            "deductions": deductions.collect::<Vec<_>>(),
            "result": assessment.verdict.name(),
            "passed": assessment.count(Verdict::Pass),
            "skipped": assessment.count(Verdict::Skipped),
            "diagnosis": assessment.summary,
            "mistakes": mistakes.collect::<Vec<_>>(),
            "failure": failure,
            "repair": repair.map(|it| json!({"diff": it.diff, "mark": row.repair_mark})),
            "details": assessment.details,
            "results": results.collect::<Vec<_>>(),
        })
    }

    fn by_part<T: Into<Value>>(&self, value: impl Fn(usize) -> T) -> Map<String, Value> {
        let parts = self.task.parts.iter().enumerate();
        parts.map(|(index, part)| (part.key.clone(), value(index).into())).collect()
    }
}

/// How many cases had each result: "30 wrong, 20 pass".
fn tally(found: &Assessment) -> String {
    if found.failure.is_none() {
        return found.verdict.name().into();
    }
    let kinds: BTreeSet<_> = found.results.iter().collect();
    let counts = kinds.into_iter().map(|kind| format!("{} {}", found.count(*kind), kind.name()));
    counts.collect::<Vec<_>>().join(", ")
}

/// Rows, cut to the width of the heading.
fn as_csv(heading: Vec<&str>, rows: impl Iterator<Item = Vec<String>>) -> String {
    // Quoted, or a spreadsheet that splits at semicolons would start a cell inside a name.
    let quoted = csv::QuoteStyle::NonNumeric;
    let mut csv = csv::WriterBuilder::new().quote_style(quoted).from_writer(Vec::new());
    csv.write_record(&heading).expect("memory can be written");
    for row in rows {
        let cells = row.iter().take(heading.len()).map(|text| as_cell(text));
        csv.write_record(cells).expect("memory can be written");
    }
    String::from_utf8(csv.into_inner().expect("memory can be written")).expect("cells are text")
}

/// Text that no spreadsheet takes for a formula.
fn as_cell(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula && !text.parse().is_ok_and(f64::is_finite) { format!("'{text}") } else { text }
}

pub fn as_json(all: &Value) -> String {
    // JSON lets some codes through as they are that a terminal would act on.
    let mut text = String::new();
    for c in all.to_string().chars() {
        match c {
            ' '..='~' => text.push(c),
            _ => text.extend(c.encode_utf16(&mut [0; 2]).iter().map(|n| format!("\\u{n:04x}"))),
        }
    }
    text + "\n"
}
