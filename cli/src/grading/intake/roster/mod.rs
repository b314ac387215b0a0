//! A Canvas gradebook export or a Moodle worksheet: who is on it, and where their marks go.

mod canvas;
mod matching;
mod moodle;
mod sheet;
mod table;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use squares_core::text::{TextError, decode, quoted};

use super::naming::{Student, System};
use super::submission::Submission;
use crate::failure::Failure;
use crate::source::Source;
use matching::Match;
use sheet::Sheet;
use table::{Person, Table, number};

const MAX_BYTES: u64 = 32 << 20;
/// How far down the header may be.
const MAX_TITLE_ROWS: usize = 10;
const MAX_TITLE_BYTES: usize = 256 << 10;
/// A mark typed for another member would go to the whole group too.
const CANVAS_GROUPS: &str = "The files seem named after groups, whose members no export lists. One \
    member's cell is filled, and Canvas gives that mark to the whole group: leave the other cells";

/// The marks that earlier runs put into each cell, which is known by its column and its student.
pub type WrittenMarks = BTreeMap<String, Vec<f64>>;

#[derive(clap::Args)]
pub struct Options {
    /// A Canvas gradebook export or a Moodle worksheet, to copy to DIR with the marks filled in
    #[arg(long = "roster", id = "roster", value_name = "FILE", requires = "out")]
    pub path: Option<PathBuf>,
    /// The roster's column for the marks, if it has several assignments
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,
    /// What the assignment is out of, if the roster does not say
    #[arg(long, value_name = "N", requires = "roster", value_parser = positive)]
    maximum: Option<f64>,
    /// Also replace marks in the roster that grade did not write
    #[arg(long, requires = "roster")]
    overwrite: bool,
}

pub struct Roster<'a> {
    pub path: &'a Path,
    options: &'a Options,
    sheet: Sheet,
    table: Table,
    heading: String,
    /// For each person, the index of what they handed in.
    submissions: Vec<Option<usize>>,
}

impl<'a> Roster<'a> {
    /// The roster that the options name, if they do.
    pub fn read(options: &'a Options, needs_lateness: bool) -> Result<Option<Self>, Failure> {
        let Some(path) = &options.path else { return Ok(None) };
        let (source, mut bytes) = (Source(path), Vec::new());
        let read = source.open()?.take(MAX_BYTES + 1).read_to_end(&mut bytes);
        if read.map_err(|error| source.failure(error))? as u64 > MAX_BYTES {
            let cause = format!("larger than the limit of {} MiB", MAX_BYTES >> 20);
            return Err(source.failure(TextError::whole(cause)));
        }
        let (sheet, top, table) = parse(&bytes, options).map_err(|error| source.failure(error))?;
        if needs_lateness && table.hides_lateness {
            let cause = "cannot tell who was late; rename the column of statuses to Status";
            return Err(source.failure(sheet.fault(&sheet.rows[top], cause)));
        }
        let heading = sheet.rows[top].cell(table.column).to_lowercase();
        let submissions = vec![None; table.people.len()];
        Ok(Some(Self { path, options, sheet, table, heading, submissions }))
    }

    /// Finds the rows of each submission, and adds to it what they say. Returns remarks on drafts
    /// and on those who are in only one of the two lists.
    pub fn claim(&mut self, submissions: &mut [Submission]) -> Result<Vec<String>, Failure> {
        let students: Vec<_> = submissions.iter().map(|submission| &submission.student).collect();
        let matches = matching::find(&self.table, &students)
            .map_err(|cause| Source(self.path).failure(TextError::whole(cause)))?;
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
                    title(people[0])
                )),
                Match::Person(_) | Match::Group(_) => {}
            }
            adopt(submission, &people, matches!(found, Match::Group(_)));
            if let Some(status) = people.iter().find_map(|person| person.draft.as_ref()) {
                remarks.push(format!(
                    "Marked, but only a draft: {}: {status}",
                    submission.student.title()
                ));
                submission.notes.push(format!("its status is {}", quoted(status)));
            }
        }
        let absent = self.table.people.iter().zip(&self.submissions).filter(|(_, it)| it.is_none());
        let lack = if are_groups { "no file has their id" } else { "handed in nothing" };
        remarks.extend(absent.map(|(it, _)| format!("On the roster, but {lack}: {}", title(it))));
        Ok(remarks)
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
        Err(Source(self.path).failure(TextError::whole(cause)))
    }

    /// The file with each submission's mark, scaled from `total`, and remarks on the cells that
    /// were kept.
    pub fn fill(
        &self,
        marks: &[Option<f64>],
        total: f64,
        written: &mut WrittenMarks,
    ) -> Result<(Vec<u8>, Vec<String>), Failure> {
        let (mut cells, mut remarks) = (Vec::new(), Vec::new());
        for (person, submission) in self.table.people.iter().zip(&self.submissions) {
            let Some(mark) = submission.and_then(|index| marks[index]) else { continue };
            let mark = (mark * self.maximum(person)? / total * 100.0).round() / 100.0;
            let (who, cell) = (title(person), self.sheet.rows[person.row].cell(self.table.column));
            let student = if person.id.is_empty() { &person.name } else { &person.id };
            let ours = written.entry(format!("{}: {student}", self.heading)).or_default();
            let is_free =
                matches!(cell, "" | "-") || number(cell).is_some_and(|it| ours.contains(&it));
            if person.is_locked {
                remarks.push(format!(
                    "Kept, as the row is locked or excused: {who} has {}, not {mark}",
                    quoted(cell)
                ));
            } else if is_free || self.options.overwrite {
                ours.extend((!ours.contains(&mark)).then_some(mark));
                let point = if person.maximum.contains(',') { "," } else { "." };
                cells.push((person.row, mark.to_string().replace('.', point)));
            } else if number(cell) != Some(mark) {
                remarks.push(format!(
                    "Kept, as grade did not write it: {who} has {}, not {mark}; --overwrite replaces it",
                    quoted(cell)
                ));
            }
        }
        Ok((self.sheet.with(self.table.column, &cells), remarks))
    }
}

/// The sheet, the row of its header, and what it says.
fn parse(bytes: &[u8], options: &Options) -> Result<(Sheet, usize, Table), TextError> {
    let found = b",;\t|".iter().find_map(|separator| {
        let sheet = Sheet::new(&bytes[..bytes.len().min(MAX_TITLE_BYTES)], *separator);
        let is_header = |at: &usize| {
            canvas::is_header(&sheet.rows[*at])
                || moodle::is_header(&sheet.rows[*at], sheet.rows.get(at + 1))
        };
        (0..sheet.rows.len().min(MAX_TITLE_ROWS))
            .find(is_header)
            .map(|top| (Sheet::new(bytes, *separator), top))
    });
    let (sheet, top) = found.ok_or(TextError::whole(
        "this is no roster: give the CSV of a Canvas export, which has the columns Student and ID, \
         or of a Moodle worksheet, with its columns in their order",
    ))?;
    sheet.check(top)?;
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
    if is_group {
        let mut members: Vec<_> = people.iter().map(|person| title(person)).collect();
        members.sort();
        submission.notes.push(format!("the group is {}", members.join(", ")));
    } else {
        submission.student.id.clone_from(&first.id);
        if !first.name.is_empty() && !first.name.contains(char::REPLACEMENT_CHARACTER) {
            submission.student.name.clone_from(&first.name);
        }
    }
}

fn title(person: &Person) -> String {
    let name = if person.name.is_empty() { "Participant" } else { &person.name };
    Student { name: name.into(), id: person.id.clone(), ..Student::default() }.title()
}

fn positive(text: &str) -> Result<f64, &'static str> {
    number(text).filter(|it| it.is_finite() && *it > 0.0).ok_or("a maximum is a number above 0")
}
