//! Canvas's gradebook export. Its headings are English in every language.

use squares_core::text::{TextError, quoted};

use super::table::{self, Person, Table};
use crate::grading::intake::naming::{System, is_number};
use crate::grading::intake::sheet::{Row, Sheet, number};

const MAXIMUM_ROW: &str = "Points Possible";
/// How the headings of totals end, before the grading period in brackets.
const TOTALS: [&str; 8] = [
    "Current Score",
    "Final Score",
    "Current Points",
    "Final Points",
    "Current Grade",
    "Final Grade",
    "Override Score",
    "Override Grade",
];
/// The cells of a student who is excused, or was not set the assignment.
const LOCKED: [&str; 2] = ["EX", "N/A"];

pub fn is_header(row: &Row) -> bool {
    row.column("ID").is_some() && row.column("Student").or(row.column("LastName")).is_some()
}

pub fn read(sheet: &Sheet, top: usize, wanted: Option<&str>) -> Result<Table, TextError> {
    let (header, rows) = (&sheet.rows[top], &sheet.rows[top + 1..]);
    let names = ["Student", "LastName", "FirstName"].map(|heading| header.column(heading));
    // Sorting the sheet can put it anywhere.
    let is_maximum = |row: &Row| row.column(MAXIMUM_ROW).is_some();
    let maxima = rows.iter().find(|row| is_maximum(row));
    let column =
        marks_column(header, maxima, wanted).map_err(|cause| sheet.fault(header, cause))?;

    let mut people = Vec::new();
    for (index, row) in (top + 1..).zip(rows).filter(|(_, row)| !is_maximum(row) && !is_header(row))
    {
        let name = names.iter().map(|column| row.cell(*column)).filter(|name| !name.is_empty());
        let name = name.collect::<Vec<_>>().join(", ");
        // A spreadsheet may have given it decimals.
        let cell = row.cell(header.column("ID"));
        let id = cell.strip_suffix(".00").or(cell.strip_suffix(".0")).unwrap_or(cell);
        if !id.is_empty() && !is_number(id) {
            let cause =
                format!("the ID {} is no whole number; export the gradebook again", quoted(id));
            return Err(sheet.fault(row, cause));
        } else if !id.is_empty() || !name.is_empty() {
            people.push(Person {
                row: index,
                name,
                id: id.into(),
                logins: table::logins(header, row),
                maximum: maxima.map_or("", |maxima| maxima.cell(column)).into(),
                is_locked: LOCKED.iter().any(|word| row.cell(column).eq_ignore_ascii_case(word)),
                ..Person::default()
            });
        }
    }
    Ok(Table { system: System::Canvas, column, people, ..Table::default() })
}

fn marks_column(header: &Row, maxima: Option<&Row>, wanted: Option<&str>) -> Result<usize, String> {
    // An assignment is headed `Name (77)`, and so is a total of the grading period "2026".
    let assignment = |column: usize| {
        let (name, id) = header.cell(column).strip_suffix(')')?.rsplit_once(" (")?;
        let has_maximum = maxima.and_then(|row| number(row.cell(column))).is_some();
        let is_total = TOTALS.iter().any(|total| name.ends_with(total)) && !has_maximum;
        (is_number(id) && !is_total).then_some(name)
    };
    let fits = |column: &usize| match wanted {
        Some(wanted) => {
            let mut names = assignment(*column).into_iter().chain([header.cell(*column)]);
            names.any(|name| name.to_lowercase() == wanted.to_lowercase())
        }
        None => assignment(*column).is_some(),
    };
    let columns = || 0..header.cells.len();
    let all = columns().filter(|at| assignment(*at).is_some()).map(|at| header.cell(at));
    match (&columns().filter(fits).collect::<Vec<_>>()[..], wanted) {
        ([column], _) => Ok(*column),
        ([], None) => Err("there is no assignment's column; name one with --column".into()),
        ([], Some(wanted)) => Err(table::no_such_column(wanted, all)),
        _ => Err(format!(
            "there are several assignments; choose with --column from {}",
            table::listed(all)
        )),
    }
}
