//! `fpuzzles`: f-puzzles' JSON, and the links that hold it, on f-puzzles and on SudokuPad.

use percent_encoding::percent_decode_str;
use serde_json::{Deserializer, Value};

use super::{Block, Item, record, syntax};
use crate::games::sudoku::model::{Board, is_fpuzzle};
use crate::text::quoted;

/// How lz-string starts any JSON object, and what stands before that on SudokuPad.
const START: &str = "N4Ig";
const KINDS: [&str; 2] = ["fpuzzles", "fpuz"];
const SITES: [&str; 4] =
    ["sudokupad.app/", "crackingthecryptic.com/", "f-puzzles.com/", "tinyurl.com/"];
const OWN_FORMAT: &str =
    "is in SudokuPad's own format, which has a puzzle's drawings but not its rules";

pub fn read(block: &Block) -> Option<Vec<Item>> {
    objects(block).or_else(|| links(block))
}

fn item(board: Result<Board, String>) -> Item {
    board.map_or_else(Item::Fault, Item::Board)
}

/// JSON that is damaged is left to the format that says where.
fn objects(block: &Block) -> Option<Vec<Item>> {
    let (mut start, mut items) = (syntax::json_start(&block.code)?, Vec::new());
    while let Some(next) = syntax::json_start(&block.text[start..]) {
        let mut objects = Deserializer::from_str(&block.text[start + next..]).into_iter::<Value>();
        let json = objects.next()?.ok()?;
        let board = match json["cells"][0][0].is_object() && json["regions"].is_array() {
            true => Err(format!("this JSON {OWN_FORMAT}: use the puzzle's f-puzzles link")),
            false if is_fpuzzle(&json) || !items.is_empty() => Board::from_fpuzzles(json),
            false => return None,
        };
        items.extend([Item::At(start + next), item(board)]);
        start += next + objects.byte_offset();
    }
    Some(items)
}

/// The data may have spaces for its pluses, and so what looks like a comment.
fn links(block: &Block) -> Option<Vec<Item>> {
    let is_data = |c: char| c.is_ascii_alphanumeric() || "+/%".contains(c);
    let is_link =
        |before: &str| !before.ends_with(is_data) || KINDS.iter().any(|it| before.ends_with(it));
    let starts = block.code.match_indices(START).map(|(at, _)| at);
    let starts = Vec::from_iter(starts.filter(|at| is_link(&block.code[..*at])));
    let link = |(&at, end): (&usize, usize)| {
        let data = block.text[at..end].split(|c| !is_data(c) && c != ' ').next().unwrap_or("");
        let data = percent_decode_str(data).decode_utf8_lossy().replace(' ', "+");
        [Item::At(at), item(Board::from_link_data(&data))]
    };
    let ends = starts.iter().copied().skip(1).chain([block.text.len()]);
    record::any(starts.iter().zip(ends).flat_map(link).collect())
}

/// A link to those sites that holds no f-puzzle. Beside a puzzle, it only says where that is from.
pub fn read_other_link(block: &Block) -> Option<Vec<Item>> {
    let (_, path) = block.code.split_once(SITES.iter().find(|site| block.code.contains(*site))?)?;
    let path = path.split([' ', '\t', '"']).next().filter(|path| !path.is_empty())?;
    let cause = if ["scl", "ctc"].iter().any(|kind| path.contains(&format!("{kind}{START}"))) {
        OWN_FORMAT
    } else if path.contains("load=") || path.starts_with("fpuz") {
        "is damaged or cut short"
    } else {
        "is a short link, and only its site's server has the puzzle"
    };
    let fault = format!("{} {cause}: use the whole f-puzzles link", quoted(path));
    record::among_words(&block.code).is_empty().then(|| vec![Item::Fault(fault)])
}
