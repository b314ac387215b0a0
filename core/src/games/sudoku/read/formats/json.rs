//! JSON objects, as `list`. Each is a record, whose puzzle is a string or a list under any key.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{Block, Filler, Item, Part, list, record, syntax};
use crate::text::quoted;

/// Each level is parsed anew, and no file of puzzles is nested deeper.
const MAX_DEPTH: usize = 12;

pub fn read(block: &Block) -> Option<Vec<Item>> {
    let (mut start, mut items) = (syntax::json_start(&block.code)?, Vec::new());
    // A puzzle with a remark in braces is a line.
    record::among_words(&block.text[..start]).is_empty().then_some(())?;
    let block = without_last_commas(&block.text);
    while let Some(next) = syntax::json_start(&block[start..]) {
        let text = &block[start + next..];
        match serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().next()? {
            Ok(object) => {
                items.extend(value(object.get(), &block, 0));
                start += next + object.get().len();
            }
            Err(error) => {
                let line = text.lines().take(error.line()).last()?;
                let cause = format!("this JSON is damaged: {error}");
                let fault = Item::Fault(cause.split(" at line").next()?.into());
                return Some([items, vec![at(line, &block), fault]].concat());
            }
        }
    }
    Some(items)
}

/// Source code may have a comma before a closing bracket.
fn without_last_commas(text: &str) -> String {
    let is_last = |at: usize| text[at + 1..].trim_start().starts_with(syntax::CLOSING);
    text.char_indices().map(|(at, c)| if c == ',' && is_last(at) { ' ' } else { c }).collect()
}

/// Where a part of the block starts.
fn at(part: &str, block: &str) -> Item {
    Item::At(part.as_ptr().addr() - block.as_ptr().addr())
}

/// The puzzles and rows of a value.
fn value(text: &str, block: &str, depth: usize) -> Vec<Item> {
    let items = match text.as_bytes()[0] {
        _ if depth > MAX_DEPTH => vec![Item::Fault("this JSON is nested too deep".into())],
        b'{' => object(text, block, depth + 1),
        b'[' if text.contains('{') => {
            let values: Vec<&RawValue> = serde_json::from_str(text).unwrap_or_default();
            values.iter().flat_map(|inner| value(inner.get(), block, depth + 1)).collect()
        }
        b'[' => list::items(text).into_iter().filter(|item| !matches!(item, Item::At(_))).collect(),
        _ => record::in_value(&serde_json::from_str::<String>(text).unwrap_or_default()),
    };
    let row = |item: &Item| if let Item::Row(row) = item { Some(row.clone()) } else { None };
    let rows = Vec::from_iter(items.iter().filter_map(row));
    let has_puzzle = items.iter().any(Item::is_puzzle);
    let is_grid = !has_puzzle && rows.iter().all(|row| row.len() == rows.len());
    let items = match rows.concat() {
        // A short list alone is more likely a record's tags or ratings.
        cells if cells.len() < 16 && !has_puzzle => return Vec::new(),
        // As a whole, a grid can be the record's state or its regions too.
        cells if is_grid => vec![Item::Whole(cells, None)],
        _ => [items, vec![Item::Filler(Filler::End)]].concat(),
    };
    [vec![at(text, block), Item::Part(Part::Puzzles)], items].concat()
}

fn object(text: &str, block: &str, depth: usize) -> Vec<Item> {
    let entries: BTreeMap<String, &RawValue> = serde_json::from_str(text).unwrap_or_default();
    let mut entries = Vec::from_iter(entries.iter().map(|(key, value)| (key, value.get())));
    entries.sort_by_key(|(_, value)| value.as_ptr());
    if entries.iter().any(|(key, value)| *key == "cages" && value.len() > 16) {
        return vec![Item::Fault("cages are not read from JSON: use a killer's string".into())];
    }
    let (solutions, others): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|(key, _)| record::names_solution(key));
    let items = record::merged(others.iter().map(|(_, text)| value(text, block, depth)).collect());
    let named = others.iter().find(|(key, text)| match &*key.to_lowercase() {
        "board" | "grid" => text.starts_with('"') && syntax::are_cells(text.trim_matches('"')),
        key => matches!(key, "puzzle" | "quiz"),
    });
    let due = named.or(solutions.iter().find(|(_, text)| text.len() > 36));
    let cause = |key: &str| format!("this record has {}, but no whole puzzle", quoted(key));
    due.filter(|_| items.is_empty()).map_or(items, |(key, _)| vec![Item::Fault(cause(key))])
}
