//! What a sanitizer, Python or Java reports, with the exam's own advice.

use super::mistake::Mistake;
use crate::grading::running::language::Source;
use crate::grading::tasks::common::traces::{self, OVERFLOW};

pub const NEWLINE_AS_COLUMN: (&str, &str) =
    ("takes a newline for a column", "Reading by characters gives the line ends too: skip them.");
const ON_OVERFLOW: &str = "The program reads or writes past an end of an array. Rows go from 0 to \
    15 and columns from 0 to 9, and a file can have any number of drops: play each as it is read.";

/// The fault that a run's standard error reports, if that names a line of the student's own.
pub fn reported(errors: &[u8], source: &Source) -> Option<Mistake> {
    let trace = traces::reported(errors, source)?;
    let (kind, advice) = match &trace.said {
        // -38 is '\n' - '0'.
        Some(said) if said.contains("index -38 out of bounds") => NEWLINE_AS_COLUMN,
        _ if trace.kind == OVERFLOW.0 => (trace.kind, ON_OVERFLOW),
        _ => (trace.kind, trace.advice),
    };
    Some(Mistake { line: Some(trace.line), ..Mistake::new(kind, advice).with(trace.detail()) })
}
