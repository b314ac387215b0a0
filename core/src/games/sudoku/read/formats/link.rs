//! `link`: a puzzle in a web address, as solvers' sites share them.

use percent_encoding::percent_decode_str;

use super::{Block, Item, line, record};
use crate::text::quoted;

/// The parameters that hold nothing but a puzzle.
const KEYS: [&str; 5] = ["bd=", "puzzle=", "board=", "grid=", "sudoku="];

/// An address with nothing like a puzzle is left to the other formats.
pub fn read(block: &Block) -> Option<Vec<Item>> {
    block.code.find('/')?;
    let is_address = |word: &&str| {
        let is_named = word.contains(|c: char| c.is_ascii_lowercase());
        word.contains("://") || (is_named && (word.contains("/?") || word.contains("/#")))
    };
    let words = || block.code.split([' ', '\t', '"', '\'']);
    let mut linked = record::any(words().filter(is_address).flat_map(puzzles).collect())?;
    if words().all(|word| is_address(&word) || record::in_value(word).is_empty()) {
        // Mail repeats a link in angle brackets.
        linked.dedup();
        return Some(linked);
    }
    let value = |word| if is_address(&word) { puzzles(word) } else { record::in_value(word) };
    let all = record::merged(words().map(value).collect());
    let (before, _) = block.code.split_once(words().find(is_address)?)?;
    // After its puzzle, an address only says where that is from.
    (all != record::puzzles(record::among_words(before))).then_some(all)
}

/// The puzzle in an address, and those in the fields of its row after it.
fn puzzles(address: &str) -> Vec<Item> {
    let is_solution = |it: &str| it.split_once('=').is_some_and(|it| record::names_solution(it.0));
    let parameters =
        address.split(['/', '?', '&', '#']).filter(|it| !it.is_empty() && !is_solution(it));
    let value = |part| {
        let text = percent_decode_str(part).decode_utf8_lossy();
        line::with_damaged(text.split([',', ';', '|'])).unwrap_or_else(|| record::in_value(&text))
    };
    let found = record::merged(parameters.flat_map(|it| it.split('=')).map(value).collect());
    let page = address.split('?').next().and_then(|it| it.rsplit('/').next());
    let page = page.unwrap_or_default().to_lowercase();
    let is_variant = page.starts_with("jigsaw") || page.starts_with("killer");
    let cause = match found.first() {
        Some(Item::Whole(_, None)) if is_variant => "regions and cages in a link are not read",
        Some(Item::Whole(_, None)) if page.starts_with("sudokux") => {
            "this is diagonal: write its cells alone, and give --variant x"
        }
        Some(_) => return found,
        None => return Vec::from_iter(cut_short(address)),
    };
    vec![Item::Fault(cause.into())]
}

fn cut_short(address: &str) -> Option<Item> {
    let mut parameters = address.split(['?', '&', '#']);
    let value = parameters.find_map(|one| KEYS.iter().find_map(|key| one.strip_prefix(key)))?;
    // `puzzle=1234` is its number on that site.
    let is_id = !address.contains("bd=") && value.len() < 10 && !value.starts_with(['0', '.']);
    (!is_id).then(|| Item::Fault(format!("{} in this link is no whole puzzle", quoted(value))))
}
