//! The marker's page: one file, with no script and nothing to fetch.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use squares_core::text::printable;

use super::feedback::letter;
use super::listing::Report;
use super::row::Row;
use crate::grading::tasks::verdict::Verdict;
use crate::grading::{capitalised, counted};

const STYLE: &str = include_str!("page.css");
/// Should any markup slip through, it can still do nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const BANDS: usize = 10;
const MAX_MISTAKES: usize = 11;

pub fn page(report: &Report) -> String {
    let mut marks: Vec<_> = report.rows.iter().filter_map(|row| row.mark).collect();
    marks.sort_by(f64::total_cmp);
    let (rubric, count) = (report.rubric, marks.len().max(1));
    let mean = rubric.rounded(marks.iter().fold(0.0, |sum, mark| sum + mark) / count as f64);
    let middle = [(count - 1) / 2, count / 2].map(|at| marks.get(at).copied().unwrap_or(0.0));
    let median = rubric.rounded(middle[0].midpoint(middle[1]));
    let students = counted(report.rows.len(), "student");
    let (total, passes, cases) =
        (rubric.total, report.passes(), counted(report.task.cases.len(), "case"));

    let title = line(&report.task.title);
    let unmarked: Vec<_> = report.rows.iter().filter_map(Row::why_unmarked).collect();
    let head = r#"<div class="head"><span>Student</span><span class="mark">Mark</span><span>Result</span><span>Diagnosis</span></div>"#;
    let rows: String = report.rows_to_read().map(|row| student(row, report)).collect();
    let sections = [
        list("Not marked", &unmarked),
        list("To look into", &report.remarks),
        section("spread", "Spread of marks", &spread(&marks, report)),
        section("", "Commonest mistakes", &commonest(report.rows)),
        section("wide spread", "Students with a part wholly right", &parts(report)),
        section("wide", "Students", &(head.to_string() + &rows)),
    ]
    .concat();
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} marks</title>
<style>{STYLE}</style>
<header><h1>{title} marks</h1>
<p>{students} on {cases}. Mean {mean} and median {median}, out of {total}; {passes} passed every case.</p></header>
<main>
{sections}</main>
</html>
"#
    )
}

fn section(class: &str, title: &str, body: &str) -> String {
    format!("<section class=\"{class}\"><h2>{title}</h2>\n{body}</section>\n")
}

/// A section, unless it would be empty.
fn list(title: &str, items: &[String]) -> String {
    let items: String = items.iter().map(|item| format!("<li>{}</li>", line(item))).collect();
    if items.is_empty() { items } else { section("wide", title, &format!("<ul>{items}</ul>")) }
}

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

fn spread(marks: &[f64], report: &Report) -> String {
    let rubric = report.rubric;
    let edge = |band: usize| rubric.rounded(rubric.total * band as f64 / BANDS as f64);
    let band = |band: usize| {
        let (low, high) = (edge(band), edge(band + 1));
        let label = if band == BANDS { low.to_string() } else { format!("{low} to under {high}") };
        (label, marks.iter().filter(|mark| (low..high).contains(mark)).count())
    };
    bars(&(0..=BANDS).rev().map(band).collect::<Vec<_>>(), None)
}

fn commonest(rows: &[Row]) -> String {
    let mut counts = BTreeMap::new();
    let is_faulty = |row: &&Row| row.mark.is_some() && row.assessment.verdict != Verdict::Pass;
    for Row { assessment, .. } in rows.iter().filter(is_faulty) {
        let mut kinds: Vec<_> = assessment.mistakes().cloned().collect();
        if kinds.is_empty() {
            kinds.push(match assessment.verdict {
                it @ (Verdict::NoProgram | Verdict::CompileError) => it.name().into(),
                other => format!("{}, with no cause found", other.name()),
            });
        }
        kinds.iter().for_each(|kind| *counts.entry(capitalised(kind)).or_insert(0) += 1);
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts.truncate(MAX_MISTAKES);
    if counts.is_empty() { "<p>None.</p>".into() } else { bars(&counts, None) }
}

fn parts(Report { rows, task, .. }: &Report) -> String {
    let right = task.parts.iter().enumerate().map(|(index, part)| {
        let is_full = |row: &&Row| row.scored().parts[index].tally.is_full();
        (part.title.clone(), rows.iter().filter(is_full).count())
    });
    bars(&right.collect::<Vec<_>>(), Some(rows.iter().filter(|row| row.mark.is_some()).count()))
}

fn student(row: &Row, report: &Report) -> String {
    let student = &row.submission.student;
    let notes =
        row.notes().into_iter().map(|it| format!("<span class=\"note\">{}</span>", line(it)));
    format!(
        "<details><summary><span>{} <small>{}</small></span><span class=\"mark\">{}</span>\
         <span>{}</span><span>{}{}</span></summary>\n<p><small>{}</small></p><pre>{}</pre></details>\n",
        line(&student.name),
        line(&student.id),
        row.mark_text(),
        row.assessment.verdict.name(),
        line(&row.assessment.summary),
        notes.collect::<String>(),
        line(&row.submission.program),
        escaped(&letter(row, report.task, report.rubric)),
    )
}

fn line(text: &str) -> String {
    escaped(&printable(text))
}

/// Text as the content of an element. None goes into an attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
