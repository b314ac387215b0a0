//! What the output folder keeps for the next run: the [`class`], its programs' [`results`], and the
//! marks, to tell which have moved.

pub mod class;
pub mod results;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::reports::row::{Moved, Row};
use super::tasks::task::Outline;

const CLASS: &str = ".class.json";
/// A file of its own, for the marker to delete.
const RESULTS: &str = ".results.json";

/// Each part is null, and so holds nothing, if no run has stored it.
pub struct Memory {
    pub class: Value,
    pub results: Value,
    pub roster: Value,
    marks: Value,
}

impl Memory {
    pub fn new(class: Value, results: Value, roster: Value, rows: &[Row]) -> Self {
        let marks = rows.iter().map(|row| (row.submission.key(), row.mark)).collect();
        Self { class, results, roster, marks }
    }

    pub fn read(out: Option<&Path>, task: &Outline) -> Self {
        let read = |name| serde_json::from_slice(&fs::read(out?.join(name)).ok()?).ok();
        let mut all: Value = read(CLASS).filter(Value::is_object).unwrap_or_default();
        // What was handed in for another task is no work for this one.
        let class = if all["task"] == task.title { all["class"].take() } else { Value::Null };
        let (roster, marks) = (all["roster"].take(), all["marks"].take());
        Self { class, results: read(RESULTS).unwrap_or_default(), roster, marks }
    }

    pub fn files(self, task: &Outline) -> [(&'static str, Value); 2] {
        let Self { class, results, roster, marks } = self;
        let all = json!({"task": task.title, "class": class, "roster": roster, "marks": marks});
        [(CLASS, all), (RESULTS, results)]
    }

    /// The marks that differ from those of the run that stored this.
    pub fn moved(&self, rows: &[Row]) -> Vec<Moved> {
        let moved = |Row { submission, mark, .. }: &Row| {
            let (student, from) =
                (submission.student.clone(), self.marks[submission.key()].as_f64());
            (self.marks.is_object() && from != *mark).then_some(Moved { student, from, to: *mark })
        };
        rows.iter().filter_map(moved).collect()
    }
}
