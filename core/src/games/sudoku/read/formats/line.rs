//! `line` and `table`: a puzzle a line, alone or among ids, ratings, its regions or its solution.

use super::syntax::{SEPARATORS, unquoted};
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
    let words = text.split([' ', '|', ':', '=', '"', '\'']);
    Some(with_damaged(words).unwrap_or_else(|| record::puzzles(grids)))
}

/// The puzzles of a line that has a damaged one beside a whole one, so that each keeps its place.
pub fn with_damaged<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<Item>> {
    let is_like_puzzle = |cells: &[Cell]| {
        let is_odd = |cell: &&Cell| **cell == Cell::Empty || !(cell.is_number() || cell.is_blank());
        cells.iter().filter(is_odd).count() < 2
            && cells.iter().any(Cell::is_number)
            && 5 * cell::blanks(cells) >= 2 * cells.len()
    };
    let words = Vec::from_iter(words.filter(|it| !record::may_be_id(it.len(), it.matches('.'))));
    words.get(1)?;
    let mut grids = Vec::from_iter(words.into_iter().map(cell::of_chars));
    grids.retain(|cells| cell::are_puzzle(cells) || cell::are_map(cells) || is_like_puzzle(cells));
    let sound = grids.iter().filter(|cells| cell::are_puzzle(cells)).count();
    (sound > 0 && sound < grids.len()).then(|| record::puzzles(grids))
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
    let values = Vec::from_iter(block.fields.iter().map(|field| record::in_value(field)));
    let others = block.fields.iter().zip(&values).filter(|(_, items)| items.is_empty());
    let others = Vec::from_iter(others.map(|(field, _)| field));
    let damaged = with_damaged(block.fields.iter().map(String::as_str));
    let has_others = damaged.is_none() && others.iter().any(|field| !field.is_empty());
    let is_numbered = others.len() < 2 && others.iter().all(|id| id.parse::<u32>().is_ok());
    let mut items = damaged.unwrap_or_else(|| record::merged(values));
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
