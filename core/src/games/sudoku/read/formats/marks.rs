//! `marks`: rows of candidates as forums post them, with brackets or flags on some cells.
//!
//! A plain row such as `8 17 14 6` is left to `grid`, as only its puzzle shows what `17` means.

use super::{Block, Cell, Item, cell, cells};

pub fn read(block: &Block) -> Option<Vec<Item>> {
    let text = Some(&*block.code).filter(|text| text.contains(' ') && !text.contains(", "))?;
    let words = text.split(|c| c != '+' && cells::is_border(c));
    let words = Vec::from_iter(words.filter(|word| !matches!(*word, "" | "+")).take(82));
    // Words that are all alike are more likely a puzzle's rows.
    if !matches!(words.len(), 4 | 6 | 9 | 81) || words.iter().all(|w| w.len() == words[0].len()) {
        return None;
    }
    let is_plain = |word: &&str| !Cell::of_word(word).is_word();
    let cell = |word: &&str| if is_plain(word) { Some(Cell::of_word(word)) } else { flagged(word) };
    let cells = words.iter().map(cell).collect::<Option<_>>()?;
    (!words.iter().all(is_plain)).then(|| vec![Item::of(cells)])
}

/// As in `{17}`, `{1,7}`, `*17`, `a17` or `1(7)`; `1-7` for a candidate that goes; and `+7` for a
/// player's digit.
fn flagged(word: &str) -> Option<Cell> {
    if let [b'+', digit @ b'1'..=b'9'] = word.as_bytes() {
        return Some(Cell::Placed(digit - b'0'));
    }
    let within = |pair: &&str| word.strip_prefix(&pair[..1])?.strip_suffix(&pair[1..]);
    if let Some(digits) = ["{}", "[]", "()"].iter().find_map(within) {
        return cell::candidates(&digits.replace(',', "")).filter(|set| *set > 0).map(Cell::Marks);
    }
    let is_flag = |c: char| "*^@".contains(c) || (c.is_ascii_alphabetic() && !"xX".contains(c));
    let digits = word.trim_matches(is_flag).replace(['(', ')', '-', '+', '#'], "");
    // With one digit, or several dashes, it may be a few cells of a row.
    let is_flagged = digits.len() > 1 && word.len() - digits.len() <= 3;
    cell::candidates(&digits).filter(|_| is_flagged && word.split('-').count() < 3).map(Cell::Marks)
}
