//! Lines that have lost their puzzle, such as a link that was cut.
//!
//! No format can tell such a line from a title. But it is written like its neighbours, and it must
//! keep its place, or every later answer would stand beside the wrong puzzle.

use std::cell::OnceCell;

use super::blocks::Block;
use super::item::{Filler, Item};
use crate::text::{TextError, quoted};

/// How many fields a line has, and whether a space follows a comma, as in a sentence.
type Layout = (usize, bool);
/// A line's number and text.
type Title = (usize, String);

#[derive(Default)]
pub struct Neighbours {
    /// The line of the latest puzzle.
    latest: String,
    /// What stood before the puzzle there, with `#` for each id, once a title has asked.
    lead: OnceCell<Option<String>>,
    layout: Layout,
    /// Whether that line was a large puzzle alone, whose start can pass for a word.
    is_large: bool,
    /// The latest few titles since then.
    titles: Vec<Title>,
    /// The title above the first puzzle. Files that were joined repeat it.
    heading: Option<String>,
    table: Table,
}

/// The table that the latest puzzle or header may be part of.
#[derive(Default)]
struct Table {
    layout: Layout,
    /// Whether a header has named the puzzles' column, so that the next line is no header too.
    is_named: bool,
    /// The lines since, which are rows if the table goes on. If not, they are notes below it.
    rows: Vec<Title>,
}

impl Neighbours {
    /// The faults of titles that are like the puzzle before them, or like the one in this block.
    pub fn check(&mut self, block: &Block, items: &[Item]) -> Vec<TextError> {
        let lost = match items {
            [Item::Filler(Filler::Title)] => Vec::from_iter(self.title(block)),
            [Item::Whole(..) | Item::Board(_)] => self.puzzle(block),
            [Item::Row(_)] => {
                self.table = Table::default();
                Vec::new()
            }
            _ => Vec::new(),
        };
        let cause = "is written like its neighbours, but has no whole puzzle; put # before a title";
        lost.iter().map(|(at, it)| TextError::at(*at, quoted(it.trim()) + " " + cause)).collect()
    }

    /// Gives a title back if it is like the latest puzzle, and otherwise keeps it for the next.
    fn title(&mut self, block: &Block) -> Option<Title> {
        let (text, fields, layout) = (&*block.code, &block.fields, layout(block));
        let title = (block.line, text.into());
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        let is_named = fields.iter().any(|field| field.eq_ignore_ascii_case("puzzle"));
        let is_heading = is_named || self.heading.as_deref() == Some(text);
        let is_row = layout == self.layout && filled > 1;
        let is_in_table = layout == self.table.layout && filled > 0;
        let may_be_header = filled == fields.len() && !(is_in_table && self.table.is_named);
        if !is_heading && (is_row || self.leads(text) || self.starts_link(text)) {
            return Some(title);
        } else if filled > 1 && (is_named || may_be_header) {
            self.table = Table { layout, is_named, rows: Vec::new() };
        } else if is_in_table && !is_heading {
            self.table.rows.push(title);
            return None;
        }
        self.titles.drain(..self.titles.len().saturating_sub(12));
        self.titles.push(title);
        None
    }

    /// The titles before a puzzle that are like it.
    fn puzzle(&mut self, block: &Block) -> Vec<Title> {
        block.code.clone_into(&mut self.latest);
        (self.lead, self.layout) = (OnceCell::new(), layout(block));
        self.is_large = self.latest.len() > 81 && are_large_cells(&self.latest);
        let is_lost = |it: &str| (self.leads(it) || self.starts_link(it)) && !self.is_site(it);
        let (mut lost, titles): (Vec<_>, Vec<_>) =
            self.titles.iter().cloned().partition(|(_, title)| is_lost(title));
        self.heading = self.heading.take().or_else(|| Some(titles.last()?.1.clone()));
        self.titles.clear();
        let next = Table { layout: self.layout, ..Table::default() };
        let Table { layout, rows, .. } = std::mem::replace(&mut self.table, next);
        lost.extend(rows.into_iter().filter(|_| layout == self.layout));
        lost
    }

    fn lead(&self) -> Option<&str> {
        self.lead.get_or_init(|| lead(&self.latest)).as_deref()
    }

    /// After a space, or in a link after other words, only cells tell a puzzle's place.
    fn leads(&self, text: &str) -> bool {
        let Some(lead) = self.lead() else { return self.is_large && are_large_cells(text) };
        let (text, has_cells) = (masked(text), |rest: &str| rest.starts_with(['#', '.']));
        let link = lead.find("://").or_else(|| lead.find("www."));
        let after_link = link.and_then(|start| text.split_once(&lead[start..]));
        let is_place = |rest: &str| !lead.ends_with(' ') || rest.is_empty() || has_cells(rest);
        text.strip_prefix(lead).is_some_and(is_place)
            || after_link.is_some_and(|it| has_cells(it.1))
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

fn layout(block: &Block) -> Layout {
    (block.fields.len(), block.code.contains(", ") && !block.code.contains('"'))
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
