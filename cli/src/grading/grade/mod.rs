//! `squares-cli grade`: from what a class handed in to its marks, step by step.

mod arguments;
mod assess;

use std::path::{Path, PathBuf};

use serde_json::Value;
use squares_core::text::{printable, quoted};

use super::counted;
use super::intake::program::Wanted;
use super::intake::roster::Roster;
use super::intake::submission::Submission;
use super::intake::{decisions, layout, metadata};
use super::reports::folder::{self, Folder};
use super::reports::gradescope;
use super::reports::listing::{Report, as_json};
use super::reports::row::Row;
use super::rerun::class::{self, Class, Fit};
use super::rerun::results::Results;
use super::rerun::{MEMORY, Memory};
use super::rubric::Rubric;
use super::tasks::custom::{self, marking::Custom};
use super::tasks::squares::inputs::cases::{self, Case};
use super::tasks::squares::marking::exam::Exam;
use super::tasks::stored::Stored;
use super::tasks::task::{Outline, Task};
use crate::failure::{Answer, Failure, note, print_report};
use crate::source::Source;
pub use arguments::Arguments;

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    // No fault of the marker's should show up as a student's zero, or after a long wait.
    let (mut task, rubric) = task_and_rubric(arguments)?;
    let (new, mut remarks) = submissions(arguments, Wanted::by(task.outline(), &rubric.languages))?;
    let (out, download) = (arguments.out.as_deref(), arguments.download());
    let (last, mut roster) = memory_and_roster(arguments, &new, task.outline(), &rubric)?;
    let Class { mut submissions, mut given, resubmitted, superseded, stored } =
        Class::new(&last.class, new, download, roster.as_ref(), &rubric.languages);
    let mut out_of = arguments.roster.maximum;
    if arguments.gradescope {
        let student = &mut submissions[given[0]].student;
        out_of = out_of.or(metadata::read(&arguments.programs[0], student)?);
    }
    if let Some(roster) = &mut roster {
        remarks.extend(roster.claim(&mut submissions)?);
    }
    // Gradescope has said whose the files are, as a roster can.
    if !arguments.gradescope {
        layout::settle_doubts(download, &given, &mut submissions)?;
    }
    let (path, handed_in) = (out.map(|out| out.join(folder::DECISIONS)), submissions.len());
    let decisions = decisions::read(path, &mut submissions, roster.as_mut(), rubric.total)?;
    given.extend(handed_in..submissions.len());
    for at in resubmitted.into_iter().filter(|at| decisions[*at].is_on_the_mark()) {
        let who = submissions[at].student.title();
        remarks.push(format!("New work, but your decision on the old still holds: {who}"));
    }
    for who in superseded.into_iter().map(|at| submissions[at].student.title()) {
        remarks.push(format!("The later work is marked; to go back, name the old alone: {who}"));
    }
    let roster_path = arguments.roster.path.as_deref();
    let folder = out.map(|out| Folder::open(out, roster_path)).transpose()?;

    let (timeout, is_confined) = (arguments.timeout, !arguments.no_confine);
    let results = Results::new(&last.results, task.outline(), &rubric, timeout, is_confined);
    let found =
        assess::assessments(arguments, &mut *task, &rubric, &submissions, &given, &results)?;
    let results = results.stored(submissions.iter().map(|it| &it.work).zip(&found));

    let (task, rubric) = (task.outline(), &rubric);
    let row = |((submission, found), decision)| Row::new(submission, found, decision, task, rubric);
    let rows: Vec<_> = submissions.into_iter().zip(found).zip(decisions).map(row).collect();
    // Gradescope has no score that means none. With no results, it shows that the run failed.
    if let Some(remark) = rows[given[0]].why_unmarked().filter(|_| arguments.gradescope) {
        return Err(Failure::Message(remark));
    }
    rows.iter().filter_map(Row::why_unmarked).for_each(|remark| note(&remark));
    let next = Memory {
        task: task.title.clone(),
        settings: arguments.settings(),
        class: stored,
        roster: roster.as_ref().map(Roster::to_json).into(),
        results,
        marks: rows.iter().map(|row| (row.submission.key(), row.mark)).collect(),
    };
    let mut report = Report { moved: last.moved(&rows), rows, task, rubric, remarks };
    if let Some(folder) = folder {
        folder.write(&mut report, roster.as_ref(), (MEMORY, next.to_json()))?;
    }
    print(arguments, report, &given, out_of)
}

/// What the output folder keeps, unless that is of another class or assignment than the `new` work.
fn memory_and_roster(
    arguments: &Arguments,
    new: &[Submission],
    task: &Outline,
    rubric: &Rubric,
) -> Result<(Memory, Option<Roster>), Failure> {
    let out = arguments.out.as_deref();
    let needs_lateness = rubric.late + rubric.late_per_day > 0.0;
    let read =
        |last: &Value| Roster::read(arguments.roster.or_last(last, out), last, needs_lateness);
    let Some((out, last)) = out.and_then(|out| Some((out, Memory::read(out)?))) else {
        return Ok((Memory::default(), read(&Value::Null)?));
    };
    let (roster, settings) = (read(&last.roster)?, arguments.settings());
    let refuse = |cause: String| Err(Source(out).refusal(cause));
    let forgotten = last.settings.iter().find(|it| !settings.contains(it));
    match (class::fit(&last.class, new, roster.as_ref()), forgotten) {
        (Fit::Stranger(who), _) => {
            return refuse(format!(
                "it has no student {}; put the work in a folder named after the student's id, \
                 or use another --out folder",
                quoted(&who)
            ));
        }
        (Fit::Part, Some(name)) => {
            return refuse(format!("its class was marked with {name}; give that again"));
        }
        (Fit::Part | Fit::Whole, _) if last.task == task.title => return Ok((last, roster)),
        _ => {}
    }
    Folder::open(out, None)?.clear_decisions()?;
    note(&format!("This replaces the class or assignment that was in {}", out.display()));
    Ok((Memory::default(), read(&Value::Null)?))
}

fn task_and_rubric(arguments: &Arguments) -> Result<(Box<dyn Task>, Rubric), Failure> {
    let given = arguments.rubric.as_deref();
    let Some(path) = &arguments.task else {
        let exam = Exam::new(chosen_cases(arguments)?, arguments.lenient);
        return Ok((Box::new(exam), Rubric::of_exam().amended(given)?));
    };
    let (folder, own) = (custom::folder::Folder::read(path)?, path.join("rubric.toml"));
    let rubric = Rubric::of_task(&folder.parts).amended(own.exists().then_some(&own))?;
    let rubric = rubric.amended(given)?;
    let settings = rubric.task.clone().unwrap_or_default();
    Ok((Box::new(Custom::new(folder, settings, &rubric.languages, arguments.lenient)?), rubric))
}

/// What there is to mark, and remarks on what else was found.
fn submissions(
    arguments: &Arguments,
    wanted: Wanted,
) -> Result<(Vec<Submission>, Vec<String>), Failure> {
    if arguments.gradescope && arguments.programs.len() > 1 {
        return Err(Failure::Message("--gradescope takes one submission".into()));
    } else if let Some(path) = arguments.download().filter(|_| !arguments.gradescope) {
        let (all, strays) = layout::in_download(path, wanted, arguments.out.as_deref())?;
        return Ok((
            all,
            strays.iter().map(|name| format!("Nobody's, and no program: {name}")).collect(),
        ));
    }
    let named = |path: &PathBuf| {
        let is_folder = path.metadata().map_err(|error| Source(path).failure(error))?.is_dir();
        if is_folder && !arguments.gradescope {
            let cause = "this is a folder; name it alone, or name the programs in it";
            return Err(Source(path).refusal(cause));
        }
        layout::named(path, wanted)
    };
    let mut all = arguments.programs.iter().map(named).collect::<Result<Vec<_>, _>>()?;
    layout::tell_apart(&mut all);
    Ok((all, Vec::new()))
}

/// Prints the rows that this run was `given`, in the form that was asked for.
fn print(
    arguments: &Arguments,
    mut report: Report,
    given: &[usize],
    out_of: Option<f64>,
) -> Result<Answer, Failure> {
    let in_queue = report.rows.iter().filter(|row| !row.concerns().is_empty()).count();
    let mut rows: Vec<_> = report.rows.drain(..).map(Some).collect();
    report.rows = given.iter().filter_map(|at| rows[*at].take()).collect();
    let with_marks = arguments.download().is_some()
        || arguments.out.is_some()
        || arguments.rubric.is_some()
        || arguments.task.is_some();
    let text = match arguments {
        Arguments { gradescope: true, .. } => as_json(&gradescope::results(&report, out_of)),
        Arguments { json: true, .. } => report.json(arguments.seed),
        Arguments { csv: true, .. } => report.csv(with_marks),
        Arguments { out: Some(out), .. } => {
            let page = printable(&out.join(folder::PAGE).to_string_lossy());
            let moves: String = report.moves().iter().map(|it| format!("  {it}\n")).collect();
            let moved = format!("\n{} moved:\n{moves}\n", counted(report.moved.len(), "mark"));
            let (all, in_queue) = (counted(rows.len(), "student"), counted(in_queue, "submission"));
            let end = format!(
                "The folder has {all}, and {in_queue} to review. The details are in {page}.\n"
            );
            report.table_of_marks() + if moves.is_empty() { "" } else { &moved } + &end
        }
        _ if with_marks => report.details() + &report.table_of_marks(),
        _ => report.details() + &report.table_of_results(),
    };
    let answer = print_report(&text, report.passes() == report.rows.len());
    if arguments.csv {
        report.moves().iter().for_each(|it| note(&format!("Moved: {it}")));
    }
    report.remarks.iter().for_each(|remark| note(remark));
    answer
}

fn chosen_cases(arguments: &Arguments) -> Result<Vec<Case>, Failure> {
    let given = arguments.cases.to_string_lossy();
    if !given.bytes().all(|byte| byte.is_ascii_digit()) {
        return cases::in_folder(Path::new(&arguments.cases));
    }
    match given.parse() {
        Ok(count @ 1..=cases::MAX_COUNT) => Ok(cases::built_in(count, arguments.seed)),
        _ => Err(Failure::Message(format!(
            "--cases is a number from 1 to {}, or a folder, not \"{given}\"",
            cases::MAX_COUNT
        ))),
    }
}
