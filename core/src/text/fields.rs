//! The fields of a spreadsheet's row.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// What a spreadsheet shows for a value that it has lost. Taken for a comment, it would hide that.
pub(crate) const CELL_ERRORS: [&str; 7] =
    ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

/// A row of CSV, which goes on over several lines if a field in quotes does. It is slow to make,
/// so one serves a whole file.
pub(crate) struct Row {
    csv: Reader,
    separator: u8,
    /// The fields' text, and where each starts and ends in it.
    bytes: Vec<u8>,
    bounds: Vec<usize>,
    /// How much of those is filled.
    pub length: usize,
    pub width: usize,
}

impl Row {
    pub fn new(separator: char) -> Self {
        let separator = separator as u8;
        let csv = ReaderBuilder::new().delimiter(separator).build();
        Self { csv, separator, bytes: Vec::new(), bounds: Vec::new(), length: 0, width: 0 }
    }

    /// Starts a row with its first line, and says whether it is whole.
    pub fn start(&mut self, line: &str) -> bool {
        self.csv.reset();
        (self.length, self.width) = (0, 0);
        self.add(line)
    }

    /// Goes on with a row that is not whole, and says whether it now is.
    pub fn add(&mut self, line: &str) -> bool {
        let separators = line.bytes().filter(|byte| *byte == self.separator).count();
        self.bytes.resize(self.bytes.len().max(self.length + line.len() + 2), 0);
        self.bounds.resize(self.bounds.len().max(self.width + separators + 3), 0);
        // To the parser, nothing at all is the end of the file.
        [line, "\n"].into_iter().filter(|part| !part.is_empty()).any(|part| {
            let (bytes, ends) =
                (&mut self.bytes[self.length..], &mut self.bounds[self.width + 1..]);
            let (result, _, length, width) = self.csv.read_record(part.as_bytes(), bytes, ends);
            (self.length, self.width) = (self.length + length, self.width + width);
            result == ReadRecordResult::Record
        })
    }

    /// A field of a whole row, without the spaces round it.
    pub fn field(&self, at: usize) -> &str {
        let bytes = &self.bytes[self.bounds[at]..self.bounds[at + 1]];
        str::from_utf8(bytes.trim_ascii()).expect("it was cut at ASCII")
    }

    /// The fields of a row of one line. A quote that is left open runs to its end.
    pub fn split(&mut self, line: &str) -> impl Iterator<Item = &str> {
        if !self.start(line) {
            self.add("\"");
        }
        (0..self.width).map(|at| self.field(at))
    }
}
