//! A row of CSV, which goes on over several lines if a field in quotes does.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

const MAX_ROW: usize = 1 << 20;

pub struct Row {
    csv: Reader,
    /// The fields' text, of which `length` is filled, and where each starts and ends in it.
    bytes: Vec<u8>,
    bounds: Vec<usize>,
    length: usize,
    pub width: usize,
}

impl Row {
    pub fn new(separator: char) -> Self {
        let csv = ReaderBuilder::new().delimiter(separator as u8).build();
        Self { csv, bytes: vec![0; MAX_ROW], bounds: vec![0; MAX_ROW], length: 0, width: 0 }
    }

    /// Starts or goes on with a row, and says whether it is whole, unless it is too long.
    pub fn add_line(&mut self, line: &str) -> Option<bool> {
        self.width = if self.length == 0 { 0 } else { self.width };
        // People type a space after a comma, but in CSV a quote must open its field.
        let line = [line, "\n"].concat();
        let line = if line.contains('"') { line.replace(" \"", "\"") } else { line };
        let (bytes, ends) = (&mut self.bytes[self.length..], &mut self.bounds[1 + self.width..]);
        let (result, _, length, width) = self.csv.read_record(line.as_bytes(), bytes, ends);
        let is_whole = result == ReadRecordResult::Record;
        self.length = if is_whole { 0 } else { self.length + length };
        self.width += width;
        (is_whole || result == ReadRecordResult::InputEmpty).then_some(is_whole)
    }

    pub fn field(&self, at: usize) -> &str {
        let bytes = &self.bytes[self.bounds[at]..self.bounds[at + 1]];
        str::from_utf8(bytes.trim_ascii()).expect("it was cut at ASCII")
    }
}
