//! `xml`: puzzles in the attributes or the text of tags, as in OpenSudoku's files.

use super::{Line, line, solo, words};
use crate::games::sudoku::model::bits::bit;
use crate::games::sudoku::read::cell::Cell;
use crate::text::quoted;

pub fn is_markup(text: &str) -> bool {
    let name = text.trim_start().strip_prefix('<').unwrap_or_default();
    name.starts_with(|c: char| (c.is_alphabetic() && !"xX".contains(c)) || "/?!".contains(c))
}

pub fn read(text: &str) -> Option<Line> {
    let tags = || text.split('<').filter_map(tag).collect();
    is_markup(text).then(|| Line::many(tags()).unwrap_or(Line::Title))
}

/// A tag and the text after it hold one puzzle at most.
fn tag(tag: &str) -> Option<Line> {
    let name = tag.split([' ', '\t', '>']).next()?.to_lowercase();
    let text = tag.split_once('>').map_or("", |(_, text)| text.trim());
    if name == "!--" || ["solution", "answer", "state"].iter().any(|word| name.contains(word)) {
        return None;
    }
    if name == "row" {
        return Some(words::read(&text.replace(',', " ")));
    }
    let is_lost =
        (name == "game" && tag.contains("data=")) || (name == "puzzle" && !text.is_empty());
    let lost =
        || is_lost.then(|| Line::Fault(format!("{} has no puzzle", quoted(&format!("<{tag}")))));
    let cells = || line::embedded(tag).into_iter().next().map(Line::Whole);
    solo::read(tag, false)
        .or_else(|| saved_game(tag))
        .or_else(cells)
        .or_else(|| line::read(text))
        .or_else(|| line::damaged(tag))
        .or_else(lost)
}

/// What OpenSudoku exports: `value|marks|editable|` for each cell, with one or two kinds of marks.
fn saved_game(tag: &str) -> Option<Line> {
    let (_, data) = tag.split_once("data=\"version: ")?.1.split_once(';')?;
    let fields: Vec<_> = data.split('"').next()?.split('|').filter(|f| !f.is_empty()).collect();
    let width = [3, 4].into_iter().find(|width| fields.len() == 81 * width)?;
    // The first version lists a cell's marks, and later ones have a bit for each.
    let marks = |field: &&str| {
        let listed = field.bytes().filter(|c| matches!(c, b'1'..=b'9')).map(|c| bit(c - b'0'));
        field.parse().unwrap_or_else(|_| listed.fold(0, |set, digit| set | digit))
    };
    let cell = |fields: &[&str]| match (Cell::of_word(fields[0]), fields[width - 1]) {
        (Cell::Number(0), _) => {
            match fields[1..width - 1].iter().map(marks).fold(0, |a, b| a | b) {
                0 => Cell::Blank,
                set => Cell::Marks(set),
            }
        }
        (Cell::Number(digit), "1") => Cell::Placed(digit),
        (cell, _) => cell,
    };
    Some(Line::Whole(fields.chunks(width).map(cell).collect()))
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NINE, SOLVED, shown};
    use super::*;

    #[test]
    fn each_tag_gives_its_puzzle() {
        for text in [
            format!("<game data=\"{NINE}\"/>"),
            format!("  <game created='1300000000000' solved='{SOLVED}' data='{NINE}'></game>"),
            format!("<sudoku><puzzle>{NINE}</puzzle><solution>{SOLVED}</solution></sudoku>"),
            format!("<p><![CDATA[{NINE}]]></p>"),
        ] {
            assert_eq!(shown(read(&text)), NINE, "{text}");
            assert_eq!(shown(read(&text.repeat(2))), format!("{NINE} & {NINE}"), "{text}");
        }
    }

    #[test]
    fn a_saved_game_has_marks_and_placed_digits() {
        for (start, blank) in [
            ("1&#10;7|-|0|2|-|1|0|1,4,|1|", "0|-|1|"),
            ("4&#10;7|0|0|0|2|0|0|1|0|1|8|1|", "0|0|0|1|"),
        ] {
            let text = format!("<game data=\"version: {start}{}\" note=\"\" />", blank.repeat(78));
            assert_eq!(shown(read(&text)), format!("7+214{}", ".".repeat(78)));
        }
    }

    #[test]
    fn other_tags_are_titles_unless_they_should_have_a_puzzle() {
        for text in ["<?xml version=\"1.0\"?>", "<created>20261225</created>", "</opensudoku>"] {
            assert_eq!(read(text), Some(Line::Title), "{text}");
        }
        for text in ["<game data=\"\"/>".into(), format!("<grid>{}</grid>", &NINE[..25])] {
            assert!(read(&text).is_some_and(|line| line != Line::Title), "{text}");
        }
        assert_eq!(read(NINE), None);
    }
}
