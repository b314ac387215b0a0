//! Gradescope's `submission_metadata.json`: how late a submission is, and what it is out of.

use std::path::{self, Path};

use serde_json::Value;
use squares_core::Date;
use squares_core::text::TextError;

use super::naming::Student;
use crate::failure::Failure;
use crate::source::Source;

const NAME: &str = "submission_metadata.json";
const MAX_BYTES: usize = 64 << 20;

/// Makes the student late if the metadata beside the submission's folder says so, and gives its
/// total. Any inside that folder would be the student's own.
pub fn read(submission: &Path, student: &mut Student) -> Result<Option<f64>, Failure> {
    let whole = path::absolute(submission).map_err(|error| Source(submission).failure(error))?;
    let is_top = |it: &&Path| it.ends_with("submission") || *it == whole && it.is_dir();
    let files = whole.ancestors().filter(is_top).map(|top| top.with_file_name(NAME));
    let Some(path) = files.filter(|it| it.exists()).last() else { return Ok(None) };
    let source = Source(&path);
    let all: Value = serde_json::from_str(&source.read(MAX_BYTES)?)
        .map_err(|error| source.failure(TextError::at(error.line(), "this is not JSON")))?;
    let late = seconds_late(&all).map_err(|error| source.failure(error))?;
    (student.is_late, student.seconds_late) = (late > 0, late.try_into().ok());
    let points = &all["assignment"]["total_points"];
    let total = points.as_f64().or_else(|| points.as_str()?.parse().ok());
    Ok(total.filter(|it| it.is_finite() && *it > 0.0))
}

/// An extension is a user's own due date, and one member's is the whole group's.
fn seconds_late(all: &Value) -> Result<i64, TextError> {
    let time = |it: &Value| {
        let cause = || TextError::whole(format!("{it} is no time with a time zone"));
        it.as_str().and_then(seconds).ok_or_else(cause)
    };
    let users = all["users"].as_array().filter(|it| !it.is_empty());
    let common = &all["assignment"]["due_date"];
    let holders = users.map_or(std::slice::from_ref(all), Vec::as_slice).iter();
    let dues = holders.map(|it| it.pointer("/assignment/due_date").unwrap_or(common));
    let dues: Result<Vec<_>, _> = dues.filter(|due| !due.is_null()).map(time).collect();
    dues?.into_iter().max().map_or(Ok(0), |due| Ok(time(&all["created_at"])? - due))
}

/// The whole seconds since 1970 of a time such as `2026-07-01T14:22:32.365935-07:00`.
fn seconds(time: &str) -> Option<i64> {
    let on_clock = |text: &str| -> Option<i64> {
        let parts = text.split('.').next()?.split(':').zip([3600, 60, 1]);
        parts.map(|(part, unit)| Some(part.parse::<i64>().ok().filter(|it| *it < 61)? * unit)).sum()
    };
    let time = time.replace('Z', "+00:00");
    let (date, rest) = time.split_once('T')?;
    let (clock, zone) = rest.split_once(['+', '-'])?;
    let ahead = if rest.contains('+') { on_clock(zone)? } else { -on_clock(zone)? };
    Some(i64::from(date.parse::<Date>().ok()?.0) * 86_400 + on_clock(clock)? - ahead)
}
