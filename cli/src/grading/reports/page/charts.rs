//! The class at a glance.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::entry::line;
use crate::grading::capitalised;
use crate::grading::reports::listing::Report;
use crate::grading::reports::row::Row;
use crate::grading::tasks::verdict::Verdict;

const BANDS: usize = 10;
const MAX_MISTAKES: usize = 11;

/// A table of counts, each with a bar that is full at `most`, or else at the greatest.
fn bars(counts: &[(String, usize)], most: Option<usize>) -> String {
    let most = most.or(counts.iter().map(|(_, count)| *count).max()).unwrap_or(0).max(1);
    let row = |(label, count): &(String, usize)| {
        let (label, width) = (line(label), 100 * count / most);
        format!(
            "<tr><th>{label}</th><td class=\"number\">{count}</td>\
             <td class=\"bar\"><div style=\"width:{width}%\"></div></td></tr>\n"
        )
    };
    format!("<table>{}</table>", counts.iter().map(row).collect::<String>())
}

pub fn spread(marks: &[f64], report: &Report) -> String {
    let rubric = report.rubric;
    let edge = |band: usize| rubric.rounded(rubric.total * band as f64 / BANDS as f64);
    let band = |band: usize| {
        let (low, high) = (edge(band), edge(band + 1));
        let label = if band == BANDS { low.to_string() } else { format!("{low} to under {high}") };
        (label, marks.iter().filter(|mark| (low..high).contains(mark)).count())
    };
    bars(&(0..=BANDS).rev().map(band).collect::<Vec<_>>(), None)
}

/// What a student got wrong, in words that are the same for all who did.
pub fn mistakes(row: &Row) -> Vec<String> {
    let mut kinds: Vec<_> = row.assessment.mistakes().map(|kind| capitalised(kind)).collect();
    match row.assessment.verdict {
        _ if !kinds.is_empty() || row.assessment.not_marked.is_some() => {}
        Verdict::Pass => {}
        it @ (Verdict::NoProgram | Verdict::CompileError) => kinds.push(capitalised(it.name())),
        other => kinds.push(capitalised(other.name()) + ", with no cause found"),
    }
    kinds
}

/// How many students made each mistake, with the commonest first.
pub fn counts(rows: &[Row]) -> Vec<(String, usize)> {
    let mut counts = BTreeMap::new();
    rows.iter().flat_map(mistakes).for_each(|kind| *counts.entry(kind).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

pub fn commonest(counts: &[(String, usize)]) -> String {
    let shown = &counts[..counts.len().min(MAX_MISTAKES)];
    if shown.is_empty() { "<p>None.</p>".into() } else { bars(shown, None) }
}

pub fn parts(Report { rows, task, .. }: &Report) -> String {
    let right = task.parts.iter().enumerate().map(|(index, part)| {
        let is_full = |row: &&Row| row.scored().parts[index].tally.is_full();
        (part.title.clone(), rows.iter().filter(is_full).count())
    });
    bars(&right.collect::<Vec<_>>(), Some(rows.iter().filter(|row| row.mark.is_some()).count()))
}
