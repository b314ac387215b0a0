//! The command line of `grade`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::grading::intake::{layout, roster};
use crate::grading::tasks::squares::inputs::cases;

#[derive(clap::Args)]
#[command(
    after_help = "Programs and their compilers are confined: they can write only in a scratch \
    folder, cannot read your home or each other, and have no network.\n\n\
    Exit 0 means that every program passed every case."
)]
pub struct Arguments {
    /// A class's zip, tar or folder; or sources and executables
    #[arg(value_name = "DOWNLOAD|PROGRAM", required = true)]
    pub(super) programs: Vec<PathBuf>,
    /// Keep the class in this folder: report.html, decisions.csv, gradebook.csv and the feedback
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    #[command(flatten)]
    pub(super) roster: roster::Options,
    /// Mark a task of your own: a folder with solution.c and cases/PART/*.in
    #[arg(long, value_name = "DIR", conflicts_with_all = ["seed", "cases"])]
    pub(super) task: Option<PathBuf>,
    /// A TOML file that sets the weights, the total, deductions and languages
    #[arg(long, value_name = "FILE")]
    pub(super) rubric: Option<PathBuf>,
    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// How many built-in cases to run, or a folder of .txt drop files to run instead
    #[arg(long, value_name = "N|DIR", default_value = cases::DEFAULT_COUNT)]
    pub(super) cases: OsString,
    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub(super) timeout: Duration,
    /// How many programs to mark at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    /// Forgive differences in layout, as check does, and an exit status other than 0
    #[arg(long)]
    pub(super) lenient: bool,
    /// Run these programs even if DIR has kept their results
    #[arg(long, requires = "out")]
    pub(super) again: bool,
    /// Print the results as one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
    /// Print Gradescope's results.json for one submission
    #[arg(long, conflicts_with_all = ["json", "csv"], group = "scaled")]
    pub(super) gradescope: bool,
    /// Confine programs and their compilers [default]
    #[arg(long)]
    confine: bool,
    /// Run programs with your own rights
    #[arg(long, conflicts_with = "confine")]
    pub(super) no_confine: bool,
}

impl Arguments {
    pub(super) fn download(&self) -> Option<&Path> {
        match &self.programs[..] {
            [path] if layout::is_download(path) => Some(path),
            _ => None,
        }
    }

    /// The options that were given, of those that say how to mark.
    pub(super) fn settings(&self) -> Vec<String> {
        let all = [
            (self.task.is_some(), "--task"),
            (self.rubric.is_some(), "--rubric"),
            (self.cases != cases::DEFAULT_COUNT, "--cases"),
            (self.lenient, "--lenient"),
        ];
        all.into_iter().filter(|(is_given, _)| *is_given).map(|(_, name)| name.into()).collect()
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a timeout is from 0.01 to 3600 seconds")
}
