//! What a roster says, whichever system made it.

use squares_core::text::quoted;

use super::sheet::Row;
use crate::grading::intake::naming::System;

/// Columns whose value a marker may have named a student's folder after.
const LOGINS: [&str; 5] = ["SIS User ID", "SIS Login ID", "Email address", "ID number", "Username"];

pub struct Table {
    pub system: System,
    /// Where the marks go.
    pub column: usize,
    /// From the top down.
    pub people: Vec<Person>,
    /// Whether it has a column of groups for certain, and not just columns that may be one.
    pub has_groups: bool,
    /// Whether it has a status that could not be found, and so hides who was late.
    pub hides_lateness: bool,
}

#[derive(Default)]
pub struct Person {
    pub row: usize,
    pub name: String,
    pub id: String,
    /// In lower case.
    pub logins: Vec<String>,
    /// The cells that may name the person's group.
    pub groups: Vec<String>,
    /// The most marks that the system allows, as written.
    pub maximum: String,
    pub is_late: bool,
    /// The status, if it says that the work was never submitted.
    pub draft: Option<String>,
    /// Whether the system would refuse a mark, or one would undo an excuse.
    pub is_locked: bool,
}

/// A person's logins and numbers, and the start of any address.
pub fn logins(header: &Row, row: &Row) -> Vec<String> {
    let named = LOGINS.iter().map(|heading| row.cell(header.column(heading)));
    let addresses =
        row.cells.iter().map(String::as_str).filter(|it| it.contains('@') && !it.contains(' '));
    let starts = named.chain(addresses).filter_map(|login| login.split('@').next());
    starts.filter(|login| !login.is_empty()).map(str::to_lowercase).collect()
}

/// A mark or a maximum, with a point or a comma, and any unit after it: `12,5` or `20 pts`.
pub fn number(cell: &str) -> Option<f64> {
    let digits =
        cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '.' || c.is_whitespace());
    // That is a thousand to some, and one to others.
    let is_unclear = digits.split_once(',').is_some_and(|(_, decimals)| decimals.len() == 3);
    digits.replace(',', ".").parse().ok().filter(|_| !is_unclear)
}

/// Why `--column` found nothing.
pub fn no_such_column<'a>(wanted: &str, choices: impl Iterator<Item = &'a str>) -> String {
    format!("there is no column {}; there is {}", quoted(wanted), listed(choices))
}

pub fn listed<'a>(headings: impl Iterator<Item = &'a str>) -> String {
    headings.map(quoted).collect::<Vec<_>>().join(", ")
}
