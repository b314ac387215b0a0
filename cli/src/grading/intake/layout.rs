//! Whose each file of a download is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path};

use super::archive::{self, Content, Entry};
use super::naming::{Label, Student, System};
use super::program::{self, Handed, Rank, Text, Wanted};
use super::submission::Submission;
use crate::failure::Failure;
use crate::grading::running::language::{Language, is_header};
use crate::source::Source;

const ONE_FOLDER_EACH: &str = "give each student one folder, all side by side";

/// Whether a path is to be looked into for programs.
pub fn is_download(path: &Path) -> bool {
    path.is_dir() || archive::stem(&path.to_string_lossy()).is_some()
}

/// One student's source, executable, archive or folder.
pub fn named(path: &Path, wanted: Wanted) -> Result<Submission, Failure> {
    if !is_download(path) {
        return Submission::of_path(named_after(path, wanted), path, wanted);
    }
    let files = own_files(archive::read(path, wanted.languages, None)?);
    let program = path.display().to_string();
    Ok(Submission { program, ..Submission::of_files(named_after(path, wanted), files, wanted) })
}

/// Every student in a download, in order of name, and the files that belong to nobody.
pub fn in_download(
    path: &Path,
    wanted: Wanted,
    skipped: Option<&Path>,
) -> Result<(Vec<Submission>, Vec<String>), Failure> {
    let files = own_files(archive::read(path, wanted.languages, skipped)?);
    let Some(top) = depth_of_students(&files, wanted) else {
        return Ok((
            vec![Submission::of_files(named_after(path, wanted), files, wanted)],
            Vec::new(),
        ));
    };
    let (mut students, mut strays) = (BTreeMap::<_, (Student, Vec<_>)>::new(), Vec::new());
    let mut has_loose_programs = false;
    for Handed { entry, .. } in files.into_iter().filter(|file| file.entry.path.len() > top) {
        let (first, is_top) = (&entry.path[top], entry.path.len() == top + 1);
        let label = Label::of_system(first);
        let source = Language::of(wanted.languages, first)
            .filter(|_| is_top && !matches!(entry.content, Content::Folder));
        let (student, skipped) = match (&label, source, &entry.content) {
            (Some(label), ..) => (label.student.clone(), top + 1),
            (None, Some((_, stem)), _) => (Student::by_hand(stem), top),
            (None, None, Content::Other | Content::Source(_)) if is_top => {
                strays.push(first.clone());
                continue;
            }
            (None, None, content) => {
                let is_inside = !is_top || matches!(content, Content::Folder);
                (
                    Student::by_hand(archive::stem(first).unwrap_or(first)),
                    top + usize::from(is_inside),
                )
            }
        };
        has_loose_programs |= label.is_none() && source.is_some();
        let key = (student.system, student.id.clone(), student.name.clone());
        let (_, own) = students.entry(key).or_insert((student, Vec::new()));
        own.push(Handed::new(entry, skipped, label.as_ref()));
    }
    strays.sort();
    let refuse = |cause: String| Err(Source(path).refusal(cause));
    if let Some(header) = strays.iter().find(|name| has_loose_programs && is_header(name)) {
        return refuse(format!("cannot tell whose {header} is; {ONE_FOLDER_EACH}"));
    } else if students.is_empty() {
        return refuse("no submissions were found in it".into());
    }
    let is_alone = students.len() == 1;
    let submission = |(student, files): (Student, Vec<_>)| {
        // A name such as exam_2026_1001_squares.c only looks like one of Canvas's.
        let is_odd =
            is_alone && student.system == System::Canvas && count_programs(&files, wanted) > 2;
        let doubt = is_odd.then(|| "it may hold several students' programs".into());
        let submission = Submission::of_files(student, files, wanted);
        Submission { doubt: doubt.or(submission.doubt), ..submission }
    };
    let mut all: Vec<_> = students.into_values().map(submission).collect();
    forget_shared_numbers(&mut all);
    all.sort_by_cached_key(|submission| submission.student.name.to_lowercase());
    Ok((all, strays))
}

/// Withholds the mark of each submission that may still be several students'. If that is half or more of
/// those that were `given` in a download, it is refused.
pub fn settle_doubts(
    download: Option<&Path>,
    given: &[usize],
    submissions: &mut [Submission],
) -> Result<(), Failure> {
    let all = given.iter().map(|at| &submissions[*at]);
    let doubts: Vec<_> = all.filter_map(|it| Some((&it.student, it.doubt.as_ref()?))).collect();
    if let Some((path, (student, doubt))) = download.zip(doubts.first())
        && 2 * doubts.len() >= given.len()
    {
        let cause = format!(
            "the layout is not understood: {}: {doubt}; {ONE_FOLDER_EACH}",
            student.title()
        );
        return Err(Source(path).refusal(cause));
    }
    submissions.iter_mut().for_each(Submission::settle_doubt);
    Ok(())
}

/// Calls students after their paths where the programs that were named would give two the same key.
pub fn tell_apart(submissions: &mut [Submission]) {
    forget_shared_numbers(submissions);
    let names: Vec<_> = submissions.iter().map(|it| it.student.title()).collect();
    for Submission { student, program, .. } in submissions {
        let title = student.title();
        if names.iter().filter(|name| **name == title).count() > 1 {
            student.name.clone_from(program);
        }
    }
}

/// A number in several names that were made by hand is a year or a course's, and nobody's id.
fn forget_shared_numbers(submissions: &mut [Submission]) {
    let students = submissions.iter_mut().map(|submission| &mut submission.student);
    let mut by_number = BTreeMap::<_, Vec<_>>::new();
    for student in students.filter(|student| student.system == System::ByHand) {
        by_number.entry(student.id.clone()).or_default().push(student);
    }
    for student in by_number.into_values().filter(|all| all.len() > 1).flatten() {
        student.id.clear();
    }
}

/// The student whom a path names: by its last part, or by its folder if that is any program's name.
fn named_after(path: &Path, wanted: Wanted) -> Student {
    let path = path::absolute(path).unwrap_or(path.into());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = if path.is_dir() { path.file_name() } else { path.file_stem() };
    let stem = stem.map(|stem| stem.to_string_lossy().trim_end_matches(".tar").to_string());
    let folder = || Some(path.parent()?.file_name()?.to_string_lossy().into());
    let telling = stem
        .filter(|stem| ![wanted.stem, "main"].iter().any(|it| stem.eq_ignore_ascii_case(it)))
        .or_else(folder)
        .unwrap_or_default();
    let label = Label::of_system(&name).or_else(|| Label::of_system(&telling));
    label.map_or_else(|| Student::by_hand(&telling), |label| label.student)
}

fn own_files(entries: Vec<Entry>) -> Vec<Handed> {
    entries.into_iter().map(|entry| Handed::new(entry, 0, None)).collect()
}

fn count_programs(files: &[Handed], wanted: Wanted) -> usize {
    program::texts(files, wanted).iter().filter(|text| text.is_program).count()
}

/// How many folders enclose the whole class, as when a download is unpacked and zipped again. None
/// if the download is one student's.
fn depth_of_students(files: &[Handed], wanted: Wanted) -> Option<usize> {
    let texts = program::texts(files, wanted);
    let is_one = |depth| is_one_submission(files, &texts, depth);
    let is_wrapper = |depth: &usize| {
        let entries = || files.iter().map(|file| &file.entry).filter(|it| it.path.len() > *depth);
        let inside = entries()
            .filter(|it| it.path.len() > depth + 1 || !matches!(it.content, Content::Other));
        let names: BTreeSet<_> = inside.map(|entry| &entry.path[*depth]).collect();
        names.len() == 1
            && names.iter().all(|name| Label::of_system(name).is_none())
            && entries().any(|entry| entry.path.len() > depth + 1)
            && !is_one(depth + 1)
    };
    Some((0..).take_while(is_wrapper).count()).filter(|top| !is_one(*top))
}

/// Whether what lies at this depth is one student's work, and not a class's.
fn is_one_submission(files: &[Handed], texts: &[Text], depth: usize) -> bool {
    let place = |file: &Handed| file.entry.path.get(depth).cloned();
    if files.iter().filter_map(place).any(|name| Label::of_system(&name).is_some()) {
        return false;
    }
    let is_here = |file: &Handed| file.entry.path.len() == depth + 1;
    let programs: Vec<_> = texts.iter().filter(|text| text.is_program).collect();
    // The only program uses a file outside its own folder, as src/ uses include/.
    if let [only] = programs[..] {
        let is_apart =
            |text: &&Text| place(text.file) != place(only.file) && text.rank != Rank::Exam;
        if texts.iter().filter(is_apart).any(|text| only.mentions(text)) {
            return true;
        }
    }
    // The exam's program lies here. Any other that a student could have given its name, or that is
    // in a folder, may be a classmate's.
    let is_own = |text: &&Text| text.is_test() || text.rank != Rank::Other && is_here(text.file);
    texts.iter().any(|text| text.rank == Rank::Exam && is_here(text.file))
        && programs.iter().all(is_own)
        && !files.iter().any(|file| matches!(file.entry.content, Content::Unread(_)))
}
