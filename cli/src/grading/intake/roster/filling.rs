//! Which cells of a roster may be written: those that are empty, or hold what an earlier run wrote.

use std::collections::{BTreeMap, BTreeSet};

use squares_core::text::quoted;

use super::table::{Person, Table};
use crate::grading::escaped;
use crate::grading::intake::sheet::{Sheet, number};
use crate::grading::tasks::stored::checksum;

/// What earlier runs put into each cell, which is known by its column and its student: marks, or
/// the checksums of comments.
pub type Written = BTreeMap<String, Vec<f64>>;
/// A mark, and the feedback that goes with it.
pub type Returned<'a> = (f64, &'a str);

#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    /// On the cells that were kept.
    pub remarks: Vec<String>,
    /// The submissions whose feedback gives another mark than the roster.
    pub overruled: BTreeSet<usize>,
}

pub struct Filling<'a> {
    pub sheet: &'a Sheet,
    pub table: &'a Table,
    /// That of the marks, in lower case.
    pub heading: &'a str,
    pub overwrite: bool,
    pub written: &'a mut Written,
    pub cells: BTreeMap<(usize, usize), String>,
    pub filled: Filled,
}

impl Filling<'_> {
    pub fn put(&mut self, person: &Person, submission: usize, (mark, letter): Returned) {
        let (cell, overwrite) =
            (self.sheet.rows[person.row].cell(self.table.column), self.overwrite);
        let ours = self.ours(self.heading, person);
        let is_free = matches!(cell, "" | "-") || number(cell).is_some_and(|it| ours.contains(&it));
        if !person.is_locked && (is_free || overwrite) {
            ours.extend((!ours.contains(&mark)).then_some(mark));
            let point = if person.maximum.contains(',') { "," } else { "." };
            self.cells
                .insert((person.row, self.table.column), mark.to_string().replace('.', point));
        } else if person.is_locked || number(cell) != Some(mark) {
            let has = format!("{} has {}, not {mark}", person.student().title(), quoted(cell));
            self.filled.remarks.push(match person.is_locked {
                true => format!("Kept, as the row is locked or excused: {has}"),
                false => format!("Kept, as grade did not write it: {has}; --overwrite replaces it"),
            });
            self.filled.overruled.insert(submission);
            return;
        }
        self.comment(person, letter);
    }

    /// Takes back what an earlier run wrote for one who has no mark now.
    pub fn withdraw(&mut self, person: &Person) {
        let (row, table) = (&self.sheet.rows[person.row], self.table);
        let is_ours = |mark: &f64| self.ours(self.heading, person).contains(mark);
        let Some(mark) = number(row.cell(table.column)).filter(is_ours) else { return };
        let done = if person.is_locked { "kept, as the row is locked" } else { "taken out" };
        let who = person.student().title();
        self.filled.remarks.push(format!("No mark now, and the earlier {mark} is {done}: {who}"));
        if !person.is_locked {
            let is_ours = |at: &usize| self.ours("comment", person).contains(&gist(row.cell(*at)));
            for column in table.comments.filter(is_ours).into_iter().chain([table.column]) {
                self.cells.insert((person.row, column), String::new());
            }
        }
    }

    /// Moodle reads a comment as HTML.
    fn comment(&mut self, person: &Person, letter: &str) {
        let Some(column) = self.table.comments else { return };
        let mut html = escaped(letter.trim_end()).replace('"', "&quot;").replace('\n', "<br>");
        if !self.sheet.is_unicode() {
            let spelt = |c: char| if c.is_ascii() { c.into() } else { format!("&#{};", c as u32) };
            html = html.chars().map(spelt).collect();
        }
        let (cell, new) = (self.sheet.rows[person.row].cell(column), gist(&html));
        let ours = self.ours("comment", person);
        if cell.is_empty() || ours.contains(&gist(cell)) || gist(cell) == new {
            ours.extend((!ours.contains(&new)).then_some(new));
            self.cells.insert((person.row, column), format!("<pre>{html}</pre>"));
        } else {
            let who = person.student().title();
            self.filled
                .remarks
                .push(format!("Kept, as grade did not write it: the comment for {who}"));
        }
    }

    fn ours(&mut self, heading: &str, person: &Person) -> &mut Vec<f64> {
        self.written.entry(person.cell(heading)).or_default()
    }
}

/// A checksum of a comment that stays the same when Moodle's export strips its markup.
fn gist(html: &str) -> f64 {
    let markup = ["<pre>", "</pre>", "<br>", "&lt;", "&gt;", "&quot;", "&amp;"];
    let text = markup.iter().fold(html.to_string(), |text, it| text.replace(it, ""));
    checksum(text.replace(|c: char| !c.is_alphanumeric(), "")).into()
}
