//! What a roster says, whichever system made it.

use squares_core::text::quoted;

use crate::grading::intake::naming::{Student, System};
use crate::grading::intake::sheet::Row;

/// Columns whose value a marker may have named a student's folder after.
const LOGINS: [&str; 5] = ["SIS User ID", "SIS Login ID", "Email address", "ID number", "Username"];

#[derive(Default)]
pub struct Table {
    pub system: System,
    /// Where the marks go.
    pub column: usize,
    /// Where the feedback goes, if anywhere.
    pub comments: Option<usize>,
    /// From the top down.
    pub people: Vec<Person>,
    /// What everyone is called in blind marking, such as Participant.
    pub alias: String,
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
    pub seconds_late: Option<usize>,
    /// The status, if it says that the work was never submitted.
    pub draft: Option<String>,
    /// Whether the system would refuse a mark, or one would undo an excuse.
    pub is_locked: bool,
}

impl Person {
    pub fn student(&self) -> Student {
        let name = if self.name.is_empty() { "Participant" } else { &self.name };
        Student { name: name.into(), id: self.id.clone(), ..Student::default() }
    }

    /// What the person's cell under a heading is known by, from run to run.
    pub fn cell(&self, heading: &str) -> String {
        format!("{heading}: {}", if self.id.is_empty() { &self.name } else { &self.id })
    }
}

/// A person's logins and numbers, and the start of any address.
pub fn logins(header: &Row, row: &Row) -> Vec<String> {
    let named = LOGINS.iter().map(|heading| row.cell(header.column(heading)));
    let addresses =
        row.cells.iter().map(String::as_str).filter(|it| it.contains('@') && !it.contains(' '));
    let starts = named.chain(addresses).filter_map(|login| login.split('@').next());
    starts.filter(|login| !login.is_empty()).map(str::to_lowercase).collect()
}

/// Why `--column` found nothing.
pub fn no_such_column<'a>(wanted: &str, choices: impl Iterator<Item = &'a str>) -> String {
    format!("there is no column {}; there is {}", quoted(wanted), listed(choices))
}

pub fn listed<'a>(headings: impl Iterator<Item = &'a str>) -> String {
    headings.map(quoted).collect::<Vec<_>>().join(", ")
}
