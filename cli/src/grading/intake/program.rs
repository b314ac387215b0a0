//! Which of one student's files are the program.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use squares_core::text::decode;

use super::archive::{Content, Entry};
use super::naming::{CANVAS_VERSION, COPY_NUMBER, Label, System, unnumbered};
use crate::grading::running::code::{self, Code};
use crate::grading::running::language::{Language, Source, SourceFile};
use crate::grading::tasks::task::Outline;

/// The program that a task asks for.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub languages: &'a [Language],
    /// Its name, if another is a fault.
    pub name: Option<&'a str>,
    pub stem: &'a str,
}

impl<'a> Wanted<'a> {
    pub fn by(task: &'a Outline, languages: &'a [Language]) -> Self {
        let name = &*task.file_name;
        let stem = Language::of(languages, name).map_or(name, |(_, stem)| stem);
        Self { languages, name: task.is_name_required.then_some(name), stem }
    }

    /// Whether a source has the wrong name. A name with no extension is for any language.
    pub fn is_misnamed(self, file: &str) -> bool {
        let stem = Language::of(self.languages, file).map(|(_, stem)| stem);
        self.name.is_some_and(|name| name != file && Some(name) != stem)
    }
}

/// A file of one student's.
pub struct Handed {
    pub entry: Entry,
    /// From the top of the student's own files.
    pub folders: Vec<String>,
    /// Without the number of a second copy.
    pub name: String,
    /// As the student would know it, with enough to tell it from another upload.
    pub shown: String,
    pub is_late: bool,
    pub return_name: Option<String>,
    /// Greater for a later file: its upload, its time and its number as a copy.
    age: (u64, u64, u64),
}

impl Handed {
    /// An entry whose path is the student's own after `skipped` parts, the last of which a course
    /// system may have made.
    pub fn new(entry: Entry, skipped: usize, label: Option<&Label>) -> Self {
        let own_name = label.map(|label| label.own_name.clone()).filter(|name| !name.is_empty());
        let mut path: Vec<_> = own_name.into_iter().chain(entry.path[skipped..].to_vec()).collect();
        let shown = path[path.len().saturating_sub(2)..].join("/");
        if label.is_some_and(|label| label.student.system != System::Moodle) {
            path.iter_mut().take(1).for_each(|name| *name = unnumbered(name, CANVAS_VERSION).0);
        }
        let (name, copy) = unnumbered(&path.pop().unwrap_or_default(), COPY_NUMBER);
        let (upload, is_late) = label.map_or((0, false), |it| (it.upload, it.student.is_late));
        let age = (upload, entry.modified, copy);
        let return_name = label.and_then(|label| label.return_name.clone());
        Self { entry, folders: path, name, shown, is_late, return_name, age }
    }
}

/// How likely a program is to be the one meant, by its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Exam,
    Main,
    Other,
}

/// A source or a header.
pub struct Text<'a> {
    pub file: &'a Handed,
    pub rank: Rank,
    /// Whether it can be started, and is not just a part of a program.
    pub is_program: bool,
    bytes: &'a [u8],
    text: String,
    /// None for a header.
    language: Option<&'a Language>,
    stem: &'a str,
}

/// The sources and headers among some files, with the likeliest program first: the newest that has
/// the exam's name, or else the newest called main, or else the newest.
pub fn texts<'a>(files: &'a [Handed], wanted: Wanted<'a>) -> Vec<Text<'a>> {
    let mut all: Vec<_> = files.iter().filter_map(|file| Text::new(file, wanted)).collect();
    let scripts = all.iter().filter(|it| it.is_script() && !it.stem.contains("test"));
    let imported: BTreeSet<String> = scripts
        .flat_map(|it| code::imports(&it.text).filter(|name| *name != it.stem))
        .map(Into::into)
        .collect();
    for script in all.iter_mut().filter(|it| it.is_script()) {
        let is_module = imported.contains(script.stem) || script.stem == "__init__";
        script.is_program =
            !is_module || script.rank == Rank::Exam && script.text.contains("__main__");
    }
    all.sort_by_key(|Text { file, rank, is_program, language, .. }| {
        let place = (file.folders.len(), &file.entry.path);
        (language.is_none(), !is_program, *rank, Reverse(file.age), place)
    });
    all
}

impl<'a> Text<'a> {
    fn new(file: &'a Handed, wanted: Wanted<'a>) -> Option<Self> {
        let languages = wanted.languages;
        let Content::Source(bytes) = &file.entry.content else { return None };
        let (language, stem) = Language::of(languages, &file.name).unzip();
        let plain = unnumbered(&file.name, CANVAS_VERSION).0.to_lowercase();
        let rank = match Language::of(languages, &plain) {
            Some((_, stem)) if stem.eq_ignore_ascii_case(wanted.stem) => Rank::Exam,
            Some((_, "main" | "__main__")) => Rank::Main,
            _ => Rank::Other,
        };
        let text = decode(bytes);
        let is_program = language.is_some() && Code::new(&text).has_main();
        Some(Self { file, rank, is_program, bytes, text, language, stem: stem.unwrap_or_default() })
    }

    pub fn is_test(&self) -> bool {
        self.file.shown.to_lowercase().contains("test")
    }

    fn is_script(&self) -> bool {
        self.language.is_some_and(|language| !language.has_main())
    }

    /// Whether it names the other file, as an include, an import or a class does.
    pub fn mentions(&self, other: &Text) -> bool {
        let is_stem = |word| word == other.stem && word != self.stem;
        match self.language {
            Some(_) if self.is_script() => code::imports(&self.text).any(is_stem),
            Some(language) if !language.is_c_family() => Code::new(&self.text).words().any(is_stem),
            _ => ["\"", "/", "<"].iter().any(|before| {
                let name = format!("{before}{}", other.file.name);
                self.text.lines().any(|line| line.contains("include") && line.contains(&name))
            }),
        }
    }

    fn source_file(&self) -> SourceFile {
        let Handed { folders, name, .. } = self.file;
        SourceFile { folders: folders.clone(), name: name.clone(), bytes: self.bytes.into() }
    }
}

/// The first of `texts` with all that may be a part of it, and whether a part came late.
pub fn assemble(texts: &[Text]) -> Option<(Source, bool)> {
    let (main, language) = texts.first().and_then(|main| Some((main, main.language?)))?;
    // Only C and C++ cannot have a second main in one program.
    let may_be_part = |text: &&Text| {
        text.language.is_none_or(|other| other.name == language.name)
            && (!text.is_program
                || text.is_script()
                || language.name == "java" && main.mentions(text))
    };
    let mut parts: Vec<_> = texts[1..].iter().filter(may_be_part).collect();
    parts.sort_by_key(|text| Reverse(text.file.age));
    let mut places = BTreeSet::from([(&main.file.folders, &main.file.name)]);
    parts.retain(|Text { file, .. }| places.insert((&file.folders, &file.name)));

    let is_used = |part: &Text| {
        let is_linked = part.language.is_some_and(Language::is_c_family);
        is_linked || parts.iter().chain([&main]).any(|other| other.mentions(part))
    };
    let is_late = main.file.is_late || parts.iter().any(|part| part.file.is_late && is_used(part));
    let companions = parts.iter().map(|part| part.source_file()).collect();
    let (language, main) = (language.clone(), main.source_file());
    Some((Source { language, main, companions, origin: None }, is_late))
}
