//! The errors that gcc, clang, javac and Python report, each with its place.

use std::ptr;

use squares_core::text::decode;

use crate::grading::running::language::{Source, SourceFile};

pub struct Complaint {
    /// With plain quotes.
    pub words: String,
    /// From 1.
    pub line: usize,
    /// How many characters of the line, other than spaces, come before the caret. Compilers count
    /// columns in different ways, but all draw a caret.
    before_caret: usize,
}

impl Complaint {
    /// Where it points in the file's text.
    pub fn offset(&self, text: &str) -> usize {
        let start =
            text.split_inclusive('\n').take(self.line.saturating_sub(1)).map(str::len).sum();
        let line = text[start..].lines().next().unwrap_or_default();
        let mut marks = line.char_indices().filter(|(_, c)| !c.is_whitespace());
        start + marks.nth(self.before_caret).map_or(line.len(), |(at, _)| at)
    }
}

/// The errors in one file, in order.
pub fn in_file(source: &Source, file: &SourceFile, said: &str) -> Vec<Complaint> {
    let built_as = ptr::eq(file, &source.main).then(|| source.file_name());
    let lines: Vec<_> = said.lines().collect();
    let complaint = |at: usize| {
        let (path, number, words) = place(&lines[at..])?;
        let name = path.rsplit('/').next()?;
        (name == file.name || Some(name) == built_as.as_deref()).then_some(())?;
        let (line, words) = (number.parse().ok()?, words.replace(['\u{2018}', '\u{2019}'], "'"));
        let before_caret =
            lines[at + 1..].windows(2).find_map(|pair| before_caret(pair[0], pair[1]));
        Some(Complaint { words, line, before_caret: before_caret.unwrap_or(usize::MAX) })
    };
    (0..lines.len()).filter_map(complaint).collect()
}

/// The first line of the main source that the compiler refused.
pub fn first_faulty_line(source: &Source, errors: &[u8]) -> Option<usize> {
    Some(in_file(source, &source.main, &decode(errors)).first()?.line)
}

/// The path, the line's number and the words of an error that these lines start with.
fn place<'a>(lines: &[&'a str]) -> Option<(&'a str, &'a str, &'a str)> {
    if let Some(rest) = lines[0].strip_prefix("  File \"") {
        let (path, number) = rest.split_once("\", line ")?;
        return Some((path, number, lines.iter().find(|line| line.contains("Error: "))?));
    }
    let (place, words) = lines[0].split_once("error: ")?;
    let mut parts = place.split(':');
    Some((parts.next()?, parts.next()?, words))
}

fn before_caret(code: &str, under: &str) -> Option<usize> {
    let (indent, _) = under.split_once('^')?;
    indent.chars().all(|c| " |~".contains(c)).then_some(())?;
    let margin = indent.find('|').map_or(0, |at| at + 1);
    Some(code.chars().take(indent.len()).skip(margin).filter(|c| !c.is_whitespace()).count())
}
