//! The fields of one line of a spreadsheet.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// Cuts lines at one separator, as CSV does. It is slow to make, so one serves many lines.
pub(crate) struct Splitter(Reader);

impl Splitter {
    pub fn new(separator: char) -> Self {
        Self(ReaderBuilder::new().delimiter(separator as u8).build())
    }

    /// What `each` makes of every field. A quote that is left open runs to the line's end.
    pub fn split<T>(&mut self, line: &str, mut each: impl FnMut(&str) -> T) -> Vec<T> {
        self.0.reset();
        let (mut input, mut output) = (line.as_bytes(), vec![0; line.len() + 1]);
        let (mut fields, mut length) = (Vec::new(), 0);
        loop {
            let (result, read, written) = self.0.read_field(input, &mut output[length..]);
            (input, length) = (&input[read..], length + written);
            match result {
                ReadFieldResult::Field { .. } => {
                    let field = &output[..std::mem::take(&mut length)];
                    fields.push(each(&String::from_utf8_lossy(field)));
                }
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
            }
        }
    }
}
