//! Whether some rows make a grid, with the empty rows that it needs; and why not.

use super::row::{Row, are_trimmed, strength, usual_side, usual_width};
use super::{Cell, Draft, Filler, ReadOptions, margins, size_advice};
use crate::text::TextError;

/// The grid that the rows from `start` on make, if they are set apart from all round them.
pub fn set_apart(rows: &[Row], start: usize, after: &[Filler], how: &ReadOptions) -> Option<Draft> {
    let (rows, is_first) = (&rows[start..], start == 0);
    (is_first || !rows[0].before.is_empty()).then_some(())?;
    let breaks = || rows[1..].iter().map(|row| &row.before[..]);
    let inside = breaks().map(strength).max().unwrap_or_default();
    if strength(after) > inside && (is_first || strength(&rows[0].before) > inside) {
        // While only empty rows have followed, it is not known how many there are.
        let is_open = matches!(after.last(), Some(Filler::Blank(_)));
        return of(rows, if is_open { &[] } else { after }, how);
    }
    // The breaks inside may be its own empty rows. With many, they are spacing.
    let all = with_empty_rows(rows);
    let empty = all.len() - rows.len();
    let is_plain = empty == breaks().flatten().count() && 3 * empty <= all.len();
    is_plain.then(|| margins::within(&all, how))?
}

/// The grid that rows make. `after` is all that follows them, or nothing if that is not yet known.
pub fn of(rows: &[Row], after: &[Filler], options: &ReadOptions) -> Option<Draft> {
    if rows.get(1..)?.iter().any(|row| row.before.contains(&Filler::Title)) {
        return None;
    }
    margins::within(rows, options).or_else(|| {
        let mut all = with_empty_rows(rows);
        let missing = usual_side(rows, options).saturating_sub(all.len());
        let [mut above, mut below] = empty_rows_round(rows, after);
        above.truncate(missing);
        below.truncate(missing);
        // The empty rows round it count only if there is one way to take them.
        if above.len() + below.len() == missing && !after.is_empty() {
            all = [above, all, below].concat();
        }
        margins::within(&all, options)
    })
}

/// The row that a filler is, if it is written as these rows would write an empty one.
fn empty_row(rows: &[Row], filler: &Filler) -> Option<Row> {
    let Filler::Blank(cells) = filler else { return None };
    let is_alike = |row: &&Row| row.cells.len() == cells.len() && row.cells.contains(&cells[0]);
    rows.iter().find(is_alike).map(|row| Row { cells: cells.clone(), ..row.clone() })
}

/// The rows, and the fillers between them that can be rows. In a trimmed sheet an empty line can.
fn with_empty_rows(rows: &[Row]) -> Vec<Row> {
    let is_ragged = are_trimmed(rows) && rows.iter().any(|r| r.cells.len() != rows[0].cells.len());
    let mut all = rows[..1].to_vec();
    for row in &rows[1..] {
        all.extend(row.before.iter().filter_map(|filler| match filler {
            Filler::Gap if is_ragged => Some(Row { cells: Vec::new(), ..row.clone() }),
            _ => empty_row(rows, filler),
        }));
        all.push(row.clone());
    }
    all
}

/// The empty rows right above and right below. Between two grids, one only parts them.
fn empty_rows_round(rows: &[Row], after: &[Filler]) -> [Vec<Row>; 2] {
    [Vec::from_iter(rows[0].before.iter().rev()), Vec::from_iter(after)].map(|fillers| {
        let mut empty = Vec::from_iter(fillers.iter().map_while(|filler| empty_row(rows, filler)));
        empty.truncate(fillers.len().saturating_sub(1));
        empty
    })
}

/// Why rows make no grid of this side.
pub fn fault(rows: &[Row], after: &[Filler], side: usize, options: &ReadOptions) -> TextError {
    // With labels or spare columns, all rows are wider than the grid.
    let (count, width) = (rows.len(), usual_width(rows).max(side));
    if let Some(row) = rows[1..].iter().find(|row| row.before.contains(&Filler::Title)) {
        return TextError::at(row.line - 1, "a line of words stands among this grid's rows");
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width && !are_trimmed(rows)) {
        let count = (row.cells.len() + side).saturating_sub(width);
        let more = match row.cells.iter().find(|cell| cell.least_side() == usize::MAX) {
            Some(odd) => &format!(", among them {odd}"),
            None if count > side || !row.cells.contains(&Cell::Empty) => "",
            None => "; if it leaves off empty fields, use --format sheet with squares-cli",
        };
        return TextError::at(row.line, format!("this row has {count} cells, not {side}{more}"));
    }
    let cause = match count {
        _ if !options.allows(side) => size_advice(format!("a row has {side} cells"), Some(side)),
        _ if count > side => format!("this grid has {count} rows, not {side}"),
        _ if count == side => "cannot tell which columns are the grid: put 0 in its corners".into(),
        _ if count + empty_rows_round(rows, after).concat().len() > side => {
            "cannot tell which empty rows belong to the grid: put a 0 in each that does".into()
        }
        _ => format!("this grid has {count} of its {side} rows"),
    };
    TextError::at(rows.get(side).unwrap_or(&rows[0]).line, cause)
}
