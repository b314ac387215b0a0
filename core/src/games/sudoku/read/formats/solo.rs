//! `solo`: the game IDs of Simon Tatham's Solo, alone or within a line.

use super::Item;
use crate::games::sudoku::model::{Board, Shape};

pub fn ids(text: &str) -> Vec<Item> {
    text.match_indices(':').filter_map(|(colon, _)| id_at(text, colon)).collect()
}

fn id_at(text: &str, colon: usize) -> Option<Item> {
    let params = text[..colon].rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    // They start as `3x3` or `9j` does.
    let rest = params.trim_start_matches(char::is_numeric);
    let has_columns = rest.strip_prefix('x').is_some_and(|it| it.starts_with(char::is_numeric));
    if params.len() > 12 || rest == params || !(has_columns || rest.starts_with('j')) {
        return None;
    }
    let ends = |c: char| c.is_whitespace() || "\"':;<>&)]}|".contains(c);
    let rest = text[colon + 1..].split(ends).next()?;
    // In a table, the fields that follow an ID are parted by commas, as its own parts are.
    let count = params.parse().map_or(usize::MAX, Shape::id_parts);
    let parts = Vec::from_iter(rest.split(',').take(count));
    match Board::from_id(&format!("{params}:{}", parts.join(",").trim_end_matches('.'))) {
        Ok(board) => Some(Item::Board(board)),
        Err(_) if is_title(parts[0]) => None,
        Err(cause) => Some(Item::Fault(cause)),
    }
}

/// As in `4x4:easy`, or `9x9:` before plain cells. In a grid only `z` precedes another letter.
fn is_title(grid: &str) -> bool {
    let is_word =
        grid.len() != 1 && grid.chars().all(char::is_alphabetic) && !grid.starts_with('z');
    is_word || (grid.len() >= 16 && !grid.contains(|c: char| c.is_ascii_lowercase() && c != 'x'))
}
