//! The files that each student has in the output folder, and the zip that a course system takes.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::row::Row;
use crate::grading::tasks::task::Work;

/// How many letters of a name go into a file's.
const MAX_NAME: usize = 50;

/// A name for each student's files, which is the student's alone even where case does not count.
pub fn stems(rows: &[Row]) -> Vec<String> {
    let mut taken = HashSet::new();
    let stem = |row: &Row| {
        let student = &row.submission.student;
        let id: String = student.id.chars().filter(char::is_ascii_alphanumeric).take(20).collect();
        let name = plain(&student.name, "student");
        let stem = if name.contains(&id) { name } else { format!("{name}_{id}") };
        unique(&stem, "", &mut taken)
    };
    rows.iter().map(stem).collect()
}

/// The files of a student's program, side by side and with the extensions that tools look for.
pub fn sources(row: &Row) -> Vec<(String, Vec<u8>)> {
    let Work::Source(source) = &row.submission.work else { return Vec::new() };
    let mut taken = HashSet::new();
    let files = source.files().map(|file| {
        let (stem, own) = file.name.split_once('.').unwrap_or((&file.name, ""));
        let extension =
            if ["h", "hpp"].contains(&own) { own } else { &source.language.extensions[0] };
        let name = unique(&plain(stem, "source"), &format!(".{extension}"), &mut taken);
        (name, file.bytes.clone())
    });
    files.collect()
}

/// A zip of texts under their names, unless there are none.
pub fn zip<'a>(texts: impl Iterator<Item = (&'a str, &'a str)>) -> Option<Vec<u8>> {
    let (mut zip, mut names) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    for (name, text) in texts.filter(|(name, _)| names.insert(*name)) {
        zip.start_file(name, SimpleFileOptions::default()).expect("the names differ");
        zip.write_all(text.as_bytes()).expect("memory can be written");
    }
    (!names.is_empty()).then(|| zip.finish().expect("memory can be written").into_inner())
}

/// The letters and digits of a name, with `-` between its words.
fn plain(name: &str, otherwise: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let plain: String = words.collect::<Vec<_>>().join("-").chars().take(MAX_NAME).collect();
    if plain.is_empty() { otherwise.into() } else { plain }
}

fn unique(stem: &str, end: &str, taken: &mut HashSet<String>) -> String {
    let numbers = [String::new()].into_iter().chain((2..).map(|n| format!("_{n}")));
    let mut choices = numbers.map(|number| format!("{stem}{number}{end}"));
    choices.find(|choice| taken.insert(choice.to_lowercase())).expect("there are endless choices")
}
