//! How a file lays out its drops, as its header and its first lines show.

use super::list;
use super::table::{Table, separator};
use super::words::{
    Line, Parsed, add_columns, body, is_column, is_column_name, name, names_drops, number, words,
};

/// pandas calls a column with no name 0, so these are headers if numbered rows follow.
const PANDAS_HEADERS: [&str; 5] = [",0", ", 0", ";0", "\t0", ",0,1"];
const UNNAMED: &str = "the header does not say which field has the drops: name that \"column\", \
    with commas between the fields; if every number is a drop, put # before the header";
const COUNTING: &str = "the first numbers of the lines count up: if they are row numbers, put the \
    header \"index column\" above them; if they are drops, write one drop on each line";
const DECIMAL_COMMA: &str = "a pair such as 3,0 has two readings: for one drop with a decimal \
    comma, write 3 or 3.0; for two drops, write 3 0";

pub enum Form {
    /// Every number is a drop.
    Plain,
    List,
    /// Each line starts with its row number. This is the last one so far.
    Numbered(Option<u64>),
    Table(Box<Table>),
}

impl Form {
    /// The form, if the first line below `title` leaves no doubt of it.
    pub fn of_first_line(title: &str, line: &Line) -> Option<Self> {
        let is_array = line.text.contains(['[', '{']) && words(body(&line.text)).all(is_column);
        let list = list::is_item(&line.text).then_some(Self::List);
        Table::under(title, &line.raw).map(Self::Table).or(list).or(is_array.then_some(Self::Plain))
    }

    /// The form of the first lines with several numbers, unless they have two readings. There is a
    /// `title`, if only an empty one, when no drop came before them.
    pub fn of_rows(title: Option<&str>, lines: &mut Vec<Line>) -> Result<Self, &'static str> {
        if let (Some(_), [header, row, ..]) = (title, &lines[..])
            && PANDAS_HEADERS.contains(&header.raw.trim_end())
            && let Some(table) = Table::under(&header.raw, &row.raw)
        {
            lines.remove(0);
            return Ok(Self::Table(table));
        }
        let rows: Vec<_> = lines.iter().filter(|line| line.has_fields()).collect();
        let is_table = title.is_some() && rows.len() == lines.len();
        let names = title.map_or(0, |title| header_width(title, &lines[0].text));

        let firsts: Vec<_> = rows.iter().map(|row| number(words(&row.text).next()?)).collect();
        let counts = firsts.is_sorted_by(|a, b| a.is_some() && *b == a.map(|a| a.wrapping_add(1)));
        let counts_rows = counts && matches!(firsts.first(), Some(Some(0 | 1)));
        let is_pairs = rows.iter().all(|row| words(&row.text).count() <= 2);
        // Lines of drops can count by chance, so it takes three, or two pairs, to raise doubt.
        let may_count = counts_rows && (rows.len() > 2 || (is_table && is_pairs && rows.len() > 1));
        let large = firsts.iter().filter(|first| **first > Some(8)).count();
        let quoted_alone = |row: &str| number(row.rsplit_once('"')?.0);
        let is_numbered = (counts_rows && is_pairs && names == 2)
            || (may_count && (names == 2 || (names == 1 && is_pairs)))
            || (rows.len() > 1 && (large == rows.len() || (counts && large > 0)))
            || rows.iter().all(|row| quoted_alone(&row.text).is_some());

        match names {
            _ if is_table && is_numbered && names <= 2 => Ok(Self::Numbered(None)),
            2.. => Err(UNNAMED),
            _ if may_count => Err(COUNTING),
            _ if has_decimal_commas(&rows) => Err(DECIMAL_COMMA),
            _ => Ok(Self::Plain),
        }
    }

    /// Adds the drops of a line, up to its first fault.
    pub fn read(&mut self, line: &Line, drops: &mut Vec<u8>) -> Parsed {
        match self {
            Self::Plain => add_columns(words(body(&line.text)), drops),
            Self::List => list::read(&line.text, drops),
            Self::Numbered(last) => list::read_numbered(line, last, drops),
            Self::Table(table) => table.read(drops),
        }
    }
}

/// Whether a line is one drop whatever follows. At the top, it may be a header or a short row.
pub fn is_lone_drop(title: Option<&str>, line: &Line) -> bool {
    let is_row = |title| line.has_fields() && header_width(title, &line.text) > 1;
    words(&line.text).nth(1).is_none()
        && !title
            .is_some_and(|title| is_row(title) || PANDAS_HEADERS.contains(&line.raw.trim_end()))
}

/// How many fields a title names above `row`, or 0. Prose has a space after its commas.
fn header_width(title: &str, row: &str) -> usize {
    let width = words(title).count();
    let is_prose = title.contains(", ") && !title.split(',').any(names_drops);
    let is_field = |word| names_drops(word) && !name(word).ends_with('s');
    match separator(title).filter(|separator| row.contains(*separator) && !is_prose) {
        Some(separator) => title.split(separator).filter(|field| !name(field).is_empty()).count(),
        None if is_column_name(title) || name(title) == "index column" => width,
        None if words(title).any(is_field) && width == words(row).count() => width,
        None => 0,
    }
}

/// Whether there are commas between numbers, and each is in a pair such as `3,0`.
fn has_decimal_commas(rows: &[&Line]) -> bool {
    let runs = rows.iter().flat_map(|row| row.text.split([' ', '\t', ';']));
    let mut pairs = runs.filter_map(|run| run.trim_matches(',').split_once(',')).peekable();
    pairs.peek().is_some() && pairs.all(|(_, fraction)| fraction.bytes().all(|it| it == b'0'))
}
