//! SudokuWiki's packed boards, as `link`: `S9B`, then two base-36 characters for each cell.

use super::{Cell, Item};

pub fn boards(text: &str) -> Vec<Item> {
    // A row of a 16x16 or 25x25 grid has no S before a 9, as its letters end at P.
    let words = text.contains("S9B").then(|| text.split(|c: char| !c.is_ascii_alphanumeric()));
    words.into_iter().flatten().filter_map(|word| word.strip_prefix("S9B")).map(board).collect()
}

fn board(packed: &str) -> Item {
    if packed.len() != 2 * 81 {
        return Item::Fault(format!("S9B has 162 characters after it, not {}", packed.len()));
    }
    let cell = |at: usize| match u32::from_str_radix(&packed[2 * at..][..2], 36) {
        Ok(given @ 0..=9) => Cell::Number(given),
        Ok(placed @ 10..=18) => Cell::Placed(placed as u8 - 9),
        Ok(marks @ 19..=529) => Cell::Marks(marks - 18),
        _ => Cell::Word(packed[2 * at..][..2].into()),
    };
    Item::of((0..81).map(cell).collect())
}
