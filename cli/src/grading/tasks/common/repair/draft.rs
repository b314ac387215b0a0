//! One file while it is mended. Lines are added only at its top, and none is taken away.

use std::ops::Range;

use squares_core::text::printable;

use super::complaint::{self, Complaint};
use crate::grading::clipped;
use crate::grading::running::code::{self, Token};
use crate::grading::running::language::{Language, Source, SourceFile};
use crate::grading::tasks::common::portability::PASTED;

const MAX_WIDTH_SHOWN: usize = 400;

pub struct Draft<'a> {
    pub language: &'a Language,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// All that the compiler said, and its errors in this file.
    pub said: &'a str,
    pub complaints: Vec<Complaint>,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Source, file: &SourceFile, text: &'a str, said: &'a str) -> Self {
        let (language, complaints) = (&source.language, complaint::in_file(source, file, said));
        let tokens = code::tokens(text, language.is_python());
        Self { language, text, tokens, said, complaints, edits: Vec::new() }
    }

    pub fn replace(&mut self, old: Range<usize>, new: &str) {
        self.edits.push((old, new.into()));
    }

    pub fn insert(&mut self, at: usize, new: &str) {
        self.replace(at..at, new);
    }

    /// Adds a line at the top, unless the file has it.
    pub fn add_line(&mut self, line: &str) {
        if !self.text.lines().any(|old| old.trim() == line) {
            self.insert(0, &format!("{line}\n"));
        }
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.text == word)
    }

    /// The line that an offset is in, up to there.
    pub fn line_before(&self, at: usize) -> &'a str {
        self.text[..at].rsplit('\n').next().unwrap_or_default()
    }

    /// How far a token's line is indented.
    pub fn indent(&self, token: &Token) -> usize {
        self.line_before(token.at).chars().take_while(|c| c.is_whitespace()).count()
    }

    /// The mended text, if anything was changed.
    pub fn finish(mut self) -> Option<String> {
        self.edits.sort_by_key(|(old, new)| (old.start, old.end, new.clone()));
        self.edits.dedup();
        let (mut text, mut done) = (String::new(), 0);
        for (old, new) in &self.edits {
            text += self.text.get(done..old.start)?;
            text += new;
            done = old.end;
        }
        (!self.edits.is_empty()).then(|| text + &self.text[done..])
    }
}

/// A file's text. What is not UTF-8 is read as Windows-1252, which has curly quotes too.
pub fn text_of(file: &SourceFile) -> String {
    let is_utf8 = str::from_utf8(&file.bytes).is_ok();
    let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    encoding.decode(&file.bytes).0.into()
}

/// Makes pasted quotes, spaces and dashes plain, but not inside a comment or a quoted text.
pub fn plain_characters(draft: &mut Draft) {
    for token in draft.tokens.clone() {
        let mut characters = token.text.char_indices();
        for (at, c) in [characters.next(), characters.next_back()].into_iter().flatten() {
            if let Some((_, plain, _)) = PASTED.iter().find(|(pasted, ..)| pasted.contains(c)) {
                draft.replace(token.at + at..token.at + at + c.len_utf8(), plain);
            }
        }
    }
}

pub fn lines_added(old: &SourceFile, new: &SourceFile) -> usize {
    let [old, new] = [old, new].map(|file| text_of(file).split('\n').count());
    new.saturating_sub(old)
}

/// The changes as a unified diff with no context, safe to print; empty if there are none.
pub fn diff(old: &SourceFile, new: &SourceFile) -> String {
    let (added, before, after) = (lines_added(old, new), text_of(old), text_of(new));
    let shown = |line: &str| {
        let pieces = line.trim_end_matches('\r').split('\t').map(|it| clipped(it, MAX_WIDTH_SHOWN));
        pieces.collect::<Vec<_>>().join("\t")
    };
    let mut lines = after.split('\n');
    let mut hunks = if added > 0 { format!("@@ -0,0 +1,{added} @@\n") } else { String::new() };
    hunks.extend(lines.by_ref().take(added).map(|line| format!("+{}\n", shown(line))));
    for ((old, new), at) in before.split('\n').zip(lines).zip(1..).filter(|((a, b), _)| a != b) {
        hunks += &format!("@@ -{at} +{} @@\n-{}\n+{}\n", at + added, shown(old), shown(new));
    }
    let name = printable(&old.name);
    if hunks.is_empty() { hunks } else { format!("--- {name}\n+++ {name}\n{hunks}") }
}
