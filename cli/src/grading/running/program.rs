//! Running a student's program on one case.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::language::SourceFile;
use super::process::{Place, Run, Runner};
use super::scratch::{self, Scratch};
use crate::failure::Failure;
use crate::grading::tasks::squares::inputs::cases::Case;
use crate::platform;

/// The file that the exam has a program read.
pub const INPUT: &str = "squares1.txt";

/// Output is a flood beyond about twice the right length, and this much to spare.
const BYTES_A_DROP: usize = 720;
const SPARE_BYTES: usize = 1 << 20;
/// Output shorter than this holds no well.
const SMALLEST_WELL: usize = 160;

/// How a program is given its drops, besides in squares1.txt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputMethod {
    FileOnly,
    Stdin,
    Argument,
    /// The file's name, as if typed.
    TypedName,
    /// No other way, and the file has nothing between its digits.
    BareDigits,
}

/// A command line, and what it needs to read.
pub struct Program {
    words: Vec<OsString>,
    home: PathBuf,
    time_factor: f64,
    pub environment: &'static [(&'static str, &'static str)],
    _folder: Option<Scratch>,
}

impl Program {
    /// The executable at an absolute path.
    pub fn executable(path: &Path) -> Self {
        let (words, home) = (vec![path.into()], path.into());
        Self { words, home, time_factor: 1.0, environment: &[], _folder: None }
    }

    pub(super) fn built(words: Vec<OsString>, folder: Scratch, time_factor: f64) -> Self {
        let home = folder.path().into();
        Self { words, home, time_factor, environment: &[], _folder: Some(folder) }
    }
}

impl Runner<'_> {
    /// Runs a program on one case, in a folder of its own. If it prints next to nothing, the
    /// largest file that it wrote there comes with the run.
    pub fn run(
        self,
        program: &Program,
        case: &Case,
        method: InputMethod,
    ) -> Result<(Run, Option<SourceFile>), Failure> {
        let scratch = Scratch::new()?;
        // One level down, so that what is written to ".." is cleared away too.
        let folder = scratch.path().join("case");
        let lay_out = || {
            fs::create_dir(&folder)?;
            let mut file = case.file();
            file.retain(|byte| method != InputMethod::BareDigits || byte.is_ascii_digit());
            fs::write(folder.join(INPUT), file)?;
            Ok(match method {
                InputMethod::Stdin => File::open(folder.join(INPUT))?.into(),
                InputMethod::TypedName => {
                    let typed = scratch.path().join("typed");
                    fs::write(&typed, format!("{INPUT}\n"))?;
                    File::open(typed)?.into()
                }
                _ => Stdio::null(),
            })
        };
        let stdin: Stdio = lay_out().map_err(scratch::failure)?;
        let mut command = Command::new(&program.words[0]);
        command.args(&program.words[1..]).envs(program.environment.iter().copied());
        platform::run_in(&mut command, &folder);
        command.stdin(stdin).args((method == InputMethod::Argument).then_some(INPUT));

        let place = Place { scratch: &scratch, readable: Some(&program.home) };
        let limit = case.drops.len() * BYTES_A_DROP + SPARE_BYTES;
        let timeout = self.timeout.mul_f64(program.time_factor);
        let run = Self { timeout, ..self }.watch(&mut command, place, limit)?;
        if run.output.len() >= SMALLEST_WELL {
            return Ok((run, None));
        }
        // Confined, so that a link cannot have one of the marker's files quoted.
        Ok((run, self.within(place, || largest_written(&folder, limit))?))
    }
}

fn largest_written(folder: &Path, limit: usize) -> Option<SourceFile> {
    let entries = folder.read_dir().ok()?.flatten().filter(|entry| entry.file_name() != INPUT);
    let files = entries.filter_map(|entry| Some((entry.metadata().ok()?, entry)));
    let (_, entry) = files.filter(|(is, _)| is.is_file()).max_by_key(|(is, _)| is.len())?;
    let mut bytes = Vec::new();
    File::open(entry.path()).ok()?.take(limit as u64).read_to_end(&mut bytes).ok()?;
    Some(SourceFile::new(entry.file_name().to_string_lossy(), bytes))
}
