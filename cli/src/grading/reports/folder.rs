//! The folder that `--out` names. It remembers what was written, and replaces nothing else.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use squares_core::text::TextError;

use super::listing::Report;
use super::row::Row;
use super::{feedback, page};
use crate::failure::{Failure, note};
use crate::grading::intake::roster::WrittenMarks;
use crate::source::Source;

pub const PAGE: &str = "report.html";
const GRADEBOOK: &str = "gradebook.csv";
const FEEDBACK: &str = "feedback";
const MEMORY: &str = ".written.json";
/// How many letters of a name go into a file's.
const MAX_NAME: usize = 50;

pub struct Folder<'a> {
    path: &'a Path,
    /// The checksum of each file as it was last written.
    files: BTreeMap<String, u32>,
    pub marks: WrittenMarks,
}

impl<'a> Folder<'a> {
    /// Makes the folder, so that a fault in it shows before the marking, not after.
    pub fn open(path: &'a Path, roster: Option<&Path>) -> Result<Self, Failure> {
        let is_own = |roster: &&Path| {
            let name = roster.file_name().unwrap_or_default();
            [GRADEBOOK, PAGE, FEEDBACK, MEMORY].iter().any(|own| name.eq_ignore_ascii_case(own))
        };
        if let Some(roster) = roster.filter(is_own) {
            let cause = "--out writes a file of this name itself; rename the roster";
            return Err(Source(roster).failure(TextError::whole(cause)));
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

    /// Writes the gradebook, each student's feedback, the marker's page and any filled roster.
    pub fn write(
        mut self,
        report: &Report,
        roster: Option<(&Path, Vec<u8>)>,
    ) -> Result<(), Failure> {
        let names = feedback_names(report.rows);
        let letters =
            report.rows.iter().map(|row| feedback::letter(row, report.task, report.rubric));
        let texts = [(GRADEBOOK, report.gradebook(&names)), (PAGE, page::page(report))];
        let texts = names.iter().map(String::as_str).zip(letters).chain(texts);
        let roster = roster.and_then(|(path, bytes)| Some((Path::new(path.file_name()?), bytes)));
        let mut files = texts.map(|(name, text)| (Path::new(name), text.into())).chain(roster);
        let written = files.try_for_each(|(name, bytes)| {
            self.put(name, &bytes).map_err(|error| Source(&self.path.join(name)).failure(error))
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
        squares_core::files::replace(&path, bytes)?;
        self.files.insert(key, checksum(bytes));
        Ok(())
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

fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum()
}

/// A path for each student that has only letters, digits, `-` and `_` of the name, and that is
/// the student's alone even where case does not count.
fn feedback_names(rows: &[Row]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |row: &Row| {
        let student = &row.submission.student;
        let words = student.name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let words = words.collect::<Vec<_>>().join("-");
        let mut stem: String = words.chars().take(MAX_NAME).collect();
        let id: String = student.id.chars().filter(char::is_ascii_alphanumeric).take(20).collect();
        if stem.is_empty() {
            stem = "student".into();
        }
        if !stem.contains(&id) {
            stem += &format!("_{id}");
        }
        let mut choices = (1..).map(|n| if n == 1 { stem.clone() } else { format!("{stem}_{n}") });
        let free = choices.find(|choice| taken.insert(choice.to_lowercase()));
        format!("{FEEDBACK}/{}.txt", free.expect("there are endless choices"))
    };
    rows.iter().map(name).collect()
}
