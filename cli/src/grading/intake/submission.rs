//! One student's work, and what the marker should know of it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path};

use super::archive::Content;
use super::naming::{Label, Student, System};
use super::program::{self, Handed, Rank, Text, Wanted};
use crate::failure::Failure;
use crate::grading::running::language::{Language, Source, SourceFile, is_header};
use crate::grading::tasks::stored::{Stored, objects};
use crate::grading::tasks::task::Work;
use crate::source;

/// How many files a note lists.
const MAX_LISTED: usize = 6;
/// The extensions of what is surely no source. A file of any other kind may be one that is not read.
const NOT_SOURCES: [&str; 19] = [
    "pdf", "doc", "docx", "odt", "rtf", "txt", "md", "expected", "png", "jpg", "jpeg", "gif",
    "heic", "exe", "o", "obj", "out", "class", "pyc",
];

#[derive(Default)]
pub struct Submission {
    pub student: Student,
    /// Where the program is: as it was named, or within the download.
    pub program: String,
    pub work: Work,
    pub is_misnamed: bool,
    pub is_one_of_several: bool,
    pub is_draft: bool,
    pub notes: Vec<String>,
    /// What its feedback must be called in a zip for the course system.
    pub return_name: Option<String>,
    /// The student's key, where a roster has given them another.
    pub(super) own_key: Option<String>,
    /// Why a file was not read that may hold a better program, or a part of this one.
    pub unread: Option<String>,
    /// Why these may be the files of several students.
    pub(super) doubt: Option<String>,
}

objects! {
    Submission {
        student, program, work, is_misnamed, is_one_of_several, is_draft, notes, return_name,
        own_key, unread, doubt
    }
}

impl Submission {
    pub fn new(student: Student, program: String, work: Work) -> Self {
        Self { student, program, work, ..Self::default() }
    }

    /// What the student is known by with or without a roster.
    pub fn key(&self) -> &str {
        self.own_key.as_deref().unwrap_or(self.student.key())
    }

    /// The program among one student's files.
    pub(super) fn of_files(student: Student, mut files: Vec<Handed>, wanted: Wanted) -> Self {
        files.retain(|file| !matches!(file.entry.content, Content::Folder));
        files.sort_by(|a, b| a.entry.path.cmp(&b.entry.path));
        let unread = files.iter().find_map(|file| match &file.entry.content {
            Content::Unread(why) => Some(format!("{} was not read: {why}", file.shown)),
            _ => None,
        });
        let texts = program::texts(&files, wanted);
        let Some((source, is_late)) = program::assemble(&texts) else {
            let student = Student { is_late: files.iter().any(|file| file.is_late), ..student };
            let return_name = files.iter().find_map(|file| file.return_name.clone());
            return Self { return_name, ..Self::without_program(student, &files, unread, wanted) };
        };
        let chosen = texts[0].file;
        let programs: Vec<_> = texts.iter().filter(|text| text.is_program).collect();
        let all = listed(programs.iter().map(|text| text.file));
        let (is_by_hand, doubt) = (
            student.system == System::ByHand,
            format!("it may hold several students' programs ({all})"),
        );
        if is_by_hand && is_class(&programs) {
            let work = Work::Unread(doubt.clone());
            return Self { doubt: Some(doubt), ..Self::new(student, String::new(), work) };
        }
        let doubt = (is_by_hand && are_rivals(&programs)).then_some(doubt);
        let student = Student { is_late, ..student };
        let mut submission = Self::of_source(student, chosen.entry.path.join("/"), source, wanted);
        if programs.len() > 1 {
            submission
                .notes
                .insert(0, format!("several programs ({all}): marked {}", chosen.shown));
        }
        let (is_one_of_several, return_name) = (programs.len() > 1, chosen.return_name.clone());
        Self { is_one_of_several, return_name, unread, doubt, ..submission }
    }

    fn without_program(
        student: Student,
        files: &[Handed],
        unread: Option<String>,
        wanted: Wanted,
    ) -> Self {
        let may_be_source = |file: &&Handed| {
            let extension = file.name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
            // An editor for plain text calls the program this.
            let is_renamed = file.name.eq_ignore_ascii_case(&format!("{}.txt", wanted.stem));
            matches!(file.entry.content, Content::Other)
                && (is_renamed || !NOT_SOURCES.contains(&&*extension))
        };
        let unknown = files.iter().find(may_be_source);
        let unknown = unknown.map(|file| format!("{} is in no language of the rubric", file.shown));
        if let Some(why) = unread.or(unknown) {
            return Self::new(student, String::new(), Work::Unread(why));
        }
        let only = if files.is_empty() { "nothing".into() } else { listed(files.iter()) };
        let notes = vec![format!("no program: handed in {only}")];
        Self { notes, ..Self::new(student, String::new(), Work::Nothing) }
    }

    fn of_source(student: Student, program: String, source: Source, wanted: Wanted) -> Self {
        let is_misnamed = wanted.is_misnamed(&source.main.name);
        let note = format!(
            "the file is called {}, not {}",
            source.main.name,
            wanted.name.unwrap_or_default()
        );
        let notes = is_misnamed.then_some(note).into_iter().collect();
        Self { is_misnamed, notes, ..Self::new(student, program, Work::Source(source)) }
    }

    /// A source, with the headers beside it, or an executable.
    pub(super) fn of_path(student: Student, path: &Path, wanted: Wanted) -> Result<Self, Failure> {
        let failure = |error| source::Source(path).failure(error);
        let (program, absolute) =
            (path.display().to_string(), path::absolute(path).map_err(failure)?);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some((language, _)) = Language::of(wanted.languages, &name) else {
            return Ok(Self::new(student, program, Work::Executable(absolute)));
        };
        let beside = absolute.with_file_name("").read_dir().into_iter().flatten().flatten();
        let headers = beside.filter_map(|entry| {
            let name = entry.file_name().into_string().ok().filter(|name| is_header(name))?;
            entry.file_type().ok()?.is_file().then_some(())?;
            Some(SourceFile::new(name, fs::read(entry.path()).ok()?))
        });
        let source = Source {
            language: language.clone(),
            main: SourceFile::new(&*name, fs::read(path).map_err(failure)?),
            companions: headers.collect(),
            origin: Some(path.into()),
        };
        Ok(Self::of_source(student, program, source, wanted))
    }

    /// Withholds the mark if nothing has shown that the files are one student's.
    pub(super) fn settle_doubt(&mut self) {
        if let Some(doubt) = self.doubt.take() {
            let (student, program) = (self.student.clone(), self.program.clone());
            *self = Self::new(student, program, Work::Unread(doubt));
        }
    }
}

/// A course system says that its files are one student's. A folder or an archive that someone made
/// may be a section's, so there one program must stand out, by its name or by lying above the rest.
fn are_rivals(programs: &[&Text]) -> bool {
    let Some(first) = programs.first() else { return false };
    let is_apart = |a: &Handed, b: &Handed| {
        !a.folders.starts_with(&b.folders) && !b.folders.starts_with(&a.folders)
    };
    let peers: Vec<_> =
        programs.iter().filter(|it| it.rank == first.rank).map(|it| it.file).collect();
    let is_rival =
        |a: &Handed, b: &Handed| is_apart(a, b) || first.rank == Rank::Other && a.name != b.name;
    peers.iter().any(|a| peers.iter().any(|b| is_rival(a, b)))
        || programs.iter().any(|other| is_apart(first.file, other.file) && !other.is_test())
}

/// Whether a course system has named the programs after several students.
fn is_class(programs: &[&Text]) -> bool {
    let names = programs.iter().flat_map(|text| &text.file.entry.path);
    let ids = names.filter_map(|name| Some(Label::of_system(name)?.student.id));
    ids.collect::<BTreeSet<_>>().len() > 1
}

fn listed<'a>(mut files: impl Iterator<Item = &'a Handed>) -> String {
    let names: Vec<_> = files.by_ref().take(MAX_LISTED).map(|file| &*file.shown).collect();
    names.join(", ") + if files.next().is_some() { ", ..." } else { "" }
}
