//! What the output folder keeps for the next run: the [`class`], its programs' [`results`], and the
//! marks, to tell which have moved.

pub mod class;
pub mod results;

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::reports::row::{Moved, Row};
use super::tasks::stored::{Stored, objects};

pub const MEMORY: &str = ".class.json";

/// Each part is empty or null if no run has stored it.
#[derive(Default)]
pub struct Memory {
    pub task: String,
    /// The names of the options that said how to mark.
    pub settings: Vec<String>,
    pub class: Value,
    pub roster: Value,
    pub results: Value,
    pub marks: Value,
}

objects! { Memory { task, settings, class, roster, results, marks } }

impl Memory {
    pub fn read(out: &Path) -> Option<Self> {
        Self::from_json(&serde_json::from_slice(&fs::read(out.join(MEMORY)).ok()?).ok()?)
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
