//! `line` and `table`: a puzzle a line, alone or among ids, ratings, its regions or its solution.

use super::syntax::{self, SEPARATORS, unquoted};
use super::{Block, Cell, Item, cell, record};

pub fn read(block: &Block) -> Option<Vec<Item>> {
    let text = Some(&*block.code).filter(|text| text.len() >= 16)?;
    let grids = row_by_row(text).map_or_else(|| record::grids(text), |cells| vec![cells]);
    // Sixteen cells alone may be a row of a 16x16 grid.
    let written = grids.first()?.iter().filter(|cell| !matches!(cell, Cell::Sign(_))).count();
    let is_alone = text.matches(char::is_alphanumeric).count() == written;
    if grids[0].len() == 16 && is_alone && !text.contains(['/', ',']) {
        return None;
    }
    // Word by word, a puzzle that was cut keeps its place among the whole ones.
    let words = Vec::from_iter(text.split(' '));
    let is_damaged = |word: &&str| word.len() != grids[0].len() && record::damaged(word).is_some();
    let has_cut = words.iter().any(is_damaged) && words.iter().any(|it| it.len() == grids[0].len());
    Some(if has_cut { record::merged(in_values(&words)) } else { record::puzzles(grids) })
}

/// The puzzles in each of a line's values. Beside a whole one, even a few cells are one that was cut.
fn in_values(values: &[impl AsRef<str>]) -> Vec<Vec<Item>> {
    let values = values.iter().map(AsRef::as_ref);
    let has_whole = values.clone().any(|value| value.len() >= 81);
    let is_cut = |value: &str| has_whole && value.contains("..") && syntax::are_cells(value);
    let cut = |value| vec![Item::Whole(cell::of_chars(value), None)];
    values
        .map(
            |value| {
                if is_cut(value) && value.len() > 5 { cut(value) } else { record::in_value(value) }
            },
        )
        .collect()
}

/// A puzzle with slashes or a sheet's separators between its rows.
fn row_by_row(text: &str) -> Option<Vec<Cell>> {
    let is_separator = |c| c == '/' || SEPARATORS.contains(&c);
    let rows = Vec::from_iter(text.trim().split_terminator(is_separator).map(unquoted));
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    is_square.then(|| cell::of_chars(&rows.concat())).filter(|cells| cell::are_puzzle(cells))
}

pub fn read_table(block: &Block) -> Option<Vec<Item>> {
    // Many short fields are a sheet's row.
    (block.fields.len() < 6 || block.fields.iter().any(|field| field.len() >= 16)).then_some(())?;
    let values = in_values(&block.fields);
    let others = block.fields.iter().zip(&values).filter(|(_, items)| items.is_empty());
    let others = Vec::from_iter(others.map(|(field, _)| field));
    let has_others = others.iter().any(|field| !field.is_empty());
    let is_numbered = others.len() < 2 && others.iter().all(|id| id.parse::<u32>().is_ok());
    let mut items = record::merged(values);
    match items.first()? {
        // Sixteen cells alone may be a row of a 16x16 grid.
        Item::Whole(cells, _) if cells.len() == 16 && !has_others => return None,
        Item::Whole(cells, _) if cell::is_full(cells) && !is_numbered => {
            let cause = "this row has no whole puzzle; a full grid needs a line of its own";
            items = vec![Item::Fault(cause.into())];
        }
        // With an id or a rating, the row is about one puzzle.
        _ if has_others && items.iter().filter(|item| item.is_puzzle()).count() > 1 => {
            items =
                vec![Item::Fault("this row has several puzzles: keep one column of them".into())];
        }
        _ => {}
    }
    Some(items)
}
