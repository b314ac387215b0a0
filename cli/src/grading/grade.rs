//! `squares-cli grade`: a class's programs, several at a time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use squares_core::text::{TextError, printable};

use super::intake::layout;
use super::intake::roster::{self, Roster};
use super::intake::submission::Submission;
use super::reports::folder::{self, Folder};
use super::reports::listing::Report;
use super::reports::row::Row;
use super::rubric::Rubric;
use super::running::confinement::Confinement;
use super::running::process::{Runner, failure};
use super::running::proof::{self, Needs};
use super::tasks::assessment::Assessment;
use super::tasks::common::marker::Marker;
use super::tasks::squares::inputs::cases::{self, Case};
use super::tasks::squares::marking::exam::Exam;
use super::tasks::task::{Task, Work};
use crate::failure::{Answer, Failure, note, print_report};
use crate::platform::{self, Interrupts};
use crate::pool::{self, Pool};
use crate::progress;
use crate::source::Source;

#[derive(clap::Args)]
#[command(
    after_help = "Programs and their compilers are confined: they can write only in a scratch \
    folder, cannot read your home or each other, and have no network.\n\n\
    Exit 0 means that every program passed every case."
)]
pub struct Arguments {
    /// A class's zip, tar or folder; or sources and executables, which read squares1.txt
    #[arg(value_name = "DOWNLOAD|PROGRAM", required = true)]
    programs: Vec<PathBuf>,
    /// Write gradebook.csv, feedback/ and report.html into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    roster: roster::Options,
    /// A TOML file that sets the weights, the total, deductions and languages
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many built-in cases to run, or a folder of .txt drop files to run instead
    #[arg(long, value_name = "N|DIR", default_value = cases::DEFAULT_COUNT)]
    cases: OsString,
    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// How many programs to mark at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Forgive differences in layout, as check does, and an exit status other than 0
    #[arg(long)]
    lenient: bool,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print Gradescope's results.json for one submission
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    gradescope: bool,
    /// Confine programs and their compilers [default]
    #[arg(long)]
    confine: bool,
    /// Run programs with your own rights
    #[arg(long, conflicts_with = "confine")]
    no_confine: bool,
}

impl Arguments {
    fn download(&self) -> Option<&Path> {
        match &self.programs[..] {
            [path] if layout::is_download(path) => Some(path),
            _ => None,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    // No fault of the marker's should show up as a student's zero, or after a long wait.
    let (mut task, rubric) = task_and_rubric(arguments)?;
    let (mut submissions, mut remarks) = submissions(arguments, &rubric)?;
    let mut roster = Roster::read(&arguments.roster, rubric.late > 0.0)?;
    if let Some(roster) = &mut roster {
        remarks.extend(roster.claim(&mut submissions)?);
    }
    // Gradescope has said whose the files are, as a roster can.
    if !arguments.gradescope {
        layout::settle_doubts(arguments.download(), &mut submissions)?;
    }
    let folder =
        arguments.out.as_deref().map(|out| Folder::open(out, arguments.roster.path.as_deref()));
    let folder = folder.transpose()?;
    let jobs = pool::threads(arguments.jobs);

    platform::forbid_core_dumps().map_err(failure)?;
    let interrupts = Interrupts::hold().map_err(failure)?;
    let assessments =
        confinement(arguments, &rubric, &submissions, &interrupts).and_then(|confinement| {
            let (timeout, confinement) = (arguments.timeout, confinement.as_ref());
            let runner = Runner { timeout, interrupts: &interrupts, confinement };
            task.prepare(runner)?;
            let marker = Marker { task: &*task, runner, languages: &rubric.languages };
            assess_all(marker, &submissions, jobs)
        });
    interrupts.release().map_err(failure)?;

    let (task, pairs) = (task.outline(), submissions.into_iter().zip(assessments?));
    let rows: Vec<_> = pairs.map(|(it, found)| Row::new(it, found, task, &rubric)).collect();
    // Gradescope has no score that means none. With no results, it shows that the run failed.
    if let Some(remark) = rows[0].why_unmarked().filter(|_| arguments.gradescope) {
        return Err(Failure::Message(remark));
    }
    let report = Report { rows: &rows, task, rubric: &rubric, remarks };
    publish(arguments, report, folder, roster)
}

fn task_and_rubric(arguments: &Arguments) -> Result<(Box<dyn Task>, Rubric), Failure> {
    let exam = Exam::new(chosen_cases(arguments)?, arguments.lenient);
    let rubric = Rubric::read(arguments.rubric.as_deref(), &exam.outline().parts)?;
    Ok((Box::new(exam), rubric))
}

/// What there is to mark, and remarks on what else was found.
fn submissions(
    arguments: &Arguments,
    rubric: &Rubric,
) -> Result<(Vec<Submission>, Vec<String>), Failure> {
    if arguments.gradescope && arguments.programs.len() > 1 {
        return Err(Failure::Message("--gradescope takes one submission".into()));
    } else if let Some(path) = arguments.download().filter(|_| !arguments.gradescope) {
        let (all, strays) = layout::in_download(path, &rubric.languages, arguments.out.as_deref())?;
        return Ok((
            all,
            strays.iter().map(|name| format!("Nobody's, and no program: {name}")).collect(),
        ));
    }
    let named = |path: &PathBuf| {
        let is_folder = path.metadata().map_err(|error| Source(path).failure(error))?.is_dir();
        if is_folder && !arguments.gradescope {
            let cause = "this is a folder; name it alone, or name the programs in it";
            return Err(Source(path).failure(TextError::whole(cause)));
        }
        layout::named(path, &rubric.languages)
    };
    Ok((arguments.programs.iter().map(named).collect::<Result<_, _>>()?, Vec::new()))
}

fn confinement(
    arguments: &Arguments,
    rubric: &Rubric,
    submissions: &[Submission],
    interrupts: &Interrupts,
) -> Result<Option<Confinement>, Failure> {
    if arguments.no_confine {
        return Ok(None);
    }
    let private = arguments.programs.iter().chain(&arguments.out).chain(&arguments.roster.path);
    let private: Vec<_> = private.map(PathBuf::as_path).collect();
    let languages = submissions.iter().filter_map(|submission| match &submission.work {
        Work::Source(source) => Some(&source.language),
        _ => None,
    });
    let (languages, for_one) = (languages.collect(), arguments.gradescope);
    let needs = Needs { tools: &rubric.readable, private: &private, languages, for_one };
    proof::proven(needs, interrupts).map(Some)
}

/// Writes the files, and prints the report in the form that was asked for.
fn publish(
    arguments: &Arguments,
    mut report: Report,
    folder: Option<Folder>,
    roster: Option<Roster>,
) -> Result<Answer, Failure> {
    report.rows.iter().filter_map(Row::why_unmarked).for_each(|remark| note(&remark));
    if let Some(mut folder) = folder {
        let mut filled = None;
        if let Some(roster) = roster {
            let marks: Vec<_> = report.rows.iter().map(|row| row.mark).collect();
            let (bytes, kept) = roster.fill(&marks, report.rubric.total, &mut folder.marks)?;
            report.remarks.extend(kept);
            filled = Some((roster.path, bytes));
        }
        folder.write(&report, filled)?;
    }
    let with_marks =
        arguments.download().is_some() || arguments.out.is_some() || arguments.rubric.is_some();
    let text = match arguments {
        Arguments { gradescope: true, .. } => report.gradescope(),
        Arguments { json: true, .. } => report.json(arguments.seed),
        Arguments { csv: true, .. } => report.csv(with_marks),
        Arguments { out: Some(out), .. } => {
            let page = printable(&out.join(folder::PAGE).to_string_lossy());
            report.table_of_marks() + &format!("The details are in {page}.\n")
        }
        _ if with_marks => report.details() + &report.table_of_marks(),
        _ => report.details() + &report.table_of_results(),
    };
    let answer = print_report(&text, report.passes() == report.rows.len());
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

/// The assessment of each program, in order.
fn assess_all(
    marker: Marker,
    programs: &[Submission],
    jobs: usize,
) -> Result<Vec<Assessment>, Failure> {
    let bar = progress::bar(Some(programs.len() as u64), "programs");
    bar.tick();
    let mark = |submission: &Submission| marker.assess(&submission.work).inspect(|_| bar.inc(1));
    let pool = Pool { threads: jobs.min(programs.len()), ahead: programs.len() };
    thread::scope(|scope| {
        let spawn = |worker| thread::Builder::new().spawn_scoped(scope, worker).map(drop);
        pool.map(programs.iter(), mark, spawn)?.collect()
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a timeout is from 0.01 to 3600 seconds")
}
