//! What the output folder keeps for the next run: the [`class`], its programs' [`results`], and the
//! marks, to tell which have moved.

pub mod class;
pub mod results;

use std::fs;
use std::path::Path;

use serde_json::{Map, Value};

use super::reports::row::{Moved, Row};

/// A file that an earlier run wrote. One that cannot be read is null, which holds nothing.
pub fn read(out: Option<&Path>, name: &str) -> Value {
    let bytes = out.and_then(|out| fs::read(out.join(name)).ok());
    bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

pub fn marks(rows: &[Row]) -> Map<String, Value> {
    rows.iter().map(|row| (row.submission.key().into(), row.mark.into())).collect()
}

/// The marks that differ from the `last` run's [`marks`], if there was one.
pub fn moved(rows: &[Row], last: &Value) -> Vec<Moved> {
    let moved = |row: &Row| {
        let (student, from) = (row.submission.student.clone(), last[row.submission.key()].as_f64());
        (last.is_object() && from != row.mark).then_some(Moved { student, from, to: row.mark })
    };
    rows.iter().filter_map(moved).collect()
}
