//! Lines that have lost their puzzle, such as a link that was cut.
//!
//! No format can tell such a line from a title. But it is written like its neighbours, and it must
//! keep its place, or every later answer would stand beside the wrong puzzle.

use std::cell::OnceCell;

use super::blocks::Block;
use super::item::{Filler, Item};
use crate::text::{TextError, quoted};

#[derive(Default)]
pub struct Neighbours {
    /// The line of the latest puzzle.
    latest: String,
    /// What stood before the puzzle there, with `#` for each id, once a title has asked.
    lead: OnceCell<Option<String>>,
    /// How many fields that line or the header had, and whether a space followed a comma.
    layout: (usize, bool),
    /// Whether that line was a large puzzle alone, whose start can pass for a word.
    is_large: bool,
    /// The latest few titles since then.
    titles: Vec<(usize, String)>,
    /// The title above the first puzzle. Files that were joined repeat it.
    heading: Option<String>,
}

impl Neighbours {
    /// The faults of titles that are like the puzzle before them, or like the one in this block.
    pub fn check(&mut self, block: &Block, items: &[Item]) -> Vec<TextError> {
        let (text, fields) = (&*block.code, &block.fields);
        let layout = || (fields.len(), text.contains(", "));
        let lost = match items {
            [Item::Filler(Filler::Title)] => {
                let filled = fields.iter().filter(|field| !field.is_empty()).count();
                let is_header = fields.iter().any(|field| field.eq_ignore_ascii_case("puzzle"));
                if is_header && filled == fields.len() {
                    self.layout = layout();
                }
                self.titles.drain(..self.titles.len().saturating_sub(12));
                self.titles.push((block.line, text.into()));
                // A sheet pads a title with empty fields, but in two columns it is then like a row.
                let is_row = layout() == self.layout && filled > usize::from(fields.len() > 2);
                let is_lost = is_row || self.leads(text) || self.starts_link(text);
                let is_heading = is_header || self.heading.as_deref() == Some(text);
                Vec::from_iter(self.titles.pop_if(|_| is_lost && !is_heading))
            }
            [Item::Whole(..) | Item::Board(_)] => {
                text.clone_into(&mut self.latest);
                (self.lead, self.layout) = (OnceCell::new(), layout());
                self.is_large = text.len() > 81 && are_large_cells(text);
                let is_lost =
                    |it: &str| self.leads(it) || self.starts_link(it) && !self.is_site(it);
                let (lost, titles): (Vec<_>, Vec<_>) =
                    self.titles.iter().cloned().partition(|(_, title)| is_lost(title));
                self.heading = self.heading.take().or_else(|| Some(titles.last()?.1.clone()));
                self.titles.clear();
                lost
            }
            _ => Vec::new(),
        };
        let cause = "is written like its neighbours, but has no whole puzzle; put # before a title";
        lost.iter().map(|(at, it)| TextError::at(*at, quoted(it.trim()) + " " + cause)).collect()
    }

    fn lead(&self) -> Option<&str> {
        self.lead.get_or_init(|| lead(&self.latest)).as_deref()
    }

    /// After a space, only cells tell a puzzle's place from the next word of a title.
    fn leads(&self, text: &str) -> bool {
        let Some(lead) = self.lead() else { return self.is_large && are_large_cells(text) };
        if let Some(link) = lead.find("http") {
            return masked(text).contains(&lead[link..]);
        }
        let is_cells = |rest: &str| rest.is_empty() || rest.starts_with(['#', '.']);
        masked(text).strip_prefix(lead).is_some_and(|rest| !lead.ends_with(' ') || is_cells(rest))
    }

    fn starts_link(&self, text: &str) -> bool {
        (text.contains("http") || text.contains("www."))
            && self.lead().is_some_and(|lead| lead.starts_with(&masked(text)))
    }

    /// Above its links, a site's own address says where they are from.
    fn is_site(&self, text: &str) -> bool {
        let parts = if self.latest.contains("://") { 3 } else { 1 };
        text.trim().trim_end_matches('/').split('/').eq(self.latest.trim().split('/').take(parts))
    }
}

fn are_large_cells(text: &str) -> bool {
    text.trim().bytes().all(|cell| matches!(cell, b'.' | b'0'..=b'9' | b'A'..=b'P'))
}

/// What stands before a line's longest word, unless that is mere punctuation.
fn lead(text: &str) -> Option<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"._%".contains(c));
    // The first of equals, as a solution follows its puzzle.
    let (before, _) = text.split_once(words.rev().max_by_key(|word| word.len())?)?;
    (before.len() < 200 && before.contains(char::is_alphanumeric)).then(|| masked(before))
}

/// A text with `#` for each word that has a digit.
fn masked(text: &str) -> String {
    let parts = text.trim_start().split_inclusive(|c: char| !c.is_alphanumeric());
    let end = |part| str::trim_start_matches(part, char::is_alphanumeric);
    parts.flat_map(|p| if p.contains(char::is_numeric) { ["#", end(p)] } else { [p, ""] }).collect()
}
