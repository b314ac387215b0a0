//! What was found about each program, under a key that changes with all that could change it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use serde_json::{Map, Value};

use crate::grading::rubric::Rubric;
use crate::grading::running::language::{Language, Source};
use crate::grading::tasks::assessment::Assessment;
use crate::grading::tasks::stored::Stored;
use crate::grading::tasks::task::{Outline, Work};

pub struct Results<'a> {
    /// All that bears on every program.
    conditions: String,
    is_confined: bool,
    earlier: &'a Value,
}

impl<'a> Results<'a> {
    pub fn new(
        earlier: &'a Value,
        task: &Outline,
        rubric: &Rubric,
        timeout: Duration,
        is_confined: bool,
    ) -> Self {
        // A build between releases has the same version, but is another file.
        let build = env::current_exe().and_then(fs::metadata).and_then(|it| it.modified());
        let ours = (env!("CARGO_PKG_VERSION"), build.ok());
        let variables = ["CC", "CXX", "PATH"].map(env::var_os);
        let tools = (variables, installed(&rubric.languages), &rubric.readable);
        let task = (task.fingerprint, &task.file_name);
        // Any language may be tried on a source that has the wrong extension.
        let all = (ours, tools, task, &rubric.languages, timeout, is_confined);
        Self { conditions: format!("{all:?}"), is_confined, earlier }
    }

    pub fn of(&self, work: &Work) -> Option<Assessment> {
        Assessment::from_json(self.earlier.get(self.key(work)?)?)
    }

    /// Those for the next run. What got no mark is left out, as the marker may mend the set-up.
    pub fn stored<'b>(&self, all: impl Iterator<Item = (&'b Work, &'b Assessment)>) -> Value {
        let marked = all.filter(|(_, it)| it.not_marked.is_none());
        let entries = marked.filter_map(|(work, found)| Some((self.key(work)?, found.to_json())));
        entries.collect::<Map<_, _>>().into()
    }

    /// None for a program that is run or built unconfined where it lies, and may use any file there.
    fn key(&self, work: &Work) -> Option<String> {
        let may_include = |it: &Source| {
            it.origin.is_some()
                && it.text().lines().any(|it| it.contains("include") && it.contains('"'))
        };
        let own = match work {
            Work::Executable(path) if self.is_confined => fs::read(path).ok()?.to_json(),
            Work::Source(source) if self.is_confined || !may_include(source) => {
                Source { origin: None, ..source.clone() }.to_json()
            }
            _ => return None,
        };
        let all = (&self.conditions, own.to_string());
        Some(format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(all)))
    }
}

/// The time of each file that the languages' commands may name, which an upgrade changes.
fn installed(languages: &[Language]) -> Vec<SystemTime> {
    let [cc, cxx, path] = ["CC", "CXX", "PATH"].map(|name| env::var(name).unwrap_or_default());
    let words = languages.iter().flat_map(|it| it.compile.iter().chain(&it.run));
    let words =
        words.map(String::as_str).chain(["cc", "c++"]).chain(cc.split(' ')).chain(cxx.split(' '));
    let places = words.flat_map(|word| env::split_paths(&path).map(move |it| it.join(word)));
    let files = places.filter_map(|it| it.metadata().ok()).filter(fs::Metadata::is_file);
    files.filter_map(|it| it.modified().ok()).collect()
}
