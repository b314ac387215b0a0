//! Tables with a header, whose fields stand between tabs, semicolons or commas.

use std::borrow::Cow;
use std::ops::Range;

use super::titles::has_word;
use super::words::{
    NO_COLUMN, Parsed, body, clean, column, is_column_name, name, names_drops, no_column, words,
};
use crate::text::Row;

/// pandas and R leave an index unnamed, and pandas calls it `Unnamed: 0` once it has read it back.
const INDEX_NAMES: [&str; 13] =
    ["", "unnamed: 0", "index", "idx", "id", "n", "no", "no.", "nr", "nr.", "row", "step", "turn"];

/// What parts a header into fields, if anything does. A spreadsheet pads a title with separators.
pub fn separator(header: &str) -> Option<char> {
    let ends_column = |it| header.strip_suffix(it).is_some_and(is_column_name);
    "\t;,".chars().find(|&it| header.trim_end_matches([it, ' ']).contains(it) || ends_column(it))
}

/// People type a space after a comma, but in CSV a quote must open its field.
pub fn closed_up(line: &str) -> Cow<'_, str> {
    if line.contains('"') { line.replace(" \"", "\"").into() } else { line.into() }
}

pub struct Table {
    pub row: Row,
    drops: Range<usize>,
    width: usize,
}

impl Table {
    /// The table that starts with `first`, if its header names the drops or starts with an index.
    pub fn under(header: &str, first: &str) -> Option<Box<Self>> {
        let separator = separator(header)?;
        let mut row = Row::new(separator);
        row.start(&closed_up(header)).then_some(())?;
        let names: Vec<_> = (0..row.width).map(|at| name(row.field(at))).collect();
        let (width, is_index) = (names.len(), INDEX_NAMES.contains(&&**names.first()?));
        let named: Vec<_> = (0..width).filter(|at| is_column_name(&names[*at])).collect();
        let is_padded = names[1..].iter().filter(|name| name.is_empty()).count() > 1;
        let fits = |(id, it)| words(id).count() > 0 && !has_word(it) && words(it).count() < width;
        let is_indexed = is_index && !is_padded && first.split_once(separator).is_some_and(fits);
        // `drop` may also number the drops, so it counts only if no other field can be the column.
        let is_timed = words(header).count() == 2 && names.iter().any(|it| it.starts_with("time"));
        let columns: Vec<_> = words(body(first)).map(column).collect();
        let is_alone = columns.first() == Some(&None) && columns.iter().flatten().count() == 1;
        let drops = match (&named[..], names.iter().rposition(|name| names_drops(name))) {
            (&[at], _) if first.contains([separator, '"']) || columns.len() == 1 => at..at + 1,
            ([], _) if is_indexed => 1..width,
            ([], Some(at)) if first.contains(separator) && (is_timed || is_alone) => at..at + 1,
            _ => return None,
        };
        Some(Box::new(Self { row, drops, width }))
    }

    /// Adds the drops of the row that has just become whole.
    pub fn read(&self, drops: &mut Vec<u8>) -> Parsed {
        let (row, first) = (&self.row, self.drops.start);
        let comment = (first..row.width).find(|at| row.field(*at).contains('#'));
        let is_used = |at: &usize| *at < self.width || !row.field(*at).is_empty();
        let used = comment.or((0..row.width).rfind(is_used)).map_or(0, |last| last + 1);
        if row.width <= first || used > self.width {
            return Err(format!("the header has {} fields, but this row has {used}", self.width));
        }
        let is_total = first > 0 && row.field(0).eq_ignore_ascii_case("total");
        for text in (first..self.drops.end.min(used)).map(|at| clean(row.field(at))) {
            if !is_total && !matches!(&*text, "" | "-") {
                // Within one field, a comma can only be a decimal one.
                let column = column(&text).or_else(|| column(&text.replace(',', ".")));
                drops.push(column.ok_or_else(|| no_column(&text))?);
            }
        }
        Ok(drops.is_empty().then_some(NO_COLUMN))
    }
}
