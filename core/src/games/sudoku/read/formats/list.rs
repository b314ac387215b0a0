//! `list`: source code, where each innermost list is a row, however it is wrapped.

use super::syntax::{CLOSING, OPENING, unquoted};
use super::{Block, Cell, Filler, Item, grid, record, tidy};

const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

pub fn read(block: &Block) -> Option<Vec<Item>> {
    let text = Some(&*block.code).filter(|text| text.contains(BRACKETS))?;
    let items = items(text);
    let has_cells = items.iter().any(|item| item.is_puzzle() || matches!(item, Item::Row(_)));
    (has_cells || !text.contains(char::is_alphanumeric)).then_some(items)
}

pub fn items(text: &str) -> Vec<Item> {
    let (mut items, mut start, mut is_inside) = (Vec::new(), 0, false);
    for part in text.split_inclusive(BRACKETS) {
        let lines = part.trim_end_matches(BRACKETS).lines().map(tidy::without_comment);
        let content = Vec::from_iter(lines).join("\n");
        let (opens, closes) = (part.ends_with(OPENING), part.ends_with(CLOSING));
        if !opens && (is_inside || (closes && start == 0)) {
            items.push(Item::At(start));
            items.extend(innermost(&content, closes));
        } else if !record::among_words(&content).is_empty() {
            // The brackets hold only a remark on this puzzle.
            return Vec::new();
        }
        // A list of rows starts or ends, so a row that it has lost puts no others out of step.
        if (opens && is_inside) || (closes && !is_inside) {
            items.push(Item::Filler(Filler::Gap));
        }
        (start, is_inside) = (start + part.len(), opens);
    }
    items
}

/// What a list with no list inside it holds: cells, MATLAB's rows, or strings of cells.
fn innermost(list: &str, is_closed: bool) -> Vec<Item> {
    let string = |value: &str| match grid::item(unquoted(value)) {
        Item::Row(cells) | Item::Number(cells) => vec![Item::Row(cells)],
        _ => record::in_value(unquoted(value)),
    };
    let row = |row: &str| {
        let cells = Vec::from_iter(values(row).iter().map(|value| Cell::of_word(unquoted(value))));
        // A shorter one is an index or a type.
        let is_row = cells.len() >= if is_closed { 4 } else { 1 };
        let words = cells.iter().filter(|cell| cell.is_word()).count();
        (is_row && 2 * words < cells.len()).then(|| Item::of(cells))
    };
    let is_string = |value: &&str| value.trim().starts_with(['"', '\'']) && value.len() > 5;
    match values(list) {
        // A dictionary is a record, and is left to `line`.
        _ if list.contains("':") => Vec::new(),
        all if all.iter().any(is_string) => all.into_iter().flat_map(string).collect(),
        _ => list.split(';').filter_map(row).collect(),
    }
}

/// A Solo ID has commas of its own.
fn values(list: &str) -> Vec<&str> {
    match list.trim() {
        list if list.contains(':') => list.split("\",").flat_map(|it| it.split("',")).collect(),
        list if list.contains(',') => list.split_terminator(',').map(str::trim).collect(),
        list => list.split_whitespace().collect(),
    }
}
