//! What is in a task's folder.

use std::fs;
use std::path::{Path, PathBuf};

use squares_core::text::{printable, quoted};

use crate::failure::Failure;
use crate::grading::running::language::{self, Language, SourceFile, is_header};
use crate::source::Source;

/// The most that an input, or the solution's output for it, may hold.
pub const MAX_BYTES: usize = 16 << 20;
const LAYOUT: &str = "a task's inputs go in cases/PART/NAME.in";

/// The rubric's table `[task]`.
#[derive(Clone, Default)]
pub struct Settings {
    pub program: Option<String>,
    /// The file that programs read in place of standard input.
    pub input: Option<String>,
    pub tolerance: Option<f64>,
    /// Parts and cases.
    pub hidden: Vec<String>,
}

pub struct Folder {
    pub path: PathBuf,
    pub parts: Vec<String>,
    /// Part by part, and the shortest first.
    pub cases: Vec<Case>,
}

pub struct Case {
    /// `PART/NAME`.
    pub name: String,
    pub path: PathBuf,
    pub part: usize,
    pub input: String,
    pub is_hidden: bool,
    /// What the solution prints, once it has been run.
    pub expected: String,
}

impl Folder {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        Source(path).entries()?;
        let (mut parts, mut cases, top) = (Vec::new(), Vec::new(), path.join("cases"));
        for entry in if top.is_dir() { Source(&top).entries()? } else { Vec::new() } {
            if entry.is_dir() {
                cases.extend(cases_in(&entry, parts.len())?);
                parts.push(name_of(&entry));
            } else if is_input(&entry) {
                return Err(Source(&entry).refusal(format!("it is in no part; {LAYOUT}")));
            }
        }
        if cases.is_empty() {
            return Err(Source(path).refusal(format!("it has no cases; {LAYOUT}")));
        }
        Ok(Self { path: path.into(), parts, cases })
    }

    /// Hides the parts and cases with these names. A misspelt one would leave its cases in view.
    pub(super) fn hide(&mut self, names: &[String]) -> Result<(), Failure> {
        for given in names {
            let name = given.trim_end_matches('/');
            let is_named = |case: &&mut Case| {
                self.parts[case.part] == name
                    || case.name == name.strip_suffix(".in").unwrap_or(name)
            };
            if self.cases.iter_mut().filter(is_named).map(|case| case.is_hidden = true).count() == 0
            {
                let cause =
                    format!("the rubric hides {}, which is no PART or PART/NAME", quoted(given));
                return Err(Source(&self.path.join("cases")).refusal(cause));
            }
        }
        Ok(())
    }

    /// The solution, with the headers and the sources of its language that lie beside it.
    pub(super) fn solution(&self, languages: &[Language]) -> Result<language::Source, Failure> {
        let all = Source(&self.path).entries()?.into_iter().filter(|path| path.is_file());
        let (mut solutions, mut others) = (Vec::new(), Vec::new());
        for path in all {
            let name = name_of(&path);
            let read = || fs::read(&path).map_err(|error| Source(&path).failure(error));
            match Language::of(languages, &name) {
                Some((language, stem)) if stem.eq_ignore_ascii_case("solution") => {
                    solutions.push((language, SourceFile::new(&name, read()?)));
                }
                None if !is_header(&name) => {}
                found => others.push((found.map(|it| &it.0.name), SourceFile::new(&name, read()?))),
            }
        }
        let Ok([(language, main)]) = <[_; 1]>::try_from(solutions) else {
            let mut names: Vec<_> =
                languages.iter().map(|it| format!("solution.{}", it.extensions[0])).collect();
            names.sort();
            let cause = format!("it needs exactly one of {}", names.join(", "));
            return Err(Source(&self.path).refusal(cause));
        };
        others.retain(|(name, _)| name.is_none_or(|name| *name == language.name));
        let companions = others.into_iter().map(|(_, file)| file).collect();
        Ok(language::Source { language: language.clone(), main, companions, origin: None })
    }
}

fn cases_in(folder: &Path, part: usize) -> Result<Vec<Case>, Failure> {
    let mut cases = Vec::new();
    for path in Source(folder).entries()? {
        if path.is_dir() {
            return Err(Source(&path).refusal(format!("a part cannot hold a folder; {LAYOUT}")));
        } else if is_input(&path) {
            let name = format!("{}/{}", name_of(folder), name_of(&path.with_extension("")));
            let input = Source(&path).read(MAX_BYTES)?;
            cases.push(Case { name, path, part, input, is_hidden: false, expected: String::new() });
        }
    }
    if cases.is_empty() {
        return Err(Source(folder).refusal(format!("this part has no cases; {LAYOUT}")));
    }
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"))
}

pub(super) fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
