//! `marks`: rows with a word for each cell, in which several digits are candidates.
//! As in `.sdx` files, a `u` is before a player's digit.

use super::{Line, words};
use crate::games::sudoku::model::bits::{bit, is_single};
use crate::games::sudoku::read::cell::Cell;

/// `is_expected` among other such rows, where one need not show candidates of its own.
pub fn read(text: &str, is_expected: bool) -> Option<Line> {
    let words: Vec<_> = match words::separator_of(text).filter(|_| !text.contains(['{', '['])) {
        Some(separator) => text.split(separator).map(words::unquoted).collect(),
        None => text
            .split(|c| c != '+' && words::is_border(c))
            .filter(|w| !matches!(*w, "" | "+"))
            .collect(),
    };
    // In longer rows 12 is a number, unless two rows have run together.
    let most = if is_expected && words.iter().any(|word| word.len() > 2) { 18 } else { 11 };
    if !(4..=most).contains(&words.len()) && words.len() != 81 {
        return None;
    }
    let cells: Vec<_> = words.iter().map(|word| cell(word)).collect();
    let count = |wanted: fn(&Cell) -> bool| cells.iter().filter(|cell| wanted(cell)).count();
    let strange = count(|cell| cell.is_letter() || !cell.is_plain());
    if is_expected {
        return (2 * strange < cells.len()).then(|| Line::of(cells));
    }
    let marked = count(|cell| matches!(cell, Cell::Marks(_)));
    let is_whole_row = matches!(cells.len(), 4 | 6 | 9 | 81);
    let fits =
        cells.iter().all(|cell| cell.least_side() <= if is_whole_row { cells.len() } else { 9 });
    // One word of two digits among blanks is more likely a slip, and words all alike are whole rows.
    let is_marked = marked > usize::from(!is_whole_row || count(Cell::may_be_empty) > 0)
        && words.iter().any(|word| word.len() != words[0].len());
    let is_played =
        is_whole_row && words.iter().any(|word| word.len() == 2 && word.starts_with('u'));
    (strange == 0 && fits && !words.contains(&"") && (is_marked || is_played))
        .then(|| Line::of(cells))
}

fn cell(word: &str) -> Cell {
    if let [b'u' | b'U' | b'+', digit @ b'1'..=b'9'] = word.as_bytes() {
        return Cell::Placed(digit - b'0');
    }
    let bracketed = ["{}", "[]", "()"]
        .iter()
        .find_map(|pair| word.strip_prefix(&pair[..1])?.strip_suffix(&pair[1..]));
    let unflagged = unflagged(bracketed.unwrap_or(word));
    let digits = unflagged.bytes();
    let set =
        digits.filter(|byte| bracketed.is_none() || *byte != b',').try_fold(0, |set, byte| {
            let bit = matches!(byte, b'1'..=b'9').then(|| bit(byte - b'0'))?;
            (set & bit == 0).then_some(set | bit)
        });
    match set {
        Some(set) if is_single(set) && bracketed.is_none() => {
            Cell::Number(set.trailing_zeros() as u8 + 1)
        }
        Some(set @ 1..) => Cell::Marks(set),
        _ => Cell::of_word(word),
    }
}

/// Forum posts flag the cells of a pattern, as in `*17`, `a17` and `1(7)`, and what goes as `1-7`.
fn unflagged(word: &str) -> String {
    let word = word.trim_matches(['*', '^', '@']);
    let bare = word.trim_matches(|c: char| c.is_ascii_alphabetic() && !"xX".contains(c));
    let bare = bare.replace(['(', ')', '-', '+', '#'], "");
    // With one digit, or several dashes, it may be a few cells of a row.
    if bare.len() > 1 && word.len() - bare.len() <= 3 && word.matches('-').count() < 2 {
        bare
    } else {
        word.into()
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::shown;
    use super::*;

    #[test]
    fn words_of_several_digits_are_candidates() {
        for text in [
            "| 8    17   14   | 6    125  3    | 579  179  157  |",
            "8,17,14,6,125,3,579,179,157",
            "8 {17} {1,4} 6 {125} 3 {579} {179} {157}",
            "8 a17 1-4 6 #125 3 5(79) 179B 157",
            "8 17* 41 6 *125 3 579 179 157",
        ] {
            assert_eq!(shown(read(text, false)), "8 17 14 6 125 3 579 179 157", "{text}");
        }
        assert_eq!(shown(read("8 u7 0 6 0 3 0 0 0", false)), "8 +7 0 6 0 3 0 0 0");
    }

    #[test]
    fn other_rows_of_numbers_are_left_alone() {
        for text in ["4 12 1 . . . 3 . .", "1243 3421 4312 2134", ",,3,12,,15,,,14", "1 2 3 4"] {
            assert_eq!(read(text, false), None, "{text}");
        }
        assert_eq!(shown(read("4 12 1 . . . 3 . .", true)), "4 12 1 . . . 3 . .");
    }
}
