//! The marker's page: one file, with nothing to fetch. It opens with what needs a person.

mod charts;
mod entry;

use super::listing::Report;
use super::row::Row;
use crate::grading::counted;
use crate::grading::tasks::stored::checksum;
use entry::line;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");
const HEAD: &str = r#"<div class="row head"><span>Student</span><span class="mark">Mark</span><span>Result</span><span>Diagnosis</span></div>"#;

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
    let (rows, mistakes) = (Vec::from_iter(report.rows_to_read()), charts::counts(&report.rows));
    let sections = [
        queue(&rows),
        list("Marks that moved", &report.moves()),
        list("To look into", &report.remarks),
        section("spread", "Spread of marks", &charts::spread(&marks, report)),
        section("", "Commonest mistakes", &charts::commonest(&mistakes)),
        section("wide spread", "Students with a part wholly right", &charts::parts(report)),
        section(
            "wide",
            "<span id=\"students\">Students</span>",
            &entries(&rows, &mistakes, report),
        ),
    ]
    .concat();
    // Should any markup slip through, it can still do nothing: no student can foresee this.
    let nonce = checksum(&sections);
    format!(
        r##"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-{nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} marks</title>
<style>{STYLE}</style>
<header><h1>{title} marks</h1>
<p>{students} on {cases}. Mean {mean} and median {median}, out of {total}; {passes} passed every case.
<a href="#students">All students</a></p></header>
<main>
{sections}</main>
<script type="module" nonce="{nonce}">{SCRIPT}</script>
</html>
"##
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

/// Those who need a person, with the lowest marks first.
fn queue(rows: &[&Row]) -> String {
    let mut queue: Vec<_> =
        rows.iter().enumerate().filter(|(_, it)| !it.concerns().is_empty()).collect();
    queue.sort_by(|(_, a), (_, b)| a.mark.unwrap_or(-1.0).total_cmp(&b.mark.unwrap_or(-1.0)));
    let lines: String = queue.iter().map(|(number, row)| entry::in_queue(*number, row)).collect();
    let advice = "<p>Give each a mark in decisions.csv, or an adjust of 0 to agree, and run grade again.</p>";
    let body = if queue.is_empty() { "<p>Nobody.</p>".into() } else { advice.to_string() + &lines };
    section("wide", &format!("Needs a person: {}", queue.len()), &body)
}

fn entries(rows: &[&Row], mistakes: &[(String, usize)], report: &Report) -> String {
    let option = |(number, (kind, count)): (usize, &(String, usize))| {
        format!("<option value=\"{number}\">{} ({count})</option>", line(kind))
    };
    let entry = |(number, row): (usize, &&Row)| {
        let own = charts::mistakes(row);
        let own = (0..mistakes.len()).filter(|at| own.contains(&mistakes[*at].0));
        entry::in_list(number, row, &own.map(|at| format!("{at} ")).collect::<String>(), report)
    };
    let options: String = mistakes.iter().enumerate().map(option).collect();
    let entries: String = rows.iter().enumerate().map(entry).collect();
    format!(
        r#"<form hidden autocomplete="off"><label>Search (/)<input type="search" name="search"></label>
<label>Mistake<select name="mistake"><option value="">Any</option>{options}</select></label>
<label>Order<select name="order"><option value="first">No mark first</option><option value="name">Name</option>
<option value="lowest">Lowest mark</option><option value="highest">Highest mark</option><option value="result">Result</option></select></label>
<output name="count"></output></form>
{HEAD}<div id="list">{entries}</div>"#
    )
}
