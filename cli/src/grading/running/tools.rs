//! The compilers and interpreters that a language's commands name.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::confinement::Confinement;
use super::language::Language;
use crate::platform;

pub const WHERE_TO_INSTALL: &str = "A confined program can use what is under /usr or /opt, and \
    the folders that the rubric lists under `readable`";

/// As in make, the shell reads `$CC` and `$CXX`, so they can have arguments and quotes.
pub fn compiler(word: &str) -> Command {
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

/// What keeps a language's commands from running, whatever the program.
pub fn missing(language: &Language, confinement: Option<&Confinement>) -> Option<String> {
    let commands = [&language.compile, &language.run];
    let programs = commands.iter().filter_map(|words| words.first());
    let programs = programs.filter(|word| !word.starts_with(['$', '{']));
    let files = commands.into_iter().flatten().filter(|word| word.starts_with('/'));
    let files = files.filter(|word| Path::new(word).is_file());
    let found = programs.map(|word| (word, installed(word)));
    found.chain(files.map(|word| (word, vec![word.into()]))).find_map(|(word, places)| {
        let Some(first) = places.first() else { return Some(format!("{word} is not installed")) };
        let is_usable = places.iter().any(|at| confinement.is_none_or(|it| it.can_read(at)));
        (!is_usable).then(|| format!("{} is out of reach. {WHERE_TO_INSTALL}", first.display()))
    })
}

/// Every program that a command's first word may stand for.
fn installed(word: &str) -> Vec<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let mut places: Vec<_> = match word.contains('/') {
        true => vec![word.into()],
        false => env::split_paths(&search_path).map(|folder| folder.join(word)).collect(),
    };
    // Commands run in a scratch folder, where a relative path leads nowhere.
    places.retain(|path| path.is_absolute() && platform::is_executable(path));
    places
}
