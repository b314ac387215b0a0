//! `sheet`: a cell in each field, between commas, semicolons, tabs or a table's bars.

use super::{Block, Cell, Filler, Item, cell, cells, grid, record};

pub fn read(block: &Block) -> Option<Vec<Item>> {
    let text = &*block.code;
    let fields = match &block.fields[..] {
        [] => between_bars(text)?,
        fields => fields.iter().map(String::as_str).collect(),
    };
    let mut cells = Vec::from_iter(fields.iter().map(|field| Cell::of_word(field)));
    let filled = Vec::from_iter(fields.iter().zip(&cells).filter(|(field, _)| !field.is_empty()));
    let words = filled.iter().filter(|(_, cell)| cell.is_word()).count();
    let is_drawn = !text.contains(char::is_alphanumeric);
    let blank = || Filler::Blank(vec![Cell::Empty; fields.len()]);
    let is_cell = |field: &str, cell: &Cell| cell.least_side() <= 25 && !field.starts_with('0');
    let item = match filled[..] {
        _ if fields.len() == 2 && grid::is_label(text.trim()) => Item::Filler(Filler::Title),
        // Commas are corners in `,---,`.
        _ if is_drawn && words > 0 && filled.len() > 1 => Item::Filler(Filler::Rule),
        _ if is_drawn && words == 0 && cells.contains(&Cell::Empty) => Item::Filler(blank()),
        // A whole row in one field, as in a list of strings or a grid that is indented.
        [(row, one)] if row.len() > 3 && !is_cell(row, one) => grid::item(row),
        [(_, first), ..] if 2 * words + usize::from(first.is_word()) > filled.len() => {
            record::damaged(text).unwrap_or(Item::Filler(Filler::Title))
        }
        _ => {
            let has_spare = cell::side_of(cells.len() - 1) > Some(4);
            cells.pop_if(|last| has_spare && *last == Cell::Empty);
            Item::of(cells)
        }
    };
    Some(vec![item])
}

/// The fields of a table with a bar after every cell, whose empty cells are spaces.
fn between_bars(text: &str) -> Option<Vec<&str>> {
    let fields = Vec::from_iter(cells::within_bars(text).split(cells::BARS).map(str::trim));
    let is_cell = |field: &&str| field.chars().count() <= 2 && !field.contains("--");
    (fields.len() > 3 && fields.iter().all(is_cell)).then_some(fields)
}
