//! Running a student's program on one case.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::confinement::Place;
use super::language::{self, SourceFile};
use super::process::{Run, Runner};
use super::scratch::Scratch;
use crate::failure::Failure;
use crate::platform::{self, Unprivileged};
use crate::source::Source;

/// Output is a flood beyond twice the right length, and this much to spare.
const SPARE_BYTES: usize = 1 << 20;
/// Output shorter than this holds no well.
const SMALLEST_WELL: usize = 160;
/// The processes and threads that a program in the quickest language has room for.
const TASKS: f64 = 512.0;
/// How an executable starts whose system calls the sandbox does not know.
const ELF_32_BIT: [u8; 5] = *b"\x7fELF\x01";

/// How a program is given its input, besides in a file in its working folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputMethod {
    FileOnly,
    Stdin,
    Argument,
    /// The file's name, as if typed.
    TypedName,
    /// In a copy beside the script or the executable, and in the folders above that.
    BesideProgram,
    /// No other way, and the file has nothing between its digits.
    BareDigits,
    /// No other way, and the file ends at its last digit.
    NoLastNewline,
    /// No other way, but keys are pressed for as long as the program waits for one.
    KeysPressed,
}

/// A command line, and what it needs to read.
#[derive(Default)]
pub struct Program {
    pub(super) words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// What it was built from. An executable has none.
    pub source: Option<language::Source>,
    /// The file or the folder that it is in.
    pub(super) home: Option<PathBuf>,
    /// The folder of its main file, and those above it in its build.
    pub(super) folders: Vec<PathBuf>,
    pub(super) _scratch: Option<Scratch>,
}

impl Runner<'_> {
    /// The executable at an absolute path. Another user gets a copy, as its folder may be closed.
    pub fn executable(self, path: &Path) -> Result<Program, Failure> {
        let (file, mut start) = (Source(path), [0; ELF_32_BIT.len()]);
        let is_read = File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok();
        if self.confinement.is_some() && is_read && start == ELF_32_BIT {
            return Err(file.refusal("a 32-bit program cannot be confined"));
        } else if self.user().is_none() {
            let (words, home) = (vec![path.into()], Some(path.into()));
            return Ok(Program { words, home, ..Program::default() });
        }
        let scratch = self.scratch()?;
        let copy = scratch.path().join(path.file_name().unwrap_or_default());
        fs::copy(path, &copy).map_err(|error| file.failure(error))?;
        scratch.share(self.user())?;
        let (words, home) = (vec![copy.into()], Some(scratch.path().into()));
        Ok(Program { words, home, _scratch: Some(scratch), ..Program::default() })
    }

    /// Runs a program in a folder of its own, on a file for which the output has `right_length`.
    /// If it prints next to nothing, the largest file that it wrote there comes with the run.
    pub fn run_on(
        self,
        program: &Program,
        (name, mut file): (&str, Vec<u8>),
        right_length: usize,
        method: InputMethod,
    ) -> Result<(Run, Option<SourceFile>), Failure> {
        file.retain(|byte| method != InputMethod::BareDigits || byte.is_ascii_digit());
        file.pop_if(|byte| method == InputMethod::NoLastNewline && *byte == b'\n');
        let scratch = self.scratch()?;
        // One level down, so that what is written to ".." is cleared away too.
        let folder = scratch.path().join("case");
        let lay_out = || {
            fs::create_dir(&folder)?;
            fs::write(folder.join(name), &file)?;
            Ok(match method {
                InputMethod::Stdin => File::open(folder.join(name))?.into(),
                InputMethod::KeysPressed => {
                    // Enter for every frame, and then whatever may mean "quit".
                    let keys = "\n".repeat(1 << 15) + "0\nq\nQ\nx\nX\nn\ny\n \x1b\nquit\nexit\n";
                    fs::write(scratch.path().join("keys"), keys)?;
                    File::open(scratch.path().join("keys"))?.into()
                }
                InputMethod::TypedName => {
                    let typed = scratch.path().join("typed");
                    fs::write(&typed, format!("{name}\n"))?;
                    File::open(typed)?.into()
                }
                InputMethod::BesideProgram => {
                    put_beside(program, name, &file, self.user())?;
                    Stdio::null()
                }
                _ => Stdio::null(),
            })
        };
        let stdin: Stdio = lay_out().map_err(|error| scratch.failure(error))?;
        scratch.share(self.user())?;
        let mut command = Command::new(&program.words[0]);
        command.args(&program.words[1..]).envs(program.environment.iter().cloned());
        platform::run_in(&mut command, &folder);
        command.args((method == InputMethod::Argument).then_some(name));

        let time_factor = program.source.as_ref().map_or(1.0, |it| it.language.time_factor);
        let tasks = (TASKS * time_factor.max(1.0)) as u64;
        let (readable, is_from_source) = (program.home.as_deref(), program.source.is_some());
        let place = Place { scratch: &scratch, readable, tasks, is_from_source };
        let limit = 2 * right_length + SPARE_BYTES;
        let timeout = self.timeout.mul_f64(time_factor);
        let run = Self { timeout, ..self }.watch(command, stdin, place, limit)?;
        if run.output.len() >= SMALLEST_WELL {
            return Ok((run, None));
        }
        Ok((run, largest_written(&folder, name, limit)))
    }
}

fn put_beside(
    program: &Program,
    name: &str,
    file: &[u8],
    user: Option<Unprivileged>,
) -> io::Result<()> {
    // A compiler may have run the student's code, and that may have left a link for a folder.
    let is_folder = |path: &&PathBuf| path.symlink_metadata().is_ok_and(|it| it.is_dir());
    for folder in program.folders.iter().rev().take_while(is_folder) {
        let path = folder.join(name);
        let _ = fs::remove_file(&path);
        let Ok(mut copy) = File::create_new(&path) else { continue };
        copy.write_all(file)?;
        user.map_or(Ok(()), |user| user.give(&path))?;
    }
    Ok(())
}

fn largest_written(folder: &Path, name: &str, limit: usize) -> Option<SourceFile> {
    let entries = folder.read_dir().ok()?.flatten().filter(|entry| entry.file_name() != name);
    let files = entries.filter_map(|entry| Some((entry.metadata().ok()?, entry)));
    let (_, entry) = files.filter(|(is, _)| is.is_file()).max_by_key(|(is, _)| is.len())?;
    let mut bytes = Vec::new();
    // A link must not have one of the marker's files quoted.
    platform::open_in(folder, &entry.file_name())
        .ok()?
        .take(limit as u64)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(SourceFile::new(entry.file_name().to_string_lossy(), bytes))
}
