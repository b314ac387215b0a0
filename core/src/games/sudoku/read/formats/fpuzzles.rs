//! `fpuzzles`: f-puzzles' JSON, and the links that hold it, on f-puzzles and on SudokuPad.

use percent_encoding::percent_decode_str;
use serde_json::{Deserializer, Value};

use super::{Block, Item, record, syntax};
use crate::games::sudoku::model::{Board, is_fpuzzle};
use crate::text::quoted;

/// How lz-string starts any JSON object, and what stands before that in an f-puzzle's link.
const START: &str = "N4Ig";
const PREFIXES: [&str; 4] = ["load=", "fpuzzles", "fpuz", "\""];
const SITES: [&str; 4] =
    ["sudokupad.app/", "crackingthecryptic.com/", "f-puzzles.com/", "tinyurl.com/"];

pub fn read(block: &Block) -> Option<Vec<Item>> {
    objects(block).or_else(|| links(block)).or_else(|| closed_link(&block.code))
}

fn item(board: Result<Board, String>) -> Item {
    board.map_or_else(Item::Fault, Item::Board)
}

/// JSON that is damaged is left to the format that says where.
fn objects(block: &Block) -> Option<Vec<Item>> {
    let (mut start, mut items) = (syntax::json_start(&block.code)?, Vec::new());
    while let Some(next) = syntax::json_start(&block.text[start..]) {
        let mut objects = Deserializer::from_str(&block.text[start + next..]).into_iter::<Value>();
        let json = objects.next()?.ok().filter(|json| is_fpuzzle(json) || !items.is_empty())?;
        items.extend([Item::At(start + next), item(Board::from_fpuzzles(json))]);
        start += next + objects.byte_offset();
    }
    Some(items)
}

/// The data may have spaces for its pluses, and so what looks like a comment.
fn links(block: &Block) -> Option<Vec<Item>> {
    let is_link = |before: &str| {
        before.trim().is_empty() || PREFIXES.iter().any(|prefix| before.ends_with(prefix))
    };
    let starts = block.code.match_indices(START).filter(|(at, _)| is_link(&block.code[..*at]));
    let link = |(at, _)| {
        let is_data = |c: char| c.is_ascii_alphanumeric() || "+/% ".contains(c);
        let data = block.text[at..].split(|c| !is_data(c)).next().unwrap_or_default();
        let data = percent_decode_str(data).decode_utf8_lossy().replace(' ', "+");
        [Item::At(at), item(Board::from_link_data(&data))]
    };
    record::any(starts.flat_map(link).collect())
}

/// After a puzzle, such a link only says where it is from.
fn closed_link(text: &str) -> Option<Vec<Item>> {
    let (before, path) = SITES.iter().find_map(|site| text.split_once(site))?;
    let path = path.split([' ', '\t', '"']).next().filter(|path| !path.is_empty())?;
    let has_puzzle = |text: &str| !record::in_value(text).is_empty();
    let cause = if ["scl", "ctc"].iter().any(|kind| path.contains(&format!("{kind}{START}"))) {
        "is in SudokuPad's own format, which has a puzzle's drawings but not its rules"
    } else {
        "is a short link, and only its site's server has the puzzle"
    };
    let fault =
        format!("{} {cause}: ask for the f-puzzles link, which has {START} in it", quoted(path));
    (!has_puzzle(before)).then(|| vec![Item::Fault(fault)])
}
