//! `squares-cli grade`: a class's programs, several at a time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde_json::json;
use squares_core::text::{TextError, printable};

use super::counted;
use super::intake::decisions::{self, Decision};
use super::intake::layout;
use super::intake::metadata::Metadata;
use super::intake::program::Wanted;
use super::intake::roster::{self, Roster};
use super::intake::submission::Submission;
use super::reports::folder::{self, Folder};
use super::reports::gradescope;
use super::reports::listing::{Report, as_json};
use super::reports::row::Row;
use super::rerun;
use super::rerun::class::{self, Class};
use super::rerun::results::{self, Results};
use super::rubric::Rubric;
use super::running::confinement::Confinement;
use super::running::process::{Runner, failure};
use super::running::proof::{self, Needs};
use super::tasks::assessment::Assessment;
use super::tasks::common::marker::Marker;
use super::tasks::custom::{self, marking::Custom};
use super::tasks::squares::inputs::cases::{self, Case};
use super::tasks::squares::marking::exam::Exam;
use super::tasks::task::{Task, Work};
use super::tasks::verdict::Verdict;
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
    /// A class's zip, tar or folder; or sources and executables
    #[arg(value_name = "DOWNLOAD|PROGRAM", required = true)]
    programs: Vec<PathBuf>,
    /// Keep the class in this folder: report.html, decisions.csv, gradebook.csv and the feedback
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    roster: roster::Options,
    /// Mark a task of your own: a folder with solution.c and cases/PART/*.in
    #[arg(long, value_name = "DIR", conflicts_with_all = ["seed", "cases"])]
    task: Option<PathBuf>,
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
    #[arg(long, conflicts_with_all = ["json", "csv"], group = "scaled")]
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
    let (mut new, mut remarks) =
        submissions(arguments, Wanted::by(task.outline(), &rubric.languages))?;
    let mut out_of = arguments.roster.maximum;
    if arguments.gradescope {
        let Metadata { total, seconds_late } = Metadata::beside(&arguments.programs[0])?;
        new[0].student.is_late |= seconds_late.is_some();
        (new[0].student.seconds_late, out_of) = (seconds_late, out_of.or(total));
    }
    let (out, download) = (arguments.out.as_deref(), arguments.download());
    let last = rerun::read(out, class::FILE);
    let options = arguments.roster.or_last(&last["roster"], out);
    let mut roster = Roster::read(&options, rubric.late + rubric.late_per_day > 0.0)?;
    // What was handed in for another task is no work for this one.
    let title = task.outline().title.clone();
    let Class { mut submissions, mut given, resubmitted, file } =
        Class::new(&last["classes"][&title], new, download, roster.as_ref(), &rubric.languages);
    if let Some(roster) = &mut roster {
        remarks.extend(roster.claim(&mut submissions)?);
    }
    // Gradescope has said whose the files are, as a roster can.
    if !arguments.gradescope {
        layout::settle_doubts(download, &given, &mut submissions)?;
    }
    let class_size = submissions.len();
    let decisions = decide(out, &mut submissions, roster.as_mut(), &rubric)?;
    given.extend(class_size..submissions.len());
    for at in
        resubmitted.into_iter().filter(|at| decisions[*at].mark.or(decisions[*at].adjust).is_some())
    {
        let who = submissions[at].student.title();
        remarks.push(format!("New work, but your decision on the old still holds: {who}"));
    }
    let folder = out.map(|out| Folder::open(out, options.path.as_deref())).transpose()?;

    let (earlier, is_confined) = (rerun::read(out, results::FILE), !arguments.no_confine);
    let results = Results::new(earlier, task.outline(), &rubric, arguments.timeout, is_confined);
    let assessments = assessments(arguments, &mut *task, &rubric, &submissions, &results)?;
    let results = results.file(submissions.iter().map(|it| &it.work).zip(&assessments));

    let (task, rubric) = (task.outline(), &rubric);
    let rows = submissions.into_iter().zip(assessments).zip(decisions);
    let rows: Vec<_> =
        rows.map(|((it, found), decided)| Row::new(it, found, decided, task, rubric)).collect();
    // Gradescope has no score that means none. With no results, it shows that the run failed.
    if let Some(remark) = rows[given[0]].why_unmarked().filter(|_| arguments.gradescope) {
        return Err(Failure::Message(remark));
    }
    rows.iter().filter_map(Row::why_unmarked).for_each(|remark| note(&remark));
    let (moved, marks) = (rerun::moved(&rows, &last["marks"]), rerun::marks(&rows));
    let mut report = Report { rows, task, rubric, remarks, moved };
    if let Some(folder) = folder {
        let class = json!({"classes": {title: file}, "roster": options.to_json(), "marks": marks});
        folder.write(
            &mut report,
            roster.as_ref(),
            [(class::FILE, class), (results::FILE, results)],
        )?;
    }
    print(arguments, report, &given, out_of)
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
            return Err(Source(path).failure(TextError::whole(cause)));
        }
        layout::named(path, wanted)
    };
    let mut all = arguments.programs.iter().map(named).collect::<Result<Vec<_>, _>>()?;
    layout::tell_apart(&mut all);
    Ok((all, Vec::new()))
}

/// The marker's decision on each submission. Whoever has one and handed in nothing is added.
fn decide(
    out: Option<&Path>,
    submissions: &mut Vec<Submission>,
    roster: Option<&mut Roster>,
    rubric: &Rubric,
) -> Result<Vec<Decision>, Failure> {
    let class_size = submissions.len();
    let Some(out) = out else { return Ok(vec![Decision::default(); class_size]) };
    let (people, absent): (Vec<_>, Vec<_>) = roster.iter().flat_map(|it| it.absent()).unzip();
    submissions.extend(absent);
    let mut decisions = decisions::read(&out.join(folder::DECISIONS), submissions, rubric.total)?;
    let absent = submissions.split_off(class_size).into_iter().zip(decisions.split_off(class_size));
    let Some(roster) = roster else { return Ok(decisions) };
    for ((submission, decision), person) in
        absent.zip(people).filter(|((_, it), _)| it.mark.is_some())
    {
        roster.give(person, submissions.len());
        submissions.push(submission);
        decisions.push(decision);
    }
    Ok(decisions)
}

/// The assessment of each submission. Only programs that have no `results` are run.
fn assessments(
    arguments: &Arguments,
    task: &mut dyn Task,
    rubric: &Rubric,
    submissions: &[Submission],
    results: &Results,
) -> Result<Vec<Assessment>, Failure> {
    let known = submissions.iter().map(|submission| match &submission.work {
        Work::Nothing => Some(task.outline().unrun(Verdict::NoProgram)),
        Work::Unread(why) => Some(task.outline().not_marked(why.clone())),
        program => results.of(program),
    });
    let known: Vec<_> = known.collect();
    let to_run = submissions.iter().zip(&known).filter(|(_, found)| found.is_none());
    let to_run: Vec<_> = to_run.map(|(submission, _)| &submission.work).collect();
    if to_run.is_empty() {
        return Ok(known.into_iter().flatten().collect());
    }
    platform::forbid_core_dumps().map_err(failure)?;
    let interrupts = Interrupts::hold().map_err(failure)?;
    let fresh = confinement(arguments, rubric, &to_run, &interrupts).and_then(|confinement| {
        let (timeout, confinement) = (arguments.timeout, confinement.as_ref());
        let runner = Runner { timeout, interrupts: &interrupts, confinement };
        task.prepare(runner)?;
        let marker = Marker { task, runner, languages: &rubric.languages };
        assess_all(marker, &to_run, pool::threads(arguments.jobs))
    });
    interrupts.release().map_err(failure)?;
    let mut fresh = fresh?.into_iter();
    Ok(known.into_iter().filter_map(|found| found.or_else(|| fresh.next())).collect())
}

fn confinement(
    arguments: &Arguments,
    rubric: &Rubric,
    programs: &[&Work],
    interrupts: &Interrupts,
) -> Result<Option<Confinement>, Failure> {
    if arguments.no_confine {
        return Ok(None);
    }
    let private = arguments.programs.iter().chain(&arguments.out).chain(&arguments.roster.path);
    let private: Vec<_> = private.chain(&arguments.task).map(PathBuf::as_path).collect();
    let languages = programs.iter().filter_map(|work| match work {
        Work::Source(source) => Some(&source.language),
        _ => None,
    });
    let (languages, for_one) = (languages.collect(), arguments.gradescope);
    let needs = Needs { tools: &rubric.readable, private: &private, languages, for_one };
    proof::proven(needs, interrupts).map(Some)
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
fn assess_all(marker: Marker, programs: &[&Work], jobs: usize) -> Result<Vec<Assessment>, Failure> {
    let bar = progress::bar(Some(programs.len() as u64), "programs");
    bar.tick();
    let mark = |work: &&Work| marker.assess(work).inspect(|_| bar.inc(1));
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
