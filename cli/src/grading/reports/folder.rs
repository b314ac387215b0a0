//! The folder that `--out` names. It remembers what was written, and replaces nothing else.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::listing::Report;
use super::{feedback, files, page};
use crate::failure::{Failure, note};
use crate::grading::intake::roster::{Filled, Roster, Written};
use crate::grading::tasks::stored::checksum;
use crate::source::Source;

pub const PAGE: &str = "report.html";
pub const DECISIONS: &str = "decisions.csv";
const GRADEBOOK: &str = "gradebook.csv";
const FEEDBACK: &str = "feedback";
const MEMORY: &str = ".written.json";
const ZIP: &str = "feedback.zip";
const SOURCES: &str = "sources";

pub struct Folder<'a> {
    path: &'a Path,
    /// The checksum of each file as it was last written.
    files: BTreeMap<String, u32>,
    marks: Written,
}

impl<'a> Folder<'a> {
    /// Makes the folder, so that a fault in it shows before the marking, not after.
    pub fn open(path: &'a Path, roster: Option<&Path>) -> Result<Self, Failure> {
        let is_own = |roster: &&Path| {
            let name = roster.file_name().unwrap_or_default();
            let all = [GRADEBOOK, PAGE, DECISIONS, FEEDBACK, ZIP, SOURCES, MEMORY];
            all.iter().any(|own| name.eq_ignore_ascii_case(own))
        };
        if let Some(roster) = roster.filter(is_own) {
            let cause = "--out writes a file of this name itself; rename the roster";
            return Err(Source(roster).refusal(cause));
        }
        fs::create_dir_all(path.join(FEEDBACK)).map_err(|error| Source(path).failure(error))?;
        let remembered = || {
            let mut memory: Value =
                serde_json::from_slice(&fs::read(path.join(MEMORY)).ok()?).ok()?;
            let files = serde_json::from_value(memory.get_mut("files")?.take()).ok()?;
            Some((files, serde_json::from_value(memory.get_mut("marks")?.take()).ok()?))
        };
        // With no memory nothing counts as ours, and so nothing is lost.
        let (files, marks) = remembered().unwrap_or_else(|| {
            let _ = set_aside(&path.join(MEMORY));
            Default::default()
        });
        Ok(Self { path, files, marks })
    }

    /// Makes way for another class or assignment, which must not be given this one's decisions.
    pub fn clear_decisions(self) -> Result<(), Failure> {
        let path = self.path.join(DECISIONS);
        let Ok(bytes) = fs::read(&path) else { return Ok(()) };
        if self.files.get(DECISIONS) == Some(&checksum(bytes)) {
            return fs::remove_file(&path).map_err(|error| Source(&path).failure(error));
        }
        let cause = "these decisions seem to be for another class, assignment or task; use another \
                     --out folder, or delete .class.json in this one to apply them to this work";
        Err(Source(&path).refusal(cause))
    }

    /// Writes every report, any filled roster, and the `memory` for the next run. Adds remarks on
    /// the roster's cells to the report.
    pub fn write(
        mut self,
        report: &mut Report,
        roster: Option<&Roster>,
        (memory_name, memory): (&str, Value),
    ) -> Result<(), Failure> {
        let Report { rows, task, rubric, .. } = &*report;
        let letters: Vec<_> = rows.iter().map(|row| feedback::letter(row, task, rubric)).collect();
        let returned = rows.iter().zip(&letters).map(|(row, letter)| Some((row.mark?, &**letter)));
        let returned: Vec<_> = returned.collect();
        let filled = roster.map(|it| it.fill(&returned, rubric.total, &mut self.marks));
        let Filled { bytes, remarks, overruled } = filled.transpose()?.unwrap_or_default();
        let agreed = (0..rows.len()).filter(|at| !overruled.contains(at));
        let zip =
            files::zip(agreed.filter_map(|at| {
                Some((rows[at].submission.return_name.as_deref()?, returned[at]?.1))
            }));
        report.remarks.extend(remarks);

        let mut all: BTreeMap<PathBuf, Vec<u8>> = BTreeMap::new();
        let mut names = Vec::new();
        for ((row, stem), letter) in report.rows.iter().zip(files::stems(&report.rows)).zip(letters)
        {
            let folder = Path::new(SOURCES).join(&stem);
            all.extend(files::sources(row).into_iter().map(|(name, it)| (folder.join(name), it)));
            let name = format!("{FEEDBACK}/{stem}.txt");
            all.insert(name.clone().into(), letter.into());
            names.push(name);
        }
        all.insert(GRADEBOOK.into(), report.gradebook(&names).into());
        all.insert(PAGE.into(), page::page(report).into());
        all.extend(zip.map(|zip| (ZIP.into(), zip)));
        all.extend(roster.and_then(|it| Some((it.path.file_name()?.into(), bytes))));
        all.insert(memory_name.into(), memory.to_string().into());
        if self.path.join(DECISIONS).symlink_metadata().is_err() {
            all.insert(DECISIONS.into(), report.no_decisions().into());
        }
        self.remove_outdated(&all);
        let written = all.iter().try_for_each(|(name, bytes)| {
            self.put(name, bytes).map_err(|error| Source(&self.path.join(name)).failure(error))
        });
        let (path, memory) =
            (self.path.join(MEMORY), json!({"files": self.files, "marks": self.marks}));
        written.and(
            squares_core::files::replace(&path, memory.to_string())
                .map_err(|error| Source(&path).failure(error)),
        )?;
        self.note_leftovers(&names);
        Ok(())
    }

    fn put(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let (path, key) = (self.path.join(name), name.to_string_lossy().into_owned());
        if let Ok(about) = path.symlink_metadata() {
            let old = about.is_file().then(|| fs::read(&path)).transpose()?;
            if old.as_deref() == Some(bytes) {
                // It may hold a mark that was typed into it, so being equal does not make it ours.
                return Ok(());
            } else if old.is_none_or(|old| self.files.get(&key) != Some(&checksum(&old))) {
                set_aside(&path)?;
            }
        }
        fs::create_dir_all(path.with_file_name(""))?;
        squares_core::files::replace(&path, bytes)?;
        self.files.insert(key, checksum(bytes));
        Ok(())
    }

    /// Removes the sources and the zip that are as an earlier run wrote them, and not among `all`.
    fn remove_outdated(&mut self, all: &BTreeMap<PathBuf, Vec<u8>>) {
        self.files.retain(|name, sum| {
            let (name, path) = (Path::new(name), self.path.join(name));
            let is_outdated =
                (name.starts_with(SOURCES) || name == Path::new(ZIP)) && !all.contains_key(name);
            if is_outdated && fs::read(&path).is_ok_and(|bytes| checksum(bytes) == *sum) {
                // A folder goes only once it is empty.
                let _ =
                    fs::remove_file(&path).and_then(|()| fs::remove_dir(path.with_file_name("")));
            }
            !is_outdated
        });
    }

    /// An earlier run's feedback may hold another mark, but also a marker's edits, so it stays.
    fn note_leftovers(&self, names: &[String]) {
        let own: HashSet<_> = names.iter().map(|name| self.path.join(name)).collect();
        let all = self.path.join(FEEDBACK).read_dir().into_iter().flatten().flatten();
        let is_left =
            |path: &PathBuf| path.extension() == Some("txt".as_ref()) && !own.contains(path);
        for path in all.map(|entry| entry.path()).filter(is_left).collect::<BTreeSet<_>>() {
            note(&format!("Not from this run, so do not hand it out: {}", path.display()));
        }
    }
}

/// Renames `report.html` to `report.kept-1.html`, or the next that is free.
fn set_aside(path: &Path) -> io::Result<()> {
    let extension = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let mut choices = (1..).map(|number| path.with_extension(format!("kept-{number}{extension}")));
    let free =
        choices.find(|it| it.symlink_metadata().is_err()).expect("there are endless choices");
    fs::rename(path, &free)?;
    note(&format!("{} was not as grade left it, and is now {}", path.display(), free.display()));
    Ok(())
}
