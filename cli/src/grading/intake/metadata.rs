//! Gradescope's `submission_metadata.json`: how late a submission is, and what it is out of.

use std::path::{self, Path};

use serde_json::Value;
use squares_core::Date;
use squares_core::text::TextError;

use crate::failure::Failure;
use crate::source::Source;

const NAME: &str = "submission_metadata.json";
const MAX_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct Metadata {
    pub total: Option<f64>,
    pub seconds_late: Option<usize>,
}

impl Metadata {
    /// That beside the folder of a submission. One inside it would be the student's own.
    pub fn beside(submission: &Path) -> Result<Self, Failure> {
        let whole =
            path::absolute(submission).map_err(|error| Source(submission).failure(error))?;
        let is_top = |it: &&Path| it.ends_with("submission") || *it == whole && it.is_dir();
        let files = whole.ancestors().filter(is_top).map(|top| top.with_file_name(NAME));
        let Some(path) = files.filter(|it| it.exists()).last() else { return Ok(Self::default()) };
        let text = Source(&path).read(MAX_BYTES)?;
        Self::parse(&text).map_err(|error| Source(&path).failure(error))
    }

    fn parse(text: &str) -> Result<Self, TextError> {
        let all: Value = serde_json::from_str(text)
            .map_err(|error| TextError::at(error.line(), "this is not JSON"))?;
        let points = &all["assignment"]["total_points"];
        let total = points.as_f64().or_else(|| points.as_str()?.parse().ok());
        // An extension is a user's own due date, and one member's is the whole group's.
        let common = &all["assignment"]["due_date"];
        let users = all["users"].as_array().into_iter().flatten();
        let own = users.map(|user| user.pointer("/assignment/due_date").unwrap_or(common));
        let time = |it: &Value| {
            let cause = || TextError::whole(format!("{it} is no time with a time zone"));
            it.as_str().and_then(seconds).ok_or_else(cause)
        };
        let dues: Result<Vec<_>, _> = own.filter(|due| !due.is_null()).map(time).collect();
        let due = dues?.into_iter().max().map(Ok).or(common.is_string().then(|| time(common)));
        let late = due.map(|due| Ok::<_, TextError>(time(&all["created_at"])? - due?));
        Ok(Self {
            total: total.filter(|it: &f64| it.is_finite() && *it > 0.0),
            seconds_late: late.transpose()?.filter(|it| *it > 0).map(|it| it as usize),
        })
    }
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
