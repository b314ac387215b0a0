//! `hodoku`: `:technique:digits:grid:deleted candidates:...`, where `+` is before a placed digit.

use super::{Block, Cell, Item};
use crate::games::sudoku::model::bits::bit;
use crate::text::quoted;

pub fn read(block: &Block) -> Option<Vec<Item>> {
    let text = block.code.trim().trim_matches('"');
    let Some(record) = text.strip_prefix(':') else { return bare(text).map(|item| vec![item]) };
    let parts = Vec::from_iter(record.split(':'));
    let [code, digits, grid, ref rest @ ..] = parts[..] else { return None };
    let is_code =
        code.get(..4)?.chars().all(char::is_numeric) && code.len() < 9 && digits.len() <= 9;
    is_code.then(|| vec![with_marks(cells(grid), rest.first().unwrap_or(&""))])
}

/// The grid alone. Where a plus follows every few cells, it parts rows or boxes instead.
fn bare(text: &str) -> Option<Item> {
    let parts: Vec<_> = text.contains('+').then(|| text.split('+').collect())?;
    let is_placed = |part: &&str| part.starts_with(|c| matches!(c, '1'..='9'));
    let is_even = parts.iter().all(|part| part.len() == parts[0].len());
    let cells = cells(text);
    (!is_even && parts[1..].iter().all(is_placed) && cells.len() == 81).then(|| Item::of(cells))
}

fn cells(grid: &str) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (at, part) in grid.split('+').enumerate() {
        cells.extend(part.chars().enumerate().map(|(place, c)| match Cell::of_char(c) {
            Cell::Number(digit @ 1..) if at > 0 && place == 0 => Cell::Placed(digit as u8),
            cell => cell,
        }));
    }
    cells
}

/// `deleted` has a digit, a row and a column for each candidate that is gone. All others remain.
fn with_marks(mut cells: Vec<Cell>, deleted: &str) -> Item {
    if cells.len() != 81 {
        return Item::Fault(format!("a library line has 81 cells, not {}", cells.len()));
    }
    if !deleted.trim().is_empty() {
        cells.iter_mut().filter(|cell| cell.is_blank()).for_each(|cell| *cell = Cell::Marks(0x1ff));
    }
    for word in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes()
        else {
            return Item::Fault(format!("{} is not a digit, a row and a column", quoted(word)));
        };
        if let Cell::Marks(set) = &mut cells[usize::from((row - b'1') * 9 + column - b'1')] {
            *set &= !bit(digit - b'0');
        }
    }
    Item::of(cells)
}
