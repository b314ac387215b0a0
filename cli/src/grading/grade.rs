//! `squares-cli grade`: a class's programs, several at a time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use squares_core::text::{TextError, cause_of, printable};

use super::intake::roster::Roster;
use super::intake::submission::{self, Submission};
use super::print_report;
use super::reports::folder;
use super::reports::listing::Report;
use super::reports::row::Row;
use super::rubric::Rubric;
use super::running::confinement::Confinement;
use super::running::process::{Runner, failure};
use super::tasks::squares::inputs::cases::{self, Case};
use super::tasks::squares::marking::marker::{Marker, Marks, Outcome};
use crate::failure::{Answer, Failure, note};
use crate::platform::{self, Interrupts};
use crate::pool::{self, Pool};
use crate::progress;
use crate::source::Source;

#[derive(clap::Args)]
#[command(
    after_help = "A download's programs are confined: they can write only in a scratch folder, \
    cannot read your home or each other, and have no TCP. For programs named one by one there is \
    no sandbox without --confine: they run with your own rights.\n\n\
    Exit 0 means that every program passed every case."
)]
pub struct Arguments {
    /// A class's zip or folder; or sources and executables, which read squares1.txt
    #[arg(value_name = "DOWNLOAD|PROGRAM", required = true)]
    programs: Vec<PathBuf>,
    /// Write gradebook.csv, feedback/ and report.html into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A Canvas gradebook export or a Moodle worksheet, to copy to DIR with the marks filled in
    #[arg(long, value_name = "FILE", requires = "out")]
    roster: Option<PathBuf>,
    /// The roster's column for the marks, if it has several assignments
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,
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
    /// Confine programs that are named one by one, as a download's are
    #[arg(long)]
    confine: bool,
    /// Run a download's programs with your own rights
    #[arg(long, conflicts_with = "confine")]
    no_confine: bool,
}

impl Arguments {
    fn download(&self) -> Option<&Path> {
        match &self.programs[..] {
            [path] if submission::is_download(path) => Some(path),
            _ => None,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    // No fault of the marker's should show up as a student's zero, or after a long wait.
    let rubric = Rubric::read(arguments.rubric.as_deref())?;
    let (mut submissions, mut remarks) = submissions(arguments, &rubric)?;
    let cases = chosen_cases(arguments)?;
    let roster =
        arguments.roster.as_deref().map(|it| Roster::read(it, arguments.column.as_deref()));
    let mut roster = roster.transpose()?;
    if let Some(roster) = &mut roster {
        remarks.extend(compare_lists(roster, &mut submissions));
    }
    if let Some(out) = &arguments.out {
        folder::prepare(out, arguments.roster.as_deref())?;
    }
    let confinement = confinement(arguments, &rubric)?;
    let jobs = pool::threads(arguments.jobs);

    platform::forbid_core_dumps().map_err(failure)?;
    let interrupts = Interrupts::hold().map_err(failure)?;
    let (timeout, confinement) = (arguments.timeout, confinement.as_ref());
    let runner = Runner { timeout, interrupts: &interrupts, confinement };
    let (languages, lenient) = (&rubric.languages[..], arguments.lenient);
    let marks = mark_all(Marker { runner, cases: &cases, languages, lenient }, &submissions, jobs);
    interrupts.release().map_err(failure)?;

    let rows = submissions.into_iter().zip(marks?).map(|(it, marks)| Row::new(it, marks, &rubric));
    let rows: Vec<_> = rows.collect();
    for row in &rows {
        if let Outcome::NotMarked(cause) = &row.marks.outcome {
            let remark = format!("{}: not marked: {cause}", row.submission.program);
            if arguments.download().is_none() || arguments.gradescope {
                return Err(Failure::Message(remark));
            }
            remarks.push(remark);
        }
    }
    publish(
        arguments,
        &Report { rows: &rows, cases: &cases, rubric: &rubric, remarks: &remarks },
        roster,
    )
}

/// What there is to mark, and remarks on what else was found.
fn submissions(
    arguments: &Arguments,
    rubric: &Rubric,
) -> Result<(Vec<Submission>, Vec<String>), Failure> {
    if arguments.gradescope && arguments.programs.len() > 1 {
        return Err(Failure::Message("--gradescope takes one submission".into()));
    } else if let Some(path) = arguments.download().filter(|_| !arguments.gradescope) {
        let (all, strays) =
            submission::in_download(path, &rubric.languages, arguments.out.as_deref())?;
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
        submission::named(path, &rubric.languages)
    };
    Ok((arguments.programs.iter().map(named).collect::<Result<_, _>>()?, Vec::new()))
}

/// Matches the submissions with the roster, and names those who are in only one of the two.
fn compare_lists(roster: &mut Roster, submissions: &mut [Submission]) -> Vec<String> {
    let mut remarks = Vec::new();
    for (index, Submission { student, .. }) in submissions.iter_mut().enumerate() {
        if !roster.claim(index, student) {
            remarks.push(format!("Handed in, but not on the roster: {}", student.title()));
        }
    }
    let absent =
        roster.absent().map(|it| format!("On the roster, but handed in nothing: {}", it.title()));
    remarks.into_iter().chain(absent).collect()
}

fn confinement(arguments: &Arguments, rubric: &Rubric) -> Result<Option<Confinement>, Failure> {
    if !arguments.confine && (arguments.no_confine || arguments.download().is_none()) {
        return Ok(None);
    }
    let private = arguments.programs.iter().chain(&arguments.out).chain(&arguments.roster);
    let private: Vec<_> = private.map(PathBuf::as_path).collect();
    let cannot = match Confinement::new(&rubric.readable, &private) {
        Ok(confinement) => return Ok(Some(confinement)),
        Err(error) => format!("programs cannot be confined here: {}", cause_of(&error)),
    };
    match arguments {
        Arguments { confine: true, .. } => Err(Failure::Message(cannot)),
        // There, each submission has a container to itself.
        Arguments { gradescope: true, .. } => {
            note(&format!("{cannot}. This one runs with your own rights."));
            Ok(None)
        }
        _ => {
            Err(Failure::Message(format!("{cannot}. --no-confine runs them with your own rights.")))
        }
    }
}

/// Writes the files, and prints the report in the form that was asked for.
fn publish(
    arguments: &Arguments,
    report: &Report,
    roster: Option<Roster>,
) -> Result<Answer, Failure> {
    if let Some(out) = &arguments.out {
        folder::write(out, report)?;
        if let Some((roster, name)) =
            roster.zip(arguments.roster.as_deref().and_then(Path::file_name))
        {
            let marks: Vec<_> = report.rows.iter().map(|row| row.mark).collect();
            folder::write_file(&out.join(name), roster.filled(&marks, report.rubric.total))?;
        }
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

/// The marks of each program, in order.
fn mark_all(marker: Marker, programs: &[Submission], jobs: usize) -> Result<Vec<Marks>, Failure> {
    let bar = progress::bar(Some(programs.len() as u64), "programs");
    bar.tick();
    let mark = |submission: &Submission| marker.mark(&submission.work).inspect(|_| bar.inc(1));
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
