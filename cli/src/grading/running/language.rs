//! A student's source, and the commands for its language.

use std::path::PathBuf;

use squares_core::text::decode;

/// A row of the rubric's table of languages. Its commands are lists of words.
#[derive(Clone, Debug, Default)]
pub struct Language {
    pub name: String,
    /// In lower case. A source is given the first.
    pub extensions: Vec<String>,
    pub compile: Vec<String>,
    pub run: Vec<String>,
    /// How many times the timeout its programs get.
    pub time_factor: f64,
}

impl Language {
    /// The language of a file, and its name without the extension. `squares.c.txt` is C.
    pub fn of<'a, 'n>(all: &'a [Self], name: &'n str) -> Option<(&'a Self, &'n str)> {
        let (stem, extension) = name.rsplit_once('.')?;
        let extension = extension.to_lowercase();
        match all.iter().rfind(|language| language.extensions.contains(&extension)) {
            None if extension == "txt" => Self::of(all, stem),
            found => Some((found?, stem)),
        }
    }

    /// Whether its compiler takes the options of gcc and clang.
    pub fn is_c_family(&self) -> bool {
        matches!(self.name.as_str(), "c" | "cpp")
    }

    pub fn is_java(&self) -> bool {
        self.name == "java"
    }

    pub fn is_python(&self) -> bool {
        self.name == "python"
    }

    /// Whether a program starts at a function called main, and is built from all of its sources.
    pub fn has_main(&self) -> bool {
        self.is_c_family() || self.is_java()
    }
}

/// Whether a file is one that C or C++ includes.
pub fn is_header(name: &str) -> bool {
    name.ends_with(".h") || name.ends_with(".hpp")
}

/// One file of a program.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The folders that it is in, from the top of the submission down. Like the name, each is the
    /// student's own text, but never empty, `.` or `..`, and has no `/`.
    pub folders: Vec<String>,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl SourceFile {
    /// A file at the top of its submission.
    pub fn new(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { folders: Vec::new(), name: name.into(), bytes }
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    pub language: Language,
    pub main: SourceFile,
    /// Headers, and sources of the same language that are no other program, from any folder.
    pub companions: Vec<SourceFile>,
    /// Where it was named on the command line, as long as it is unchanged.
    pub origin: Option<PathBuf>,
}

impl Source {
    /// The main file, and then its companions.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        [&self.main].into_iter().chain(&self.companions)
    }

    pub fn text(&self) -> String {
        decode(&self.main.bytes)
    }

    pub fn with_text(&self, text: String) -> Self {
        let main = SourceFile { bytes: text.into(), ..self.main.clone() };
        Self { main, origin: None, ..self.clone() }
    }

    /// This source with a C file of ours beside its main one.
    pub fn linked_with(&self, name: &str, text: &str) -> Self {
        let mut linked = Self { origin: None, ..self.clone() };
        let file = SourceFile { name: name.into(), bytes: text.into(), ..self.main.clone() };
        linked.companions.push(file);
        linked
    }

    /// Whether a companion is named to the compiler. One that is included would be built twice,
    /// and one that a script may import can as well be a broken draft.
    pub fn compiles(&self, companion: &str) -> bool {
        let text = self.text();
        self.language.has_main()
            && !is_header(companion)
            && companion != "module-info.java"
            && !['"', '/'].iter().any(|before| text.contains(&format!("{before}{companion}\"")))
    }

    /// The name that the main file is built under: one that its compiler accepts.
    pub fn file_name(&self) -> String {
        let extension = &self.language.extensions[0];
        let own = self.main.name.split('.').next().filter(|stem| is_plain(stem));
        let stem = if self.language.is_java() { self.java_names().0 } else { None };
        format!("{}.{extension}", stem.as_deref().or(own).unwrap_or("squares"))
    }

    /// The full name of the Java class that has `main`.
    pub fn main_class(&self) -> String {
        self.java_names().1
    }

    /// The first public class, after which Java wants the file named, and the class to start.
    fn java_names(&self) -> (Option<String>, String) {
        let text = self.text();
        let (mut public, mut class, mut depth) = (None, "Main", 0);
        let mut start = None;
        for line in text.lines().filter(|line| !line.trim_start().starts_with(['/', '*'])) {
            let words = line.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            if let Some(pair) = words.windows(2).find(|pair| pair[0] == "class")
                && depth == 0
            {
                class = pair[1];
                public = public.or((words[0] == "public").then(|| class.to_string()));
            }
            start =
                start.or(words.windows(2).any(|pair| pair == ["void", "main"]).then_some(class));
            depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
        }
        let mut names = java_package(&text);
        names.push(start.unwrap_or(class).into());
        (public.filter(|name| name.len() < 200), names.join("."))
    }
}

/// The parts of the name of a Java file's package.
pub(super) fn java_package(text: &str) -> Vec<String> {
    let name =
        text.lines().find_map(|line| line.trim_start().strip_prefix("package ")?.split_once(';'));
    let parts = name.unwrap_or_default().0.split(|c: char| !c.is_alphanumeric() && c != '_');
    parts.filter(|part| !part.is_empty()).map(Into::into).collect()
}

/// Whether a name is safe as a file's, and cannot pass for an option.
pub fn is_plain(name: &str) -> bool {
    name.len() < 100
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}
