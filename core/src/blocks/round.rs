//! The wells of a round, as text and as JSON.

use serde_json::Value;

type Fields = Vec<(&'static str, Value)>;

/// The pictures of the wells in a row, and under them how much garbage is `waiting` for each.
pub(crate) fn side_by_side(waiting: &str, wells: impl Iterator<Item = (String, usize)>) -> String {
    let (pictures, counts): (Vec<_>, Vec<_>) = wells.map(|(well, n)| (well, n.to_string())).unzip();
    let mut pictures = Vec::from_iter(pictures.iter().map(|picture| picture.lines()));
    let row = || pictures.iter_mut().map(Iterator::next).collect::<Option<Vec<_>>>();
    let rows = String::from_iter(std::iter::from_fn(row).map(|row| row.join("  ") + "\n"));
    format!("{rows}{waiting} {}\n", counts.join(" and "))
}

/// The fields for the seats after the first, from each one's own and its score: `opponent`, and
/// with several also `opponents`.
pub(crate) fn rival_fields(rivals: impl Iterator<Item = (Fields, u64)>) -> Fields {
    let object = |(own, score): (Fields, u64)| own.into_iter().chain([("score", score.into())]);
    let rivals = Vec::from_iter(rivals.map(object).map(Value::from_iter));
    let second = rivals.first().map(|second| ("opponent", second.clone()));
    second.into_iter().chain((rivals.len() > 1).then(|| ("opponents", rivals.into()))).collect()
}
