//! `killer`: the strings of SumoCue and JSudoku, which start `3x3::k:`, or `3x3:d:k:` with
//! diagonals. Each cell then has a number: its cage's sum times 256, plus the cage's own number.

use super::Item;
use crate::games::sudoku::model::{Board, Geometry, Shape};
use crate::text::quoted;

pub fn strings(text: &str) -> Vec<Item> {
    let words = || text.split(|c: char| !c.is_alphanumeric() && c != ':');
    let item = |word: &str| {
        let mut parts = word.splitn(4, ':');
        let (boxes, flags) = (parts.next()?.parse().ok()?, parts.next()?);
        parts.next().filter(|kind| *kind == "k")?;
        Some(killer(boxes, flags, parts.next().unwrap_or("")).map_or_else(Item::Fault, Item::Board))
    };
    if text.contains(":k") { words().filter_map(item).collect() } else { Vec::new() }
}

fn killer(shape: Shape, flags: &str, numbers: &str) -> Result<Board, String> {
    let unknown = || format!("a killer's string has \"d\" or nothing, not {}", quoted(flags));
    let plain = Geometry::regular(shape.with_diagonals(flags == "d"));
    let plain = plain.filter(|_| matches!(flags, "" | "d")).ok_or_else(unknown)?;
    let number = |word: &str| word.parse().map_err(|_| format!("{} is no number", quoted(word)));
    let numbers: Vec<u32> = numbers.split_terminator(':').map(number).collect::<Result<_, _>>()?;
    let (cages, sums): (Vec<_>, Vec<_>) = numbers.iter().map(|n| (n % 256, n / 256)).unzip();
    plain.with_cage_map(&cages, &sums).map(Board::empty)
}
