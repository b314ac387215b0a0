//! `hodoku`: `:technique:digits:grid:deleted candidates:...`, where `+` is before a placed digit.

use super::Line;
use crate::games::sudoku::model::bits::bit;
use crate::games::sudoku::read::cell::Cell;
use crate::text::quoted;

pub fn read(text: &str) -> Option<Line> {
    let text = text.trim().trim_matches('"');
    let Some(record) = text.strip_prefix(':') else {
        return bare(text);
    };
    let is_code =
        |code: &str| code.len() >= 4 && code.bytes().all(|c| b"0123456789-x".contains(&c));
    match record.split(':').collect::<Vec<_>>()[..] {
        [code, digits, grid, ref rest @ ..]
            if is_code(code) && digits.len() <= 9 && code.len() < 9 =>
        {
            Some(with_marks(cells(grid), rest.first().unwrap_or(&"")))
        }
        _ => None,
    }
}

/// The grid alone. Where a plus follows every few cells, it parts rows or boxes instead.
fn bare(text: &str) -> Option<Line> {
    let parts: Vec<_> = text.contains('+').then(|| text.split('+').collect())?;
    let is_placed = |part: &&str| part.starts_with(|c| matches!(c, '1'..='9'));
    let is_even = parts.iter().all(|part| part.len() == parts[0].len());
    let cells = cells(text);
    (!is_even && parts[1..].iter().all(is_placed) && cells.len() == 81)
        .then_some(Line::Whole(cells))
}

fn cells(grid: &str) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (at, part) in grid.split('+').enumerate() {
        cells.extend(part.chars().enumerate().map(|(place, c)| match Cell::of_char(c) {
            Cell::Number(digit @ 1..) if at > 0 && place == 0 => Cell::Placed(digit),
            cell => cell,
        }));
    }
    cells
}

/// `deleted` has a digit, a row and a column for each candidate that is gone. All others remain.
fn with_marks(mut cells: Vec<Cell>, deleted: &str) -> Line {
    if cells.len() != 81 {
        return Line::Fault(format!("a library line has 81 cells, not {}", cells.len()));
    }
    if !deleted.trim().is_empty() {
        cells
            .iter_mut()
            .filter(|cell| cell.may_be_empty())
            .for_each(|cell| *cell = Cell::Marks(0x1ff));
    }
    for word in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes()
        else {
            return Line::Fault(format!("{} is not a digit, a row and a column", quoted(word)));
        };
        if let Cell::Marks(set) = &mut cells[usize::from((row - b'1') * 9 + column - b'1')] {
            *set &= !bit(digit - b'0');
        }
    }
    Line::Whole(cells)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NINE, shown};
    use super::*;

    #[test]
    fn a_plus_marks_a_placed_digit() {
        let grid = format!("+67+2{}", &NINE[3..]);
        for text in
            [format!(":0000:x:{grid}:::"), format!(":0901-2:38:{grid}::312::"), grid.clone()]
        {
            assert_eq!(shown(read(&text)), grid, "{text}");
        }
        assert_eq!(read(NINE), None);
        assert_eq!(read(&["123456789"; 9].join("+")), None);
    }

    #[test]
    fn deleted_candidates_leave_the_others_as_marks() {
        let marked = shown(read(&format!(":0000:x:{NINE}:111 911 213::")));
        assert!(marked.starts_with("2345678713456789123456789"), "{marked}");
        assert_eq!(shown(read(&format!(":0000:x:{NINE}:11::"))), "fault");
        assert_eq!(shown(read(":0000:x:.7.")), "fault");
    }
}
