//! A Canvas gradebook export or a Moodle worksheet: who is on it, and where their marks go.

mod canvas;
mod filling;
mod matching;
mod moodle;
mod table;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use squares_core::text::{TextError, decode, quoted};

use super::naming::{Student, System};
use super::sheet::{self, Sheet, number};
use super::submission::Submission;
use crate::failure::Failure;
use crate::grading::tasks::task::Work;
use crate::source::Source;
pub use filling::{Filled, Written};
use filling::{Filling, Returned};
use matching::Match;
use table::{Person, Table};

/// A mark typed for another member would go to the whole group too.
const CANVAS_GROUPS: &str = "The files seem named after groups, whose members no export lists. One \
    member's cell is filled, and Canvas gives that mark to the whole group: leave the other cells";

#[derive(Clone, clap::Args)]
pub struct Options {
    /// A Canvas gradebook export or a Moodle worksheet, to copy to DIR with the marks filled in
    #[arg(long = "roster", id = "roster", value_name = "FILE", requires = "out", group = "scaled")]
    pub path: Option<PathBuf>,
    /// The roster's column for the marks, if it has several assignments
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,
    /// What the assignment is out of, if the roster or Gradescope does not say
    #[arg(long, value_name = "N", requires = "scaled", value_parser = positive)]
    pub maximum: Option<f64>,
    /// Also replace marks in the roster that grade did not write
    #[arg(long, requires = "roster")]
    overwrite: bool,
}

impl Options {
    /// With no roster, the copy that the `last` run filled in `out`. It would be out of date
    /// otherwise, and who was late would be forgotten.
    pub fn or_last(&self, last: &Value, out: Option<&Path>) -> Self {
        let path = last["name"].as_str().zip(out).map(|(name, out)| out.join(name));
        let path = path.filter(|path| path.is_file());
        if self.path.is_some() || path.is_none() {
            return self.clone();
        }
        let (column, maximum) = (last["column"].as_str().map(Into::into), last["maximum"].as_f64());
        Self { path, column, maximum, overwrite: false }
    }
}

pub struct Roster {
    pub path: PathBuf,
    options: Options,
    sheet: Sheet,
    table: Table,
    heading: String,
    /// For each person, the index of what they handed in.
    submissions: Vec<Option<usize>>,
    /// The cells of the last run's roster, each with whether this class has ever had work for it.
    last_cells: Value,
}

impl Roster {
    /// The roster that the options name, if they do.
    pub fn read(
        options: Options,
        last: &Value,
        needs_lateness: bool,
    ) -> Result<Option<Self>, Failure> {
        let Some(path) = options.path.clone() else { return Ok(None) };
        let (source, bytes) = (Source(&path), sheet::bytes_of(&path)?);
        let (sheet, top, table) = parse(&bytes, &options).map_err(|error| source.failure(error))?;
        if needs_lateness && table.hides_lateness {
            let cause = "cannot tell who was late; rename the column of statuses to Status";
            return Err(source.failure(sheet.fault(&sheet.rows[top], cause)));
        }
        let heading = sheet.rows[top].cell(table.column).to_lowercase();
        let (submissions, last_cells) = (vec![None; table.people.len()], last["cells"].clone());
        Ok(Some(Self { path, options, sheet, table, heading, submissions, last_cells }))
    }

    /// What the next run has as `last`.
    pub fn to_json(&self) -> Value {
        let (Options { column, maximum, .. }, name) = (&self.options, self.path.file_name());
        let people = self.table.people.iter().enumerate();
        let cells: Value =
            people.map(|(at, it)| (it.cell(&self.heading), self.had_work(at))).collect();
        let name = name.and_then(|it| it.to_str());
        json!({"name": name, "column": column, "maximum": maximum, "cells": cells})
    }

    /// Whether it is for another class or assignment than the last. Canvas heads each assignment's
    /// column differently, and Moodle numbers its participants anew for each.
    pub fn is_another(&self) -> bool {
        let is_new = |person: &Person| self.last_cells[person.cell(&self.heading)].is_null();
        self.last_cells.is_object() && self.table.people.iter().all(is_new)
    }

    /// Whether it has a person of this very id and name.
    pub fn has(&self, id: &str, name: &str) -> bool {
        self.table.people.iter().any(|it| it.id == id && it.name == name)
    }

    fn had_work(&self, person: usize) -> bool {
        let cell = self.table.people[person].cell(&self.heading);
        self.submissions[person].is_some() || self.last_cells[cell] == true
    }

    /// Finds the rows of each submission, and adds to it what they say. Returns remarks on drafts
    /// and on those who are in only one of the two lists.
    pub fn claim(&mut self, submissions: &mut [Submission]) -> Result<Vec<String>, Failure> {
        let students: Vec<_> = submissions.iter().map(|submission| &submission.student).collect();
        let matches = matching::find(&self.table, &students)
            .map_err(|cause| Source(&self.path).refusal(cause))?;
        let are_groups = matching::are_canvas_groups(&self.table, &students);
        let mut remarks = Vec::from_iter(are_groups.then(|| CANVAS_GROUPS.into()));
        for (index, (submission, found)) in submissions.iter_mut().zip(matches).enumerate() {
            found.people().iter().for_each(|person| self.submissions[*person] = Some(index));
            let people: Vec<_> = found.people().iter().map(|at| &self.table.people[*at]).collect();
            // Refused now, and not after the marking.
            people.iter().try_for_each(|person| self.maximum(person).map(drop))?;
            let who = submission.student.title();
            match &found {
                Match::Nobody => remarks.push(format!("Handed in, but not on the roster: {who}")),
                Match::Unclear(why) => {
                    remarks.push(format!("Handed in, but not on the roster: {who}: {why}"))
                }
                Match::NameOnly(_) => remarks.push(format!(
                    "Matched by name alone: {who} is taken for {}",
                    people[0].student().title()
                )),
                Match::Person(_) | Match::Group(_) => {}
            }
            adopt(submission, &people, matches!(found, Match::Group(_)));
            if let Some(status) = people.iter().find_map(|person| person.draft.as_ref()) {
                remarks.push(format!(
                    "Marked, but only a draft: {}: {status}",
                    submission.student.title()
                ));
                submission.is_draft = true;
                submission.notes.push(format!("its status is {}", quoted(status)));
            }
        }
        let absent = self.table.people.iter().zip(&self.submissions).filter(|(_, it)| it.is_none());
        let lack = if are_groups { "no file has their id" } else { "handed in nothing" };
        remarks.extend(
            absent.map(|(it, _)| format!("On the roster, but {lack}: {}", it.student().title())),
        );
        Ok(remarks)
    }

    /// Those who handed in nothing, each with their place, for the marker to mark by hand.
    pub fn absent(&self) -> impl Iterator<Item = (usize, Submission)> {
        let nothing = |it: &Person| {
            Submission::new(
                it.student(),
                String::new(),
                Work::Unread("nothing was handed in".into()),
            )
        };
        let people = self.table.people.iter().enumerate();
        people
            .filter(|(at, _)| self.submissions[*at].is_none())
            .map(move |(at, it)| (at, nothing(it)))
    }

    /// Gives the row of one who was [absent](Self::absent) to a submission.
    pub fn give(&mut self, person: usize, submission: usize) {
        self.submissions[person] = Some(submission);
    }

    fn maximum(&self, person: &Person) -> Result<f64, Failure> {
        let cause = match (positive(&person.maximum).ok(), self.options.maximum) {
            (Some(own), Some(given)) if own != given => {
                format!("the maximum is {own} here, but --maximum says {given}")
            }
            (Some(maximum), _) | (None, Some(maximum)) => return Ok(maximum),
            (None, None) => {
                let name = if self.table.system == System::Canvas {
                    "Points Possible"
                } else {
                    "Maximum grade"
                };
                let found = if person.maximum.is_empty() {
                    "missing".into()
                } else {
                    quoted(&person.maximum)
                };
                format!(
                    "cannot tell what the marks are out of: {name} is {found}; give it with --maximum N"
                )
            }
        };
        Err(Source(&self.path).refusal(cause))
    }

    /// The file with each submission's mark, scaled from `total`, and its feedback.
    pub fn fill(
        &self,
        all: &[Option<Returned>],
        total: f64,
        written: &mut Written,
    ) -> Result<Filled, Failure> {
        let Self { sheet, table, heading, options, .. } = self;
        let (overwrite, (cells, filled)) = (options.overwrite, Default::default());
        let mut filling = Filling { sheet, table, heading, overwrite, written, cells, filled };
        for (at, person) in table.people.iter().enumerate() {
            match self.submissions[at].map(|index| (index, all[index])) {
                Some((index, Some((mark, letter)))) => {
                    let mark = (mark * self.maximum(person)? / total * 100.0).round() / 100.0;
                    filling.put(person, index, (mark, letter));
                }
                _ if self.had_work(at) => filling.withdraw(person),
                // Any mark of ours there is from another section's download.
                _ => {}
            }
        }
        Ok(Filled { bytes: sheet.with(&filling.cells), ..filling.filled })
    }
}

/// The rows that two lists of students have on a roster. With none, the first list serves as one.
pub fn rows_of(
    roster: Option<&Roster>,
    known: &[&Student],
    new: &[&Student],
) -> (Vec<Vec<usize>>, Vec<Vec<usize>>) {
    let rows = |table, students: &[&Student]| match matching::find(table, students) {
        Ok(matches) => matches.iter().map(|found| found.people().to_vec()).collect(),
        Err(_) => vec![Vec::new(); students.len()],
    };
    if let Some(Roster { table, .. }) = roster {
        return (rows(table, known), rows(table, new));
    }
    let person = |student: &&Student| {
        // A number in a name that was made by hand may be a year.
        let id = if student.system == System::ByHand { "" } else { &student.id };
        Person { name: student.name.clone(), id: id.into(), ..Person::default() }
    };
    let table = Table { people: known.iter().map(person).collect(), ..Table::default() };
    ((0..known.len()).map(|at| vec![at]).collect(), rows(&table, new))
}

/// The sheet, the row of its header, and what it says.
fn parse(bytes: &[u8], options: &Options) -> Result<(Sheet, usize, Table), TextError> {
    let found =
        Sheet::find(bytes, |row, next| canvas::is_header(row) || moodle::is_header(row, next))?;
    let (sheet, top) = found.ok_or(TextError::whole(
        "this is no roster: give the CSV of a Canvas export, which has the columns Student and ID, \
         or of a Moodle worksheet, with its columns in their order",
    ))?;
    let read = if canvas::is_header(&sheet.rows[top]) { canvas::read } else { moodle::read };
    let table = read(&sheet, top, options.column.as_deref().map(str::trim))
        .map_err(|error| error.in_text(&decode(bytes)))?;
    Ok((sheet, top, table))
}

/// Adds to a submission what its rows say.
fn adopt(submission: &mut Submission, people: &[&Person], is_group: bool) {
    let Some(first) = people.first() else { return };
    submission.doubt = None;
    // An extension for one member is the group's, since they hand in together.
    submission.student.is_late |= people.iter().all(|person| person.is_late);
    submission.student.seconds_late = people.iter().map(|it| it.seconds_late).min().flatten();
    if is_group {
        let mut members: Vec<_> = people.iter().map(|person| person.student().title()).collect();
        members.sort();
        submission.notes.push(format!("the group is {}", members.join(", ")));
    } else {
        submission.own_key = Some(submission.student.key().into());
        submission.student.id.clone_from(&first.id);
        if !first.name.is_empty() && !first.name.contains(char::REPLACEMENT_CHARACTER) {
            submission.student.name.clone_from(&first.name);
        }
    }
}

fn positive(text: &str) -> Result<f64, &'static str> {
    number(text).filter(|it| it.is_finite() && *it > 0.0).ok_or("a maximum is a number above 0")
}
