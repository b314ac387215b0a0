//! Where the drops stand in a line, as a header or the first lines show it.

use std::ops::Range;

use super::tokens::is_separator;
use super::word::Word;
use crate::games::squares::rules::LAST_COLUMN;

/// The most titles and headers before the first drop.
pub const MAX_TITLES: usize = 5;
/// Enough rows for a count from 0 to pass the last column.
const ROWS_TO_JUDGE: usize = 12;
/// How much of a file is searched for them.
const MAX_START: usize = 8 << 10;

const COLUMN_NAMES: [&str; 3] = ["col", "column", "columns"];
/// pandas and R leave an index unnamed, and pandas calls it `Unnamed: 0` once it has read it back.
const INDEX_NAMES: [&str; 13] =
    ["", "unnamed: 0", "index", "idx", "id", "n", "no", "no.", "nr", "nr.", "row", "step", "turn"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Every number is a drop, except the number of an item in a list.
    #[default]
    Plain,
    /// The first number of each line counts the lines.
    Indexed {
        /// Whether the header is `,0`, which looks like a drop: pandas numbers unnamed columns.
        numeric_header: bool,
    },
    Table(Table),
}

/// What a header says of the lines below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub separator: u8,
    /// The fields that hold drops, and how many fields there are.
    pub drops: Range<usize>,
    pub width: usize,
}

impl Layout {
    /// The end of the note on the header that gave this layout.
    pub fn remark(&self) -> String {
        match self {
            Self::Table(Table { drops, .. }) if drops.len() == 1 => {
                format!("; the drops are read from field {} below it", drops.end)
            }
            Self::Table(_) => "; the first field below it is skipped as an index".into(),
            _ => String::new(),
        }
    }
}

/// The layout below a title, if that is a header which names the drops' field or an index.
pub fn of_header(header: &str) -> Option<Layout> {
    let Some((separator, fields)) = fields(header) else {
        let words: Vec<_> = words(header).map(name).collect();
        let is_pair = matches!(&words[..], [index, column] if is_index(index) && is_column(column));
        return is_pair.then_some(Layout::Indexed { numeric_header: false });
    };
    let width = fields.len();
    let named: Vec<_> = (0..width).filter(|field| is_column(&fields[*field])).collect();
    let drops = match named[..] {
        _ if is_mere_title(header, &fields) => return None,
        [only] => only..only + 1,
        // A tab may merely indent a title.
        _ if header.starts_with('\t') => return None,
        _ if is_index(&fields[0]) && !fields[1..].contains(&String::new()) => 1..width,
        _ => return None,
    };
    Some(Layout::Table(Table { separator, drops, width }))
}

/// Whether a line's separators part no fields: a spreadsheet pads a title's cell with them, and
/// prose has a space after its commas.
fn is_mere_title(line: &str, fields: &[String]) -> bool {
    let is_padded = !fields[0].is_empty() && fields[1..].iter().all(String::is_empty);
    is_padded || (line.contains(", ") && !is_index(&fields[0]))
}

/// Whether a title is the header of the drops, so that only drops can follow.
pub fn names_the_drops(title: &str) -> bool {
    fields(title)
        .map_or_else(|| vec![name(title)], |(_, fields)| fields)
        .iter()
        .any(|f| is_column(f))
}

/// Whether a line below a title can be another. A lone word such as `NaN` is rather a bad drop.
pub fn is_subtitle(line: &str) -> bool {
    words(line).count() > 1 || is_column(&name(line)) || name(line).starts_with("drop")
}

/// The layout of a file that starts so. Short lines of drops can count 0, 1, 2 by chance, so it
/// takes a second sign to make an index column of them.
pub fn of_start(start: &str) -> Layout {
    let end = (0..=MAX_START).rfind(|end| start.is_char_boundary(*end)).unwrap_or(0);
    let lines = start[..end].split(['\n', '\r']).filter_map(|line| line.split('#').next());
    let mut lines = lines.filter(|line| words(line).next().is_some()).peekable();
    let titles = std::iter::from_fn(|| lines.next_if(|line| is_title(line)));
    let header = titles.take(MAX_TITLES).last();
    let numeric_header = lines.next_if(|line| is_numeric_header(line)).is_some();
    let first_row = lines.peek().copied().unwrap_or_default();
    let rows: Vec<Vec<_>> =
        lines.take(ROWS_TO_JUDGE).map(|line| as_words(line).collect()).collect();

    let index = |row: &Vec<Word>| row[0].whole_number().filter(|_| !row[0].ends_in_dot());
    let Some(indices) = rows.iter().map(index).collect::<Option<Vec<_>>>() else {
        return Layout::Plain;
    };
    let wide: Vec<_> = rows.iter().filter(|row| row.len() > 1).collect();
    let counts = indices.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let is_large = |index: &usize| *index > LAST_COLUMN;
    let is_marked =
        |row: &&Vec<Word>| row[1].is_bullet() || (row[0].is_quoted() && !row[1].is_quoted());
    let has_header =
        numeric_header || header.is_some_and(|header| suits_an_index(header, first_row));

    let is_indexed = match wide.len() {
        // Some rows may have an index and nothing else, but not most.
        count if 2 * count <= rows.len() => false,
        _ if !indices.is_sorted_by(|a, b| a < b) => false,
        _ if wide.iter().all(is_marked) => true,
        1 => numeric_header && indices[0] == 0,
        _ if indices.iter().all(is_large) => true,
        _ if indices.iter().any(is_large) => counts,
        _ => counts && indices[0] <= 1 && has_header && wide.iter().all(|row| row.len() == 2),
    };
    if is_indexed { Layout::Indexed { numeric_header } } else { Layout::Plain }
}

fn is_title(line: &str) -> bool {
    let mut words = as_words(line).filter(|word| !word.is_bullet());
    words.clone().next().is_none_or(|first| first.column().is_none())
        && !words.all(Word::is_numeric)
}

fn is_numeric_header(line: &str) -> bool {
    fields(line).is_some_and(|(_, fields)| fields == ["", "0"])
}

/// Whether a header has two fields, parted as those of `row` are, or names the drops alone, as a
/// printed data frame's does.
fn suits_an_index(header: &str, row: &str) -> bool {
    match fields(header) {
        Some((b'\t', _)) if header.starts_with('\t') => words(header).count() == 1,
        Some((separator, fields)) => {
            let is_pair = fields.iter().filter(|field| !field.is_empty()).count() == 2;
            is_pair && row.contains(char::from(separator)) && !is_mere_title(header, &fields)
        }
        None => words(header).last().is_some_and(|last| is_column(&name(last))),
    }
}

/// A line's separator and the names in its fields, if it has several.
fn fields(line: &str) -> Option<(u8, Vec<String>)> {
    let separator = [b'\t', b';', b','].into_iter().find(|byte| line.as_bytes().contains(byte))?;
    Some((separator, line.split(char::from(separator)).map(name).collect()))
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !Word(word.as_bytes()).bare().is_empty())
}

fn as_words(line: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    words(line).map(|word| Word(word.as_bytes()))
}

fn name(field: &str) -> String {
    field.trim_matches(|c| is_separator(c) || "\"'".contains(c)).to_lowercase()
}

fn is_column(name: &str) -> bool {
    COLUMN_NAMES.contains(&name)
}

fn is_index(name: &str) -> bool {
    INDEX_NAMES.contains(&name)
}
