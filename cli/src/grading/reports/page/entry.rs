//! One student on the page: in the queue, and in the list.

use squares_core::text::{decode, printable};

use crate::grading::escaped;
use crate::grading::reports::feedback::letter;
use crate::grading::reports::listing::Report;
use crate::grading::reports::row::{Row, in_words};
use crate::grading::running::language::SourceFile;
use crate::grading::tasks::task::Work;

/// A student's line in the queue, which leads to the entry of this `number`.
pub fn in_queue(number: usize, row: &Row) -> String {
    let reason = |it: &&str| format!("<span class=\"reason\">{it}</span> ");
    format!(
        "<div class=\"row\"><span><a href=\"#s{number}\">{}</a></span>{}<span>{}</span>\
         <div>{}{}</div></div>\n",
        name(row),
        mark(row),
        row.concerns().iter().map(reason).collect::<String>(),
        findings(row),
        repair(row),
    )
}

/// A student's entry, with the numbers of the `mistakes` in it.
pub fn in_list(number: usize, row: &Row, mistakes: &str, report: &Report) -> String {
    let mut said = String::new();
    if !row.assessment.details.is_empty() {
        // Sentences may wrap, but not what is in columns.
        let shown = |text: &str| match text.contains("  ") {
            true => escaped(text) + "\n",
            false => format!("<span class=\"words\">{}</span>\n", escaped(text)),
        };
        let details: String = row.assessment.details.lines().map(shown).collect();
        said = format!("<h3>Diagnosis</h3><pre>{details}</pre>");
    }
    format!(
        "<details id=\"s{number}\" data-mark=\"{}\" data-mistakes=\"{mistakes}\">\
         <summary class=\"row\"><span>{}</span>{} <span>{}</span> <span>{}</span></summary>\n\
         <div class=\"entry\"><div>{said}{}<details{}><summary>The student's feedback</summary>\
         <pre>{}</pre></details></div>\n<div>{}</div></div></details>\n",
        row.mark_text(),
        name(row),
        mark(row),
        row.assessment.verdict.name(),
        findings(row),
        repair(row),
        if said.is_empty() { " open" } else { "" },
        escaped(&letter(row, report.task, report.rubric)),
        sources(row),
    )
}

fn name(Row { submission, .. }: &Row) -> String {
    format!("{} <small>{}</small> ", line(&submission.student.name), line(&submission.student.id))
}

fn mark(row: &Row) -> String {
    format!("<span class=\"mark\">{}</span>", in_words(row.mark))
}

fn findings(row: &Row) -> String {
    let comment = Some(&row.decision.comment).filter(|it| !it.is_empty());
    let notes = row.notes().into_iter().chain(comment.map(|it| format!("your comment: {it}")));
    let notes = notes.map(|it| format!(" <span class=\"note\">{}</span>", line(&it)));
    line(&row.assessment.summary) + &notes.collect::<String>()
}

fn repair(row: &Row) -> String {
    let Some((repair, mark)) = row.assessment.repair.as_ref().zip(row.repair_mark) else {
        return String::new();
    };
    let lit = |text: &str| match text.chars().next() {
        Some('-') => format!("<del>{}</del>\n", escaped(text)),
        Some('+') => format!("<ins>{}</ins>\n", escaped(text)),
        _ => escaped(text) + "\n",
    };
    let hunks =
        repair.diff.lines().skip_while(|it| it.starts_with("--- ") || it.starts_with("+++ "));
    let earns = if row.is_repaired { "earns" } else { "would earn" };
    format!(
        "<p>With this repair it {earns} <b>{mark}</b>:</p><pre class=\"words\">{}</pre>",
        hunks.map(lit).collect::<String>()
    )
}

fn sources(row: &Row) -> String {
    let heading = format!("<h3>Source <small>{}</small></h3>", line(&row.submission.program));
    let Work::Source(source) = &row.submission.work else { return heading };
    let faulty: Vec<_> = row.assessment.causes.iter().filter_map(|cause| cause.line).collect();
    let other = |file: &SourceFile| {
        format!("<details><summary>{}</summary>{}</details>", line(&file.name), numbered(file, &[]))
    };
    heading
        + &numbered(&source.main, &faulty)
        + &source.companions.iter().map(other).collect::<String>()
}

/// The numbers are one text and the code another: an element for each line would be slow to open.
fn numbered(file: &SourceFile, faulty: &[usize]) -> String {
    let (mut numbers, mut code) = (String::new(), String::new());
    let text = decode(&file.bytes).replace("\r\n", "\n").replace('\r', "\n");
    for (number, text) in (1..).zip(text.lines()) {
        let text = text.split('\t').map(line).collect::<Vec<_>>().join("\t");
        let [open, close] = if faulty.contains(&number) { ["<mark>", "</mark>"] } else { [""; 2] };
        numbers += &format!("{open}{number}{close}\n");
        code += &format!("{open}{text}{close}\n");
    }
    // A browser drops a line end that comes first in a `pre`.
    format!(
        "<div class=\"source\" tabindex=\"0\"><pre class=\"numbers\" aria-hidden=\"true\">{numbers}</pre>\
         <pre>\n{code}</pre></div>"
    )
}

/// A line of someone's text, as the content of an element. None goes into an attribute.
pub fn line(text: &str) -> String {
    escaped(&printable(text))
}
