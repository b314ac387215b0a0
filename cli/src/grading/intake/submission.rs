//! Who handed in what: from a download's files, or the names on the command line, to students.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{self, Path};

use super::archive::{self, Content, Entry, is_zip};
use super::naming::{Label, Student, System, without_version};
use crate::failure::Failure;
use crate::grading::running::language::{Language, Source, SourceFile, is_header};
use crate::grading::tasks::squares::marking::marker::Work;
use crate::source;

/// The only name that the exam marks.
const EXAM_FILE: &str = "squares.c";
/// How many files a note lists.
const MAX_LISTED: usize = 6;

pub struct Submission {
    pub student: Student,
    /// Where the program is: as it was named, or within the download.
    pub program: String,
    pub work: Work,
    pub is_misnamed: bool,
    pub notes: Vec<String>,
}

/// A file of one student's.
struct Handed {
    entry: Entry,
    /// As the student named it.
    name: String,
    /// Greater for a later upload.
    age: (u64, u64, u64),
}

/// Whether a path is to be looked into for programs.
pub fn is_download(path: &Path) -> bool {
    path.is_dir() || is_zip(&path.to_string_lossy())
}

/// Every student in a download, in order of name, and the files that belong to nobody.
pub fn in_download(
    path: &Path,
    languages: &[Language],
    skipped: Option<&Path>,
) -> Result<(Vec<Submission>, Vec<String>), Failure> {
    let entries = archive::read(path, languages, skipped)?;
    let top = wrappers(&entries, languages);
    if is_one_submission(&entries, top, languages) {
        return Ok((vec![choose(named_after(path), own_files(entries), languages)], Vec::new()));
    }
    let (mut students, mut strays) = (BTreeMap::<_, (Student, Vec<_>)>::new(), Vec::new());
    for entry in entries.into_iter().filter(|entry| entry.path.len() > top) {
        let (first, is_top) = (&entry.path[top], entry.path.len() == top + 1);
        let by_hand =
            |name| Label { student: Student::by_hand(name), upload: 0, own_name: first.clone() };
        let label = match (Label::of_system(first), &entry.content) {
            (Some(label), _) => label,
            (None, _) if is_zip(first) => by_hand(&first[..first.len() - ".zip".len()]),
            (None, Content::Other) if is_top => {
                strays.push(first.clone());
                continue;
            }
            (None, Content::Source(_)) if is_top => {
                by_hand(Language::of(languages, first).map_or(first, |(_, stem)| stem))
            }
            (None, _) => by_hand(first),
        };
        let Label { student, upload, own_name } = label;
        let (name, version) = match student.system {
            _ if !is_top => (entry.path[entry.path.len() - 1].clone(), 0),
            System::Canvas => without_version(&own_name),
            _ => (own_name, 0),
        };
        let key = if student.system == System::ByHand { &student.name } else { &student.id };
        let (known, files) = students.entry((student.system, key.clone())).or_default();
        *known = Student { is_late: known.is_late || student.is_late, ..student };
        files.push(Handed { age: (upload, version, entry.modified), entry, name });
    }
    let mut all: Vec<_> =
        students.into_values().map(|(who, files)| choose(who, files, languages)).collect();
    if all.is_empty() {
        return Err(Failure::Message(format!(
            "{}: no submissions were found in it",
            path.display()
        )));
    }
    all.sort_by_cached_key(|submission| submission.student.name.to_lowercase());
    Ok((all, strays))
}

/// One student's source, executable, zip or folder.
pub fn named(path: &Path, languages: &[Language]) -> Result<Submission, Failure> {
    let (student, program) = (named_after(path), path.display().to_string());
    if is_download(path) {
        let files = own_files(archive::read(path, languages, None)?);
        return Ok(Submission { program, ..choose(student, files, languages) });
    }
    let failure = |error| source::Source(path).failure(error);
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let Some((language, _)) = Language::of(languages, &name) else {
        let work = Work::Executable(path::absolute(path).map_err(failure)?);
        return Ok(Submission { student, program, work, is_misnamed: false, notes: Vec::new() });
    };
    let beside = path::absolute(path).map_err(failure)?.with_file_name("").read_dir();
    let headers = beside.into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok().filter(|name| is_header(name))?;
        entry.file_type().ok()?.is_file().then_some(())?;
        Some(SourceFile::new(name, fs::read(entry.path()).ok()?))
    });
    let (is_misnamed, companions) = (name != EXAM_FILE, headers.collect());
    let main = SourceFile::new(name, fs::read(path).map_err(failure)?);
    let notes = is_misnamed.then(|| misnamed(&main.name)).into_iter().collect();
    let source = Source { language: language.clone(), main, companions, origin: Some(path.into()) };
    Ok(Submission { student, program, work: Work::Source(source), is_misnamed, notes })
}

/// The student whom a path names: by its last part, or by its folder if that is just `squares`.
fn named_after(path: &Path) -> Student {
    let path = path::absolute(path).unwrap_or(path.into());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = if path.is_dir() { path.file_name() } else { path.file_stem() };
    let telling = stem.filter(|stem| !stem.eq_ignore_ascii_case("squares"));
    let telling = telling.or(path.parent().and_then(Path::file_name)).unwrap_or_default();
    let label = Label::of_system(&name).or_else(|| Label::of_system(&telling.to_string_lossy()));
    label.map_or_else(|| Student::by_hand(&telling.to_string_lossy()), |label| label.student)
}

fn own_files(entries: Vec<Entry>) -> Vec<Handed> {
    let own = |entry: Entry| Handed {
        name: entry.path[entry.path.len() - 1].clone(),
        age: (0, 0, entry.modified),
        entry,
    };
    entries.into_iter().map(own).collect()
}

/// How many folders enclose the whole class, as when a download is unpacked and zipped again.
fn wrappers(entries: &[Entry], languages: &[Language]) -> usize {
    let is_wrapper = |depth: &usize| {
        let inside = entries.iter().filter(|entry| entry.path.len() > *depth);
        let inside =
            inside.filter(|it| it.path.len() > depth + 1 || !matches!(it.content, Content::Other));
        let names: BTreeSet<_> = inside.map(|entry| &entry.path[*depth]).collect();
        names.len() == 1
            && names.iter().all(|name| Label::of_system(name).is_none())
            && entries.iter().any(|entry| entry.path.len() > depth + 1)
            && !is_one_submission(entries, depth + 1, languages)
    };
    (0..).take_while(is_wrapper).count()
}

/// Whether the exam's program lies at this depth, and none in a folder there. With other programs
/// around it, more than one draft's worth, it is taken for the marker's own in a class's folder.
fn is_one_submission(entries: &[Entry], depth: usize, languages: &[Language]) -> bool {
    let is_program = |entry: &&Entry| is_squares(&entry.path[entry.path.len() - 1], languages);
    let depths: BTreeSet<_> = entries.iter().filter(is_program).map(|it| it.path.len()).collect();
    let is_labelled =
        |entry: &Entry| entry.path.get(depth).and_then(|it| Label::of_system(it)).is_some();
    let others = entries.iter().filter(|entry| !is_program(entry)).filter_map(|entry| {
        let Content::Source(bytes) = &entry.content else { return None };
        let (language, _) = Language::of(languages, entry.path.last()?)?;
        entry.path.get(depth).filter(|_| language.can_start(bytes))
    });
    depths == BTreeSet::from([depth + 1])
        && !entries.iter().any(is_labelled)
        && others.collect::<BTreeSet<_>>().len() < 2
}

fn is_squares(name: &str, languages: &[Language]) -> bool {
    Language::of(languages, name).is_some_and(|(_, stem)| stem.eq_ignore_ascii_case("squares"))
}

/// Picks a student's program: the newest that is called squares, or else the newest.
fn choose(student: Student, mut files: Vec<Handed>, languages: &[Language]) -> Submission {
    files.retain(|file| !matches!(file.entry.content, Content::Folder));
    files.sort_by(|a, b| (b.age, &a.entry.path).cmp(&(a.age, &b.entry.path)));
    let mut notes = Vec::new();
    let mut sources = Vec::new();
    for file in &files {
        match &file.entry.content {
            Content::Refused(why) => notes.push(format!("{} was not read: {why}", file.name)),
            Content::Source(bytes) => {
                sources.push((file, bytes, Language::of(languages, &file.name).map(|(it, _)| it)));
            }
            Content::Folder | Content::Other => {}
        }
    }
    notes.truncate(MAX_LISTED);
    let mut programs: Vec<_> = sources
        .iter()
        .filter_map(|(file, bytes, language)| Some((*file, *bytes, (*language)?)))
        .collect();
    if programs.iter().any(|(_, bytes, language)| language.can_start(bytes)) {
        programs.retain(|(_, bytes, language)| language.can_start(bytes));
    }
    let best = programs.iter().min_by_key(|(file, ..)| !is_squares(&file.name, languages));
    let Some((chosen, bytes, language)) = best else {
        let only = if files.is_empty() { "nothing".into() } else { listed(files.iter()) };
        let refused = notes.first().cloned();
        notes.insert(0, format!("no program: handed in {only}"));
        return Submission {
            student,
            program: String::new(),
            work: refused.map_or(Work::Nothing, Work::Unread),
            is_misnamed: false,
            notes,
        };
    };
    if programs.len() > 1 {
        let (all, marked) = (listed(programs.iter().map(|it| it.0)), shown_name(chosen));
        notes.push(format!("several programs ({all}): marked {marked}"));
    }
    let is_misnamed = chosen.name != EXAM_FILE;
    notes.extend(is_misnamed.then(|| misnamed(&chosen.name)));

    let folder = |file: &Handed| file.entry.path[..file.entry.path.len() - 1].to_vec();
    let mut names = BTreeSet::from([(folder(chosen), &chosen.name)]);
    let companions = sources.iter().filter(|(file, bytes, other)| {
        other.is_none_or(|it| it.name == language.name && it.can_be_part(bytes))
            && names.insert((folder(file), &file.name))
    });
    let file = |file: &Handed, bytes: &[u8]| SourceFile {
        folders: folder(file),
        name: file.name.clone(),
        bytes: bytes.into(),
    };
    let companions = companions.map(|(companion, bytes, _)| file(companion, bytes)).collect();
    let source = Source {
        language: (*language).clone(),
        main: file(chosen, bytes),
        companions,
        origin: None,
    };
    let program = chosen.entry.path.join("/");
    Submission { student, program, work: Work::Source(source), is_misnamed, notes }
}

fn misnamed(name: &str) -> String {
    format!("the file is called {name}, not {EXAM_FILE}")
}

/// A file's name as its student would know it, with enough to tell it from another upload.
fn shown_name(file: &Handed) -> String {
    let last = &file.entry.path[file.entry.path.len() - 1];
    let folder = file.entry.path.iter().skip(1).nth_back(1);
    match Label::of_system(last) {
        Some(label) => label.own_name,
        None => folder.map_or(last.clone(), |folder| format!("{folder}/{last}")),
    }
}

fn listed<'a>(mut files: impl Iterator<Item = &'a Handed>) -> String {
    let names: Vec<_> = files.by_ref().take(MAX_LISTED).map(shown_name).collect();
    names.join(", ") + if files.next().is_some() { ", ..." } else { "" }
}
