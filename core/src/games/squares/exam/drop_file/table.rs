//! Tables with a header, whose fields stand between tabs, semicolons or commas.

use std::ops::Range;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::titles::has_word;
use super::words::{NO_COLUMN, Parsed, add_columns, clean, is_column_name, name, no_column, words};

/// pandas and R leave an index unnamed, and pandas calls it `Unnamed: 0` once it has read it back.
const INDEX_NAMES: [&str; 13] =
    ["", "unnamed: 0", "index", "idx", "id", "n", "no", "no.", "nr", "nr.", "row", "step", "turn"];
pub const MAX_ROW: usize = 1 << 20;

/// What parts a header into fields, if anything does. A spreadsheet pads a title with separators.
pub fn separator(header: &str) -> Option<char> {
    let ends_column = |it| header.strip_suffix(it).is_some_and(is_column_name);
    "\t;,".chars().find(|&it| header.trim_end_matches([it, ' ']).contains(it) || ends_column(it))
}

pub struct Table {
    csv: Reader,
    drops: Range<usize>,
    width: usize,
}

impl Table {
    /// The table that starts with `row`, if its header names the column or starts with an index.
    pub fn under(header: &str, row: &str) -> Option<Box<Self>> {
        let separator = separator(header)?;
        let mut csv = ReaderBuilder::new().delimiter(separator as u8).build();
        let names: Vec<_> = fields(&mut csv, header)?.iter().map(|field| name(field)).collect();
        let (width, is_index) = (names.len(), INDEX_NAMES.contains(&&**names.first()?));
        let named: Vec<_> = (0..width).filter(|at| is_column_name(&names[*at])).collect();
        let is_padded = names[1..].iter().filter(|name| name.is_empty()).count() > 1;
        let fits = |(id, it)| words(id).count() > 0 && !has_word(it) && words(it).count() < width;
        let drops = match named[..] {
            [at] if row.contains([separator, '"']) || words(row).count() == 1 => at..at + 1,
            [] if is_index && !is_padded && row.split_once(separator).is_some_and(fits) => 1..width,
            _ => return None,
        };
        Some(Box::new(Self { csv, drops, width }))
    }

    pub fn read(&mut self, row: &str, drops: &mut Vec<u8>) -> Parsed {
        let fields =
            fields(&mut self.csv, row).ok_or("this row has an open quote or over 1 MiB")?;
        let comment = (self.drops.start..fields.len()).find(|at| fields[*at].contains('#'));
        let last = comment.or(fields.iter().rposition(|field| !field.trim().is_empty()));
        let used = last.map_or(0, |last| last + 1);
        if fields.len() <= self.drops.start || used > self.width {
            return Err(format!("the header has {} fields, but this row has {used}", self.width));
        }
        let is_total = self.drops.start > 0 && fields[0].trim().eq_ignore_ascii_case("total");
        for text in (self.drops.start..self.drops.end.min(used)).map(|at| clean(&fields[at])) {
            if !is_total && !matches!(text.trim(), "" | "-") {
                // Within one field, a comma can only be a decimal one.
                add_columns([&*text.replace(',', ".")], drops).map_err(|_| no_column(&text))?;
            }
        }
        Ok(drops.is_empty().then_some(NO_COLUMN))
    }
}

/// The fields of a text that is one whole row.
fn fields(csv: &mut Reader, row: &str) -> Option<Vec<String>> {
    let row = (row.len() <= MAX_ROW).then(|| format!("{row}\n"))?;
    let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; row.len() + 1]);
    let (result, read, _, count) = csv.read_record(row.as_bytes(), &mut bytes, &mut ends[1..]);
    let field = |ends: &[usize]| String::from_utf8_lossy(&bytes[ends[0]..ends[1]]).into();
    (result == ReadRecordResult::Record && read == row.len())
        .then(|| ends[..=count].windows(2).map(field).collect())
}
