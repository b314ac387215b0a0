//! `grid`: a row a line, with or without spaces, bars and drawn rules.

use super::{Block, Cell, Filler, Item, cell, cells, record};

/// The head of a section in an `.sdk` file, such as `[Puzzle]` or `[State]`.
pub fn read_section(block: &Block) -> Option<Vec<Item>> {
    let name = block.code.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_name = name.len() > 1 && name.chars().all(char::is_alphabetic);
    is_name.then(|| vec![Item::Filler(Filler::End), Item::Part(record::part(name))])
}

/// Whatever no other format takes is a row, a rule or a title.
pub fn item(text: &str) -> Item {
    let cells = cells::read(text).filter(|it| it.contains(&Cell::Empty) || !is_label(text.trim()));
    // Some draw the corners of boxes with an `o`.
    let is_drawn = !text.contains(|c: char| c.is_alphanumeric() && !"oO".contains(c));
    let is_even = |cells: &[Cell]| cells.iter().all(|it| *it == cells[0]) && !text.contains("-+");
    match cells {
        Some(cells) if cells.len() <= 5 && is_number(text.trim()) => Item::Number(cells),
        Some(cells) if !is_drawn || (is_even(&cells) && text.contains('.')) => Item::of(cells),
        Some(cells) if is_even(&cells) => Item::Filler(Filler::Blank(cells)),
        _ if text.trim().is_empty() => Item::Filler(Filler::Gap),
        _ if is_drawn => Item::Filler(Filler::Rule),
        _ => record::damaged(text).unwrap_or(Item::Filler(Filler::Title)),
    }
}

/// Whether a text may be a count, a year or `7.`, and can be no row of a 4x4 grid.
fn is_number(text: &str) -> bool {
    let is_row = text.len() == 4 && matches!(cell::candidates(&text.replace('0', "")), Some(..16));
    let number = if text.len() < 4 { text.trim_end_matches(['.', ':']) } else { text };
    !text.starts_with('0') && number.parse::<u32>().is_ok() && !is_row
}

/// Whether a text that would pass for a row is a date, a time, a size or the like.
pub fn is_label(text: &str) -> bool {
    let are_digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    let numbers = |signs: &[char]| -> Option<Vec<usize>> {
        text.splitn(4, signs).map(|part| are_digits(part).then_some(part.len())).collect()
    };
    // Dashes and dots stand for empty cells too, but no row has a 2 twice.
    let is_date = matches!(numbers(&['-', '.', '/']).as_deref(), Some([4, 2, 2] | [2, 2, 4]))
        || (text.len() == 8 && text.starts_with("202") && are_digits(text));
    let is_time = matches!(numbers(&[':']).as_deref(), Some([1 | 2, 2, 2]));
    let is_rating = matches!(numbers(&['.']).as_deref(), Some([1, 1]));
    let is_size = text.split_once(['x', ' ', ',']).is_some_and(|(rows, columns)| {
        rows == columns && rows.parse().is_ok_and(|side: u8| side > 1 && rows.len() < 3)
    });
    let is_banner = matches!(text.splitn(4, ' ').collect::<Vec<_>>()[..],
        [left, number, right] if left == right && left.len() > 1 && number.len() < 3
            && are_digits(number) && !left.contains(['.', '0']));
    // Simple Sudoku saves a player's moves below the grid.
    let is_move = text.len() < 8 && text.strip_prefix(['I', 'E']).is_some_and(are_digits);
    is_date || is_time || is_rating || is_size || is_banner || is_move
}
