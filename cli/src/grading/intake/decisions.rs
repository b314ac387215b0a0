//! `decisions.csv`: the marker's own marks, extensions and comments, as a spreadsheet saves them.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use squares_core::text::{TextError, decode, printable, quoted};

use super::roster::Roster;
use super::sheet::{self, Row, Sheet, number};
use super::submission::Submission;
use crate::failure::Failure;
use crate::source::Source;

pub const HEADINGS: [&str; 6] = ["id", "name", "mark", "adjust", "days_late", "comment"];
const MAX_DAYS: f64 = 1000.0;

/// One student's row. Marks are in the rubric's points.
#[derive(Clone, Default, PartialEq)]
pub struct Decision {
    /// Final, whatever else applies.
    pub mark: Option<f64>,
    pub adjust: Option<f64>,
    pub days_late: Option<f64>,
    /// One line, safe to print.
    pub comment: String,
}

impl Decision {
    /// Whether the marker has judged the work, even if only to agree.
    pub fn is_on_the_mark(&self) -> bool {
        self.mark.or(self.adjust).is_some()
    }
}

/// The decision on each submission, if the file is there. Whoever has a mark in it, and is on the
/// roster but handed in nothing, is added.
pub fn read(
    path: Option<PathBuf>,
    all: &mut Vec<Submission>,
    mut roster: Option<&mut Roster>,
    total: f64,
) -> Result<Vec<Decision>, Failure> {
    let handed_in = all.len();
    let Some(path) = path.filter(|path| path.symlink_metadata().is_ok()) else {
        return Ok(vec![Decision::default(); handed_in]);
    };
    let (people, absent): (Vec<_>, Vec<_>) = roster.iter().flat_map(|it| it.absent()).unzip();
    all.extend(absent);
    let mut decisions = parse(&sheet::bytes_of(&path)?, all, roster.as_deref(), total)
        .map_err(|error| Source(&path).failure(error))?;
    let absent = all.split_off(handed_in).into_iter().zip(decisions.split_off(handed_in));
    for ((submission, decision), person) in absent.zip(people) {
        if let Some(roster) = roster.as_mut().filter(|_| decision.mark.is_some()) {
            roster.give(person, all.len());
            all.push(submission);
            decisions.push(decision);
        }
    }
    Ok(decisions)
}

fn parse(
    bytes: &[u8],
    all: &[Submission],
    roster: Option<&Roster>,
    total: f64,
) -> Result<Vec<Decision>, TextError> {
    let is_header = |row: &Row, _: Option<&Row>| column(row, "id").is_some() && row.cells.len() > 1;
    let (sheet, top) = Sheet::find(bytes, is_header)?.ok_or_else(|| {
        TextError::at(1, format!("the headings must be {}, saved as CSV", HEADINGS.join(",")))
    })?;
    let header = &sheet.rows[top];
    check_headings(header).map_err(|cause| sheet.fault(header, cause))?;
    let mut decisions = vec![Decision::default(); all.len()];
    let mut take = |row: &Row| {
        let cell = |heading| row.cell(column(header, heading));
        let decision = Decision {
            mark: amount("mark", cell("mark"), 0.0..=total)?,
            adjust: amount("adjust", cell("adjust"), -total..=total)?,
            days_late: amount("days_late", cell("days_late"), 0.0..=MAX_DAYS)?,
            comment: printable(&Vec::from_iter(cell("comment").split_whitespace()).join(" ")),
        };
        if decision == Decision::default() {
            return Ok(());
        } else if decision.comment.contains(char::REPLACEMENT_CHARACTER) {
            return Err("the comment is not UTF-8; save the file as \"CSV UTF-8\"".into());
        } else if row.cells.len() > header.cells.len() && has_split_number(row) {
            return Err("this row has more cells than the heading; write 7,5 as 7.5".into());
        }
        let (id, name) = (cell("id"), cell("name"));
        let index = whose(id, name, all)?;
        // Moodle numbers groups and participants apart, so one number may be both.
        if all[index].student.name != name && roster.is_some_and(|it| it.has(id, name)) {
            let (name, other) = (quoted(name), all[index].student.title());
            return Err(format!("this would go to {other}; for {name}, give the group's id"));
        }
        match std::mem::replace(&mut decisions[index], decision) == Decision::default() {
            true => Ok(()),
            false => Err(format!("{} has a row above too", all[index].student.title())),
        }
    };
    for row in sheet.rows[top + 1..].iter().filter(|row| row.cells != header.cells) {
        take(row).map_err(|cause: String| sheet.fault(row, cause).in_text(&decode(bytes)))?;
    }
    Ok(decisions)
}

fn column(header: &Row, heading: &str) -> Option<usize> {
    header.cells.iter().position(|cell| is_heading(cell, heading))
}

fn is_heading(cell: &str, heading: &str) -> bool {
    cell.replace([' ', '-'], "_").eq_ignore_ascii_case(heading)
}

/// A column of the marker's own is passed over, unless it may be one of ours misspelt.
fn check_headings(header: &Row) -> Result<(), String> {
    let count = |heading| header.cells.iter().filter(|cell| is_heading(cell, heading)).count();
    let is_own =
        |cell: &&String| !cell.is_empty() && !HEADINGS.iter().any(|it| is_heading(cell, it));
    let missing = HEADINGS[2..].iter().find(|heading| count(heading) == 0);
    if let Some(twice) = HEADINGS.iter().find(|heading| count(heading) > 1) {
        return Err(format!("two columns are headed {twice}"));
    } else if let Some((own, missing)) = header.cells.iter().find(is_own).zip(missing) {
        return Err(format!("there is a column {}, but none headed {missing}", quoted(own)));
    }
    Ok(())
}

fn amount(heading: &str, cell: &str, range: RangeInclusive<f64>) -> Result<Option<f64>, String> {
    // A unit after it could as well be a slip of the finger.
    let is_plain = cell.ends_with(|c: char| c.is_ascii_digit());
    match number(&cell.replace('\u{2212}', "-")).filter(|it| is_plain && range.contains(it)) {
        None if !cell.is_empty() => {
            let (least, most) = range.into_inner();
            Err(format!("{heading} must be a number from {least} to {most}, not {}", quoted(cell)))
        }
        // Adding 0 turns -0 into 0.
        amount => Ok(amount.map(|it| it + 0.0)),
    }
}

/// Whether two cells may be one number with a decimal comma that was typed without quotes.
fn has_split_number(row: &Row) -> bool {
    row.cells[1..].windows(2).any(|pair| pair.iter().all(|cell| cell.parse::<i32>().is_ok()))
}

/// The submission with this id. The name counts only among several that the id could be.
fn whose(id: &str, name: &str, all: &[Submission]) -> Result<usize, String> {
    let fits = |it: &Submission| is_id(id, it.student.key()) || is_id(id, it.key());
    let mut found: Vec<_> = (0..all.len()).filter(|index| fits(&all[*index])).collect();
    if found.is_empty() {
        return Err(format!("no student has the id {}", quoted(id)));
    } else if found.len() > 1 {
        found.retain(|index| all[*index].student.name == name);
    }
    match found[..] {
        [index] => Ok(index),
        _ => Err(format!("{} could be several students; type the whole id as text", quoted(id))),
    }
}

/// Whether a cell holds an id, even if a spreadsheet has made `0042` into `42` or `42,00`, `1234`
/// into `1,234`, or a long one into `2.02612E+11`.
fn is_id(cell: &str, id: &str) -> bool {
    let (cell, id) = (cell.trim_start_matches('\''), printable(id.trim_start_matches('\'')));
    let Ok(number) = id.parse::<f64>() else { return cell == id.trim() };
    let groups: Vec<_> = cell.split([',', '.', ' ', '\'', '\u{202f}']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let shown = if is_grouped { groups.concat() } else { cell.replace(',', ".") };
    let rounded = shown.find(['e', 'E']).map(|at| format!("{number:.*e}", at.saturating_sub(2)));
    cell == id || shown.parse().is_ok_and(|it: f64| rounded.unwrap_or(id).parse() == Ok(it))
}
