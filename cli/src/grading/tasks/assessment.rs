//! All that a task found about one program.
//!
//! It holds no weights, so it stays true when the rubric's change. Parts and cases are in the order
//! of the task's outline. All of its text is safe to print, and all but `details`, `failure` and
//! a cause's `line` may be shown to the student.

use serde_json::Value;

use super::tally::Tally;
use super::verdict::Verdict;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assessment {
    /// Of the program exactly as it was handed in.
    pub verdict: Verdict,
    /// One for each case.
    pub results: Vec<Verdict>,
    /// Why there can be no mark. The words complete "not marked: ".
    pub not_marked: Option<String>,
    pub parts: Vec<PartScore>,
    /// Whether the deduction `unfinished` applies.
    pub is_unfinished: bool,
    pub causes: Vec<Cause>,
    /// What is wrong, in a few words.
    pub summary: String,
    /// For the student: the smallest failing case side by side, or the compiler's complaint.
    pub example: String,
    /// The same for the marker alone, with the diagnosis. It may show a hidden case.
    pub details: String,
    /// The case in `details`.
    pub failure: Option<FailedCase>,
    pub repair: Option<Box<Repair>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PartScore {
    pub tally: Tally,
    /// A sentence or two on it.
    pub comment: String,
    /// Whether no run got far enough to show it.
    pub is_unseen: bool,
}

/// One thing to fix.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cause {
    /// The same for every student who makes this mistake. A symptom with no known cause has none.
    pub id: Option<String>,
    /// The ids of other mistakes that would look the same.
    pub alike: Vec<String>,
    /// Starts in lower case, and has no full stop.
    pub title: String,
    /// What is particular to this program, such as a line of it.
    pub detail: Option<String>,
    pub advice: String,
    /// The faulty line of the main source, from 1.
    pub line: Option<usize>,
    /// The parts whose lost marks are put down to it.
    pub parts: Vec<usize>,
    /// Whether the deduction `unfinished` is put down to it.
    pub is_why_unfinished: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FailedCase {
    pub name: String,
    /// Its input, for one cell of a table.
    pub input: String,
    /// The task's own fields for JSON, as an object.
    pub fields: Value,
}

/// A small change that lets a program build or start, and leaves its logic alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    /// A unified diff.
    pub diff: String,
    /// Of the program with that change.
    pub assessment: Assessment,
}

impl Assessment {
    /// One that finds no fault beyond these.
    pub fn new(verdict: Verdict, results: Vec<Verdict>, parts: Vec<PartScore>) -> Self {
        Self { verdict, results, parts, ..Self::default() }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.results.iter().filter(|each| **each == verdict).count()
    }

    /// The ids of the confirmed causes.
    pub fn mistakes(&self) -> impl Iterator<Item = &String> {
        self.causes.iter().filter_map(|cause| cause.id.as_ref())
    }

    /// Whether it has a fault for which no cause was found.
    pub fn is_unexplained(&self) -> bool {
        self.causes.iter().any(|cause| cause.id.is_none())
    }
}

impl Cause {
    /// A confirmed mistake.
    pub fn new(id: &str, advice: &str) -> Self {
        Self { id: Some(id.into()), ..Self::symptom(id, advice) }
    }

    pub fn symptom(title: &str, advice: &str) -> Self {
        Self { title: title.into(), advice: advice.into(), ..Self::default() }
    }

    pub fn with(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    /// The title, with any detail.
    pub fn name(&self) -> String {
        match &self.detail {
            Some(detail) => format!("{} ({detail})", self.title),
            None => self.title.clone(),
        }
    }
}
