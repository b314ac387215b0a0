//! Lists: `1. 4`, `1) 4`, `(1) 4`, `[1] 4`, `1: 4`, `1 - 4`, `a) 4`, `- 4`, or `1 4`.

use super::words::{Line, NO_COLUMN, Parsed, add_columns, is_column, number, words};
use crate::text::quoted;

const BULLETS: [&str; 8] = ["-", "*", "•", "–", "—", ":", "=", "->"];

/// Whether a line is an item of a list. `4. 2. 6.` is none: that is how NumPy prints three drops.
pub fn is_item(text: &str) -> bool {
    let first = after_label(text).and_then(|rest| words(rest).next());
    first.is_some_and(|word| number(word).is_some() && !is_label(word))
}

pub fn read(text: &str, drops: &mut Vec<u8>) -> Parsed {
    let rest = after_label(text).unwrap_or(text);
    // Several items can share a line: `1. 4 2. 6`. The first word is a column even as `4.`.
    let is_drop = |(at, word): &(usize, &str)| *at == 0 || !is_label(word);
    if !words(rest).enumerate().last().is_some_and(|last| is_drop(&last)) {
        return Err(format!("found {}, an item with no column", quoted(text)));
    }
    add_columns(words(rest).enumerate().filter(is_drop).map(|(_, word)| word), drops)
}

/// Reads a line whose label is a bare row number, which must follow `last`.
pub fn read_numbered(line: &Line, last: &mut Option<u64>, drops: &mut Vec<u8>) -> Parsed {
    let (text, before) = (&line.text, *last);
    *last = words(text).next().and_then(number);
    // Were the lines no longer numbered, the first drop of each would be lost.
    if last.is_none() || !line.has_fields() || (*last <= before && words(text).all(is_column)) {
        let cause = "where a higher row number and a column should be; number every line or none";
        return Err(format!("found {} {cause}", quoted(text)));
    }
    add_columns(words(text).skip(1), drops)?;
    let note = before.is_none().then_some("skipped each line's first number as its row number");
    Ok(note.or(drops.is_empty().then_some(NO_COLUMN)))
}

/// What follows the number, the letter or the bullet that starts a line.
fn after_label(text: &str) -> Option<&str> {
    let (first, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    let dashed = rest.trim_start().split_once([' ', '\t']).filter(|it| BULLETS.contains(&it.0));
    // `1)4` needs no space, but `1.4` is a fraction.
    let joined = first.strip_suffix(|c: char| c.is_ascii_digit()).filter(|it| !it.ends_with('.'));
    (dashed.filter(|_| is_label(first) || number(first).is_some()).map(|(_, rest)| rest))
        .or((is_label(first) || BULLETS.contains(&first)).then_some(rest))
        .or(joined.filter(|label| is_label(label)).map(|label| &text[label.len()..]))
}

fn is_label(word: &str) -> bool {
    let label = word.strip_prefix(['(', '[']).unwrap_or(word);
    let after_letter = label.strip_prefix(char::is_alphabetic).filter(|end| *end != ":");
    let end = after_letter.unwrap_or(label.trim_start_matches(|c: char| c.is_ascii_digit()));
    end != label && matches!(end, "." | ")" | ".)" | "]" | ":" | "]:")
}
