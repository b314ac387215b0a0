//! From a source to a program.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use squares_core::text::decode;

use super::confinement::Place;
use super::hindrances;
use super::language::{Language, Source};
use super::layout::{Layout, as_argument};
use super::process::{Ending, Run, Runner};
use super::program::Program;
use super::scratch::Scratch;
use super::tools::{self, WHERE_TO_INSTALL};
use crate::failure::Failure;
use crate::grading::clipped;
use crate::platform;

/// What a compiler gets on top of the timeout.
const COMPILER_TIME: Duration = Duration::from_secs(10);
const COMPILER_TASKS: u64 = 4096;
const MAX_COMPILER_OUTPUT: usize = 1 << 20;
/// What gcc and clang say when one of their passes, which hold the memory, has been killed.
const KILLED_PASS: [&str; 3] =
    ["Killed signal terminated", "terminated with signal 9", "unable to execute command: Killed"];

pub enum Built {
    Program(Box<Program>),
    /// The compiler's run.
    Refused(Run),
    /// It cannot be built or run for this reason, which is not the student's fault.
    NotMarked(String),
}

impl Runner<'_> {
    /// Builds a source in a folder of its own, with more `options` for the compiler.
    pub fn build(self, source: &Source, options: &[&str]) -> Result<Built, Failure> {
        let language = &source.language;
        let mut unusable = self.confinement.iter().flat_map(|it| &it.unusable);
        if let Some((_, why)) = unusable.find(|(name, _)| *name == language.name) {
            return Ok(Built::NotMarked(why.clone()));
        } else if let Some(cause) = tools::missing(language, self.confinement) {
            return no_compiler(language, &cause).map(Built::NotMarked);
        }
        let adapted = self.confinement.and_then(|_| hindrances::with_own_tmpfile(source));
        let scratch = self.scratch()?;
        let layout = Layout::write(adapted.as_ref().unwrap_or(source), scratch.path());
        let layout = layout.map_err(|it| scratch.failure(it))?;
        let module = layout.python_module().map(|name| write_starter(&name, &scratch));
        let module = module.transpose()?;
        scratch.share(self.user())?;

        let sources = match self.compile(&layout, &scratch, options)? {
            Ok(sources) => sources,
            Err(run) => return self.explain(source, run),
        };
        let script = module.unwrap_or_else(|| layout.path(&layout.main));
        let words = layout.expand(&language.run, &sources, &script);
        let folders: Vec<_> = layout.main.ancestors().skip(1).map(|it| layout.path(it)).collect();
        let mut environment = Vec::new();
        if language.is_python() {
            // An editor lets a script import from the top of its project.
            environment.push(("PYTHONPATH", env::join_paths(&folders).unwrap_or_default()));
        }
        // A confined linker cannot do this itself.
        scratch.make_files_executable()?;
        let (source, home) = (Some(source.clone()), Some(scratch.path().into()));
        let _scratch = Some(scratch);
        Ok(Built::Program(Box::new(Program {
            words,
            environment,
            source,
            home,
            folders,
            _scratch,
        })))
    }

    /// The program of a changed source, if it builds.
    pub fn rebuild(self, source: &Source, options: &[&str]) -> Result<Option<Program>, Failure> {
        Ok(match self.build(source, options)? {
            Built::Program(program) => Some(*program),
            Built::Refused(_) | Built::NotMarked(_) => None,
        })
    }

    /// The first list of sources that compiles, or else the compiler's run on the longest.
    fn compile(
        self,
        layout: &Layout,
        scratch: &Scratch,
        options: &[&str],
    ) -> Result<Result<Vec<OsString>, Run>, Failure> {
        let source = layout.source;
        // Where it lies, a source finds whatever it includes.
        let in_place = source.origin.as_deref().filter(|path| {
            self.confinement.is_none() && path.extension().is_some_and(|end| end == "c")
        });
        let mut lists = layout.source_lists();
        let Some((first, rest)) = source.language.compile.split_first() else {
            return Ok(Ok(lists.remove(0)));
        };
        lists.splice(..0, in_place.map(|path| vec![as_argument(path)]));
        let timeout = (self.timeout + COMPILER_TIME).mul_f64(source.language.time_factor);
        let place = Place { scratch, readable: None, tasks: COMPILER_TASKS, is_from_source: true };
        let mut refusals = Vec::new();
        for (index, sources) in lists.into_iter().enumerate() {
            let mut command = tools::compiler(first);
            command.args(layout.expand(rest, &sources, &layout.path(&layout.main)));
            command.args(layout.include_options()).args(options);
            if in_place.is_none() || index > 0 {
                platform::run_in(&mut command, &layout.path(layout.working_folder()));
            }
            let runner = Self { timeout, ..self };
            let run = runner.watch(command, Stdio::null(), place, MAX_COMPILER_OUTPUT)?;
            match run.ending {
                Ending::Exit(0) => return Ok(Ok(sources)),
                Ending::Exit(_) => refusals.push((sources.len(), run)),
                _ => return Ok(Err(run)),
            }
        }
        let longest = refusals.into_iter().rev().max_by_key(|(length, _)| *length);
        Ok(Err(longest.expect("there is a list").1))
    }

    /// Whose fault it is that the compiler failed.
    fn explain(self, source: &Source, run: Run) -> Result<Built, Failure> {
        let cause = match &run.ending {
            Ending::Exit(code) if platform::is_not_found(*code) => decode(&run.errors),
            _ if KILLED_PASS.iter().any(|words| decode(&run.errors).contains(words)) => {
                return Err(Failure::Killed);
            }
            // A busy machine is a likelier cause than the source.
            Ending::Timeout(limit) => {
                let why = format!("its compiler did not end within {} s", limit.as_secs_f64());
                return Ok(Built::NotMarked(why));
            }
            Ending::NotStarted(cause) => format!("{}: {cause}", source.language.compile[0]),
            _ => return Ok(left_behind(source, &run).map_or(Built::Refused(run), Built::NotMarked)),
        };
        let advice = self.confinement.map(|_| format!(". {WHERE_TO_INSTALL}")).unwrap_or_default();
        no_compiler(&source.language, &format!("{}{advice}", cause.trim())).map(Built::NotMarked)
    }
}

/// Why a language's programs get no mark. One student's choice of language should not hold up the
/// class, but without the exam's own there is little to mark.
pub(super) fn no_compiler(language: &Language, cause: &str) -> Result<String, Failure> {
    if language.name == "c" {
        let advice = "cannot run the C compiler; install one or set CC";
        return Err(Failure::Message(format!("{advice}: {cause}")));
    }
    Ok(format!("cannot run {} programs: {cause}", language.name))
}

/// If a source was named alone, and lacks a file that it includes from where it lies, says so.
fn left_behind(source: &Source, run: &Run) -> Option<String> {
    let (folder, text, said) =
        (source.origin.as_ref()?.parent()?, source.text(), decode(&run.errors));
    let lines = text.lines().filter(|line| line.trim_start().starts_with("#include"));
    let name = lines.filter_map(|line| line.split('"').nth(1)).find(|name| {
        let is_missed = [format!("{name}: No such file"), format!("'{name}' file not found")];
        is_missed.iter().any(|words| said.contains(words)) && folder.join(name).is_file()
    })?;
    Some(format!("it includes {}: name the folder that holds both", clipped(name, 120)))
}

/// Writes a script that runs a module as `python -m` does.
fn write_starter(module: &str, scratch: &Scratch) -> Result<PathBuf, Failure> {
    let path = scratch.path().join("squares-starter.py");
    let text = format!("import runpy\nrunpy.run_module('{module}', None, '__main__', True)\n");
    fs::write(&path, text).map(|()| path).map_err(|error| scratch.failure(error))
}
