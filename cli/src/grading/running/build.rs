//! From a source to a program.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use squares_core::text::decode;

use super::language::{Source, is_plain};
use super::process::{Ending, Place, Run, Runner};
use super::program::Program;
use super::scratch::{self, Scratch};
use crate::failure::Failure;
use crate::platform;

/// What a compiler gets on top of the timeout.
const COMPILER_TIME: Duration = Duration::from_secs(10);
const MAX_COMPILER_OUTPUT: usize = 1 << 20;

pub enum Built {
    Program(Program),
    /// The compiler's run.
    Refused(Run),
    /// The marker's machine lacks the compiler, as this says.
    NoCompiler(String),
}

impl Runner<'_> {
    /// Builds a source in a folder of its own, with more `options` for the compiler.
    pub fn build(self, source: &Source, options: &[&str]) -> Result<Built, Failure> {
        let (scratch, language) = (Scratch::new()?, &source.language);
        let (folder, name) = (scratch.path(), source.file_name());
        let beside = source.companions.iter().filter(|file| file.folders == source.main.folders);
        let companions = beside.filter(|file| is_plain(&file.name));
        let mut sources = vec![OsString::from(&name)];
        for file in companions.filter(|file| file.name != name) {
            fs::write(folder.join(&file.name), &file.bytes).map_err(scratch::failure)?;
            sources.extend(source.compiles(&file.name).then(|| file.name.clone().into()));
        }
        fs::write(folder.join(&name), &source.main.bytes).map_err(scratch::failure)?;
        // Where it lies, a source finds whatever it includes.
        let in_place = source.origin.as_deref().filter(|path| {
            self.confinement.is_none() && path.extension().is_some_and(|end| end == "c")
        });
        if let Some(path) = in_place {
            // A compiler takes "-o.c" for an option and "@a.c" for a list of them.
            let is_odd = matches!(path.as_os_str().as_encoded_bytes(), [b'-' | b'@', ..]);
            sources = vec![if is_odd { Path::new(".").join(path).into() } else { path.into() }];
        }
        let executable = folder.join("squares-program").with_extension(env::consts::EXE_EXTENSION);
        let expand = |word: &String| match word.as_str() {
            "{sources}" => sources.clone(),
            "{source}" => vec![folder.join(&name).into()],
            "{program}" => vec![executable.clone().into()],
            "{folder}" => vec![folder.into()],
            "{class}" => vec![source.main_class().into()],
            _ => vec![word.into()],
        };
        if let Some((first, rest)) = language.compile.split_first() {
            let mut command = compiler(first);
            command.args(rest.iter().flat_map(expand)).args(options).stdin(Stdio::null());
            if in_place.is_none() {
                platform::run_in(&mut command, folder);
            }
            let timeout = (self.timeout + COMPILER_TIME).mul_f64(language.time_factor);
            let place = Place { scratch: &scratch, readable: None };
            let run = Self { timeout, ..self }.watch(&mut command, place, MAX_COMPILER_OUTPUT)?;
            match &run.ending {
                Ending::Exit(0) => {}
                Ending::Exit(code) if platform::is_not_found(*code) => {
                    return Ok(Built::NoCompiler(decode(&run.errors).trim().into()));
                }
                Ending::NotStarted(cause) => {
                    return Ok(Built::NoCompiler(format!("{first}: {cause}")));
                }
                _ => return Ok(Built::Refused(run)),
            }
        }
        let words = language.run.iter().flat_map(expand).collect();
        Ok(Built::Program(Program::built(words, scratch, language.time_factor)))
    }
}

/// As in make, the shell reads `$CC` and `$CXX`, so they can have arguments and quotes.
fn compiler(word: &str) -> Command {
    let (variable, default) = match word {
        "$CC" => ("CC", "cc"),
        "$CXX" => ("CXX", "c++"),
        _ => return Command::new(word),
    };
    let given = env::var_os(variable).filter(|line| !line.to_string_lossy().trim().is_empty());
    let line = given.unwrap_or_else(|| default.into());
    if Path::new(&line).is_absolute() && Path::new(&line).is_file() {
        return Command::new(line);
    }
    platform::shell_command(line)
}
