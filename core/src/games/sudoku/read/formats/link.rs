//! `link`: a puzzle in a web address, as solvers' sites share them.

use percent_encoding::percent_decode_str;

use super::{Block, Item, record, sudokuwiki};
use crate::text::quoted;

/// The parameters that hold nothing but a puzzle.
const KEYS: [&str; 5] = ["bd=", "puzzle=", "board=", "grid=", "sudoku="];

/// An address with nothing like a puzzle is left to the other formats.
pub fn read(block: &Block) -> Option<Vec<Item>> {
    let is_address = |word: &&str| {
        let is_named = word.contains(|c: char| c.is_ascii_lowercase());
        word.contains("://") || (is_named && (word.contains("/?") || word.contains("/#")))
    };
    let mut addresses = block.code().split([' ', '\t', '"', '\'']).filter(is_address).peekable();
    let (before, _) = block.code().split_once(addresses.peek()?)?;
    // After a puzzle, an address only says where it is from.
    let items = record::among_words(before).is_empty().then(|| addresses.filter_map(puzzle))?;
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}

/// One address has one puzzle.
fn puzzle(address: &str) -> Option<Item> {
    let parts = address.split(['/', '?', '&', '=', '#']);
    let parts = Vec::from_iter(parts.map(|part| percent_decode_str(part).decode_utf8_lossy()));
    let packed = parts.iter().flat_map(|part| sudokuwiki::boards(part)).next();
    let values = || record::merged(parts.iter().map(|part| record::in_value(part)).collect());
    let page = address.split('?').next()?.rsplit('/').next()?.to_lowercase();
    let is_variant = page.starts_with("jigsaw") || page.starts_with("killer");
    match packed.or_else(|| values().into_iter().next()) {
        Some(Item::Whole(_, None)) if is_variant => {
            Some(Item::Fault("regions and cages in a link are not read".into()))
        }
        found => found.or_else(|| cut_short(address)),
    }
}

fn cut_short(address: &str) -> Option<Item> {
    let mut parameters = address.split(['?', '&', '#']);
    let value = parameters.find_map(|one| KEYS.iter().find_map(|key| one.strip_prefix(key)))?;
    // `puzzle=1234` is its number on that site.
    let is_id = !address.contains("bd=") && value.len() < 10 && !value.starts_with(['0', '.']);
    (!is_id).then(|| Item::Fault(format!("{} in this link is no whole puzzle", quoted(value))))
}
