//! What stands round a grid and is no part of it: labels, and a sheet's spare columns.

use super::row::{Row, are_trimmed, counts_up};
use super::{Cell, Draft, ReadOptions};

/// A 9x9 grid's columns in a sheet that has an empty one between its boxes.
const SPACED_BOXES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// The grid that rows make within their margins. A first row or column that counts up is a label
/// only if the grid is whole without it.
pub fn within(rows: &[Row], options: &ReadOptions) -> Option<Draft> {
    let grid = |rows: &[Row], labels: usize| {
        let side = Some(rows.len()).filter(|side| options.allows(*side))?;
        let columns = columns(rows, labels, options)?;
        let cell = |row: &Row, at: usize| row.cells.get(at).cloned().unwrap_or(Cell::Empty);
        let cells = rows.iter().flat_map(|row| columns.iter().map(move |&at| cell(row, at)));
        Some(Draft::new(rows.iter().map(|row| row.line).collect(), cells.collect(), side))
    };
    let labelled = |rows: &[Row]| {
        let labels = rows.iter().map(|row| row.cells.first().unwrap_or(&Cell::Empty));
        counts_up(labels).then(|| grid(rows, 1))?
    };
    let (first, rest) = rows.split_first()?;
    // As in `1.` or `12:30`, right above the grid.
    let is_short = first.cells.len() <= 5 && !first.cells.contains(&Cell::Empty) && rest.len() > 7;
    let below = Some(rest).filter(|_| first.is_heading() || (is_short && !rest[0].is_parted()));
    // `1` to `9` before a last column that is empty are digits in a row that ends with a comma.
    let is_padded = first.cells.first() == Some(&Cell::Number(1))
        && rows.iter().all(|row| row.cells.last() == Some(&Cell::Empty));
    let with_labels = below.and_then(labelled).or_else(|| labelled(rows).filter(|_| !is_padded));
    with_labels.or_else(|| grid(rows, 0)).or_else(|| grid(below?, 0))
}

/// Which columns after so many `labels` are the grid, if its digits leave no doubt.
fn columns(rows: &[Row], labels: usize, options: &ReadOptions) -> Option<Vec<usize>> {
    let (side, end) = (rows.len(), rows.iter().map(|row| row.cells.len()).max()?);
    let (width, from) = (end - labels, |first: usize| Some(Vec::from_iter(first..first + side)));
    let is_trimmed = are_trimmed(rows) || options.names("sheet");
    if is_trimmed && (width == side || (width, side, labels) == (8, 9, 0)) {
        return from(labels);
    }
    if rows.iter().any(|row| row.cells.len() != end) {
        return None;
    }

    let has_digit = |row: &Row, at| !matches!(row.cells[at], Cell::Empty | Cell::Word(_));
    let used = Vec::from_iter((labels..end).filter(|&at| rows.iter().any(|it| has_digit(it, at))));
    let (first, last) = (*used.first()?, *used.last()?);
    let spaced = SPACED_BOXES.map(|at| first + at);
    let is_at_left = width == side + 1 || (first == labels && side != 8 && width < side + 4);
    match side {
        _ if width == side => from(labels),
        // More likely a larger grid that has lost rows.
        _ if width < side || matches!(width, 9 | 16 | 25) => None,
        _ if last < labels + side && is_at_left => from(labels),
        9 if last == first + 8 => from(first),
        9 if last == spaced[8] && used.iter().all(|at| spaced.contains(at)) => Some(spaced.into()),
        _ => None,
    }
}
