//! Telling cells from words, although large grids are written in letters too.

use super::{Cell, cell, tidy};

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A row without the bars at its two ends.
pub fn within_bars(text: &str) -> &str {
    text.trim().strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS)).unwrap_or(text)
}

/// Whether a character may stand between cells.
pub fn is_border(c: char) -> bool {
    let is_drawn = || matches!(c, '|' | '!' | ':' | '+' | '"' | '\'' | '¦' | '─'..='╿');
    !c.is_ascii_digit() && (c.is_whitespace() || is_drawn())
}

/// The cells of a text with no separator but spaces and bars. `None` if it is words.
pub fn read(text: &str) -> Option<Vec<Cell>> {
    if let Some(cells) = with_spaces(text).or_else(|| tidy::sole_sign(text)) {
        return Some(cell::of_chars(&cells));
    }
    let words = Vec::from_iter(text.split(is_border).filter(|word| !word.is_empty()));
    let (count, length) = (words.len(), words.first()?.chars().count());
    let is_even = words.iter().all(|word| word.chars().count() == length);
    // A word may be a box's part of a row, or a puzzle's row.
    let are_parts = length == count || (length > count && length * count <= 25) || count == 27;
    if count < 4 || (is_even && are_parts) {
        return (is_even || text.len() < 80).then(|| by_character(&words, is_even))?;
    }
    let cells = Vec::from_iter(words.iter().map(|word| Cell::of_word(word)));
    // With one word among them, it is a damaged row.
    (6 * cells.iter().filter(|cell| cell.is_word()).count() <= count).then_some(cells)
}

fn by_character(words: &[&str], is_even: bool) -> Option<Vec<Cell>> {
    let chars = || words.iter().flat_map(|word| word.chars());
    let cells = Vec::from_iter(chars().map(Cell::of_char));
    let odd = Vec::from_iter(cells.iter().filter(|cell| !cell.is_blank() && !cell.is_number()));
    let has_case = |case: fn(char) -> bool| chars().any(|c| case(c) && !"xX".contains(c));
    let is_one_kind = odd.iter().all(|cell| *cell == odd[0]);
    let is_cells = match odd[..] {
        // An id beside a puzzle that has lost a cell must not make up for it.
        _ if !is_even && (cells.len() > 26 || cells.len() == 16) => false,
        [] => true,
        _ if chars().any(|c| c == ',' || c == ';') => false,
        // A label, a slip, or an unusual mark for an empty cell.
        [_, ..] if is_one_kind && cells.len() >= 6 => is_even || odd.len() == 1,
        _ => {
            let is_one_case = !has_case(char::is_lowercase) || !has_case(char::is_uppercase);
            is_even && is_one_case && are_lettered(&cells)
        }
    };
    is_cells.then_some(cells)
}

/// Only the first few letters are digits, and a row has each once at most. Hardly any word is so.
fn are_lettered(cells: &[Cell]) -> bool {
    let mut letters = Vec::from_iter(cells.iter().filter(|cell| cell.is_letter()));
    let (count, side) = (letters.len(), cell::side_of(cells.len()).filter(|side| *side > 4));
    letters.sort_unstable();
    letters.dedup();
    let is_row = (4..=25).contains(&cells.len()) && letters.len() == count;
    let side = side.or(is_row.then_some(cells.len())).or(cell::side_of(cells.len())).unwrap_or(0);
    // A large grid has numbers too, and may have any sign for an empty cell.
    let fits = |cell: &Cell| cell.is_letter() || cell.is_blank() || side > 9;
    cells.iter().all(fits) && letters.last().is_some_and(|top| top.least_side() <= side)
}

/// The cells of a 9x9 row or puzzle whose empty cells are spaces: bare, or drawn as in
/// `| 5 3   |   7   |       |`.
fn with_spaces(text: &str) -> Option<String> {
    let in_box = |text: &str| match *text.as_bytes() {
        [b' ', a, b' ', b, b' ', c, b' '] => Some(String::from_iter([a, b, c].map(char::from))),
        _ => None,
    };
    let drawn: Option<String> = within_bars(text).split(BARS).map(in_box).collect();
    let cells = drawn.as_deref().unwrap_or(text);

    // ` 2 1 4 3 ` is a full row of a smaller grid.
    let is_small_row = || {
        let set = cell::candidates(&cells.replace(' ', ""));
        matches!(set, Some(0xf | 0x3f | 0xff)) && drawn.is_none() && !cells.trim().contains("  ")
    };
    let is_spaced = cells.chars().all(|c| " 123456789".contains(c));
    (matches!(cells.len(), 9 | 81) && is_spaced && !is_small_row()).then(|| cells.into())
}
