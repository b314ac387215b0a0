//! Finding the puzzle of a record: a line, a table's row, a link, a tag or a JSON object.

use super::cell::{are_map, are_puzzle, blanks, is_full, side_of};
use super::{Cell, Item, Part, cell, cells, killer, solo, sudokuwiki, syntax};
use crate::text::{CELL_ERRORS, quoted};

/// Dots and dashes are cells in one text, and punctuation in another. These are tried in turn: the
/// signs that are cells, and the fewest cells that then make a grid.
const READINGS: [(&str, usize); 3] = [(cell::BLANK_SIGNS, 16), (".", 81), ("", 81)];
const LONGEST_ID: usize = 25;

/// Whether a word beside a larger puzzle may be a seed, a date or a rating. None has many dots.
pub fn may_be_id(length: usize, dots: impl Iterator) -> bool {
    length <= LONGEST_ID && dots.count() < 5
}

pub fn names_solution(name: &str) -> bool {
    let name = name.to_lowercase();
    ["solution", "answer", "pencilmarks"].iter().any(|word| name.contains(word)) || name == "solved"
}

/// What an element or a section with this name holds.
pub fn part(name: &str) -> Part {
    match &*name.to_lowercase() {
        "state" | "pencilmarks" => Part::State,
        _ if names_solution(name) => Part::Solutions,
        _ => Part::Puzzles,
    }
}

/// The items, unless there are none.
pub fn any(items: Vec<Item>) -> Option<Vec<Item>> {
    (!items.is_empty()).then_some(items)
}

/// The puzzles in one value of a record, or the fault of what looks like one.
pub fn in_value(value: &str) -> Vec<Item> {
    // Large collections have nothing else, so it is worth a short cut.
    if value.len() == 81 && syntax::are_cells(value) {
        return vec![Item::Whole(cell::of_chars(value), None)];
    }
    let ids = [killer::strings(value), sudokuwiki::boards(value), solo::ids(value)].concat();
    let found = any(ids).or_else(|| any(puzzles(grids(value))));
    let fault = || damaged(Some(value).filter(|it| it.len() > 3)?).filter(Item::is_puzzle);
    found.unwrap_or_else(|| Vec::from_iter(fault()))
}

/// The grids in one value: all of it, or else its words.
pub fn grids(value: &str) -> Vec<Vec<Cell>> {
    // Regions that were cut short must not leave a classic puzzle.
    let is_cut_map = |cells: &[Cell]| cells.len() < 81 && !value.contains(' ') && are_map(cells);
    let is_grid = |it: &Vec<Cell>| side_of(it.len()) > Some(4) || are_puzzle(it) || is_cut_map(it);
    let whole = Some(value).filter(|it| it.len() >= 16 && !is_rule(it)).and_then(cells::read);
    whole.filter(is_grid).map_or_else(|| among_words(value), |cells| vec![cells])
}

/// The grids that stand between punctuation. A jigsaw's regions are one, even if cut short.
pub fn among_words(text: &str) -> Vec<Vec<Cell>> {
    let read = |(signs, least): (&str, usize)| {
        let words = text.split(|c: char| !c.is_alphanumeric() && !signs.contains(c));
        let words = words.filter(|word| word.len() >= least && !is_rule(word));
        let (mut grids, rest): (Vec<_>, Vec<_>) =
            words.flat_map(halves).partition(|cells| are_puzzle(cells) || are_map(cells));
        // A stray character must not cut a small puzzle out of a large one.
        grids.retain(|grid| grid.len() >= 81 || rest.iter().all(|it| 3 * blanks(it) <= it.len()));
        grids.iter().any(|cells| are_puzzle(cells)).then_some(grids)
    };
    READINGS.into_iter().filter(|it| text.len() >= it.1).find_map(read).unwrap_or_default()
}

fn is_rule(text: &str) -> bool {
    !text.contains(|c: char| c.is_alphanumeric() || c == '.')
}

/// A jigsaw's cells and regions may have nothing between them.
fn halves(word: &str) -> Vec<Vec<Cell>> {
    let (cells, half) = (cell::of_chars(word), word.chars().count() / 2);
    let is_jigsaw = side_of(half) > Some(4) && are_map(&cells[half..]);
    if is_jigsaw { vec![cells[..half].to_vec(), cells[half..].to_vec()] } else { vec![cells] }
}

/// The puzzles that the grids of one record make. A full grid beside a puzzle is its solution, one
/// that agrees with it is a later stage, and a map is its regions.
pub fn puzzles(mut grids: Vec<Vec<Cell>>) -> Vec<Item> {
    let has_large = grids.iter().any(|cells| cells.len() > LONGEST_ID);
    let is_dot = |cell: &&Cell| **cell == Cell::Sign('.');
    grids.retain(|cells| !has_large || !may_be_id(cells.len(), cells.iter().filter(is_dot)));
    let has_cells = grids.len() > 1 && !grids.iter().all(|cells| are_map(cells));
    let regions = Vec::from_iter(grids.extract_if(.., |cells| has_cells && are_map(cells))).pop();
    let is_open = |cells: &Vec<Cell>| !is_full(cells) && !cells.iter().all(Cell::is_blank);
    let has_open = grids.len() > 1 && grids.iter().any(is_open);
    grids.retain(|cells| !has_open || is_open(cells));
    let agree = |(a, b): (&Cell, &Cell)| a == b || a.is_blank() || b.is_blank();
    grids.truncate(if has_cells { usize::MAX } else { 1 });
    let mut puzzles: Vec<Vec<Cell>> = Vec::new();
    for cells in grids {
        match puzzles.last_mut().filter(|last| last.iter().zip(&cells).all(agree)) {
            Some(last) if blanks(&cells) > blanks(last) => *last = cells,
            Some(_) => {}
            None => puzzles.push(cells),
        }
    }
    puzzles.into_iter().map(|cells| Item::Whole(cells, regions.clone())).collect()
}

/// The same for what was found in each value of a record. Beside a puzzle, what only looks like one
/// is an id. Beside a full grid, it is all that is left of the puzzle.
pub fn merged(values: Vec<Vec<Item>>) -> Vec<Item> {
    let rank = |item: &Item| match item {
        Item::Whole(cells, _) if !is_full(cells) || are_map(cells) => 2,
        Item::Row(cells) if blanks(cells) > 0 => 2,
        Item::Board(_) => 2,
        _ => u8::from(matches!(item, Item::Fault(_))),
    };
    let rank = |items: &Vec<Item>| items.iter().map(rank).max();
    let (ranks, mut grids, mut rest) = (Vec::from_iter(values.iter().map(rank)), vec![], vec![]);
    let best = ranks.iter().max();
    for (mut items, _) in values.into_iter().zip(&ranks).filter(|(_, rank)| Some(*rank) == best) {
        match Vec::from_iter(items.iter_mut().filter(|item| item.is_puzzle())).as_mut_slice() {
            [Item::Whole(cells, None)] => grids.push(std::mem::take(cells)),
            _ => rest.extend(puzzles(std::mem::take(&mut grids)).into_iter().chain(items)),
        }
    }
    rest.into_iter().chain(puzzles(grids)).collect()
}

/// What stands in the place of a text that no format reads, if it has the look of a puzzle.
pub fn damaged(text: &str) -> Option<Item> {
    let words = || text.split([' ', '\t', ',', ';', '=', '"', '\'']);
    if let Some(number) = words().find(|word| is_rewritten(word, text.trim())) {
        let cause = "is what a spreadsheet makes of a puzzle in digits: import that column as text";
        return Some(Item::Fault(format!("{} {cause}", quoted(number))));
    }
    // A long number, such as a seed, has few zeros.
    let is_cells = |run: &&str| {
        run.contains(char::is_numeric)
            && run.len() >= if run.contains("..") { 6 } else { 20 }
            && 4 * run.matches(['0', '.']).count() >= run.len()
    };
    let is_checksum = |word: &str| {
        let is_hex = word.len() <= 128 && word.chars().all(|c| c.is_ascii_hexdigit());
        is_hex && word.matches(char::is_alphabetic).count() > 8
    };
    let is_long = |word: &&str| word.bytes().filter(u8::is_ascii).count() >= 60;
    let mut long = words().filter(is_long).filter(|word| !word.contains(['/', '\\']));
    let mut runs = text.split(|c| !matches!(c, '0'..='9' | 'A'..='P' | '.'));
    let part = long.find(|word| !is_checksum(word)).or_else(|| runs.find(is_cells))?;
    let cause = format!("{} is no whole puzzle ({} characters)", quoted(part), part.len());
    Some(match cell::of_chars(text.trim()) {
        // A short one may be a grid's row, which must not get an answer of its own.
        cells if cells.len() <= 30 => Item::Row(cells),
        // Unlike an id, a puzzle that was cut keeps its place beside a whole one.
        cells if cells.len() < 81 && part == text && is_cells(&part) => Item::Whole(cells, None),
        _ => Item::Fault(cause),
    })
}

/// A spreadsheet takes a puzzle in digits for a number, and keeps only its start: `7.00E+79`.
fn is_rewritten(word: &str, text: &str) -> bool {
    let is_huge = word.contains(['E', 'e']) && word.parse().is_ok_and(|number: f64| number > 1e12);
    // Without its plus, it might be an id.
    (is_huge && (word.contains('+') || word == text)) || CELL_ERRORS.contains(&text)
}
