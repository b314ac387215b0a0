//! Two ways in which several drops to a line can look like something else. The drops are played as
//! they stand, since a typed line cannot wait for the next; a note names the other reading.

use crate::text::TextError;

/// Watches for lines whose first numbers count 0, 1, 2 or 1, 2, 3.
#[derive(Clone, Debug, Default)]
pub struct Counting {
    /// Whether the count has broken off, or has been reported.
    pub is_settled: bool,
    /// Where the count starts, and with what number.
    start: Option<(usize, usize)>,
    rows: usize,
    /// The first drop of the current line, and how many it has.
    first: usize,
    drops: usize,
}

impl Counting {
    /// So many lines are reported at once. Fewer are reported only if they are the whole file.
    const SURE: usize = 3;

    pub fn drop(&mut self, column: usize) {
        if self.drops == 0 {
            self.first = column;
        }
        self.drops += 1;
    }

    pub fn end_line(&mut self, line: usize) -> Option<TextError> {
        let drops = std::mem::take(&mut self.drops);
        // A lone 0 may be the header that pandas gives an unnamed column.
        if self.is_settled || drops == 0 || (self.rows, drops, self.first) == (0, 1, 0) {
            return None;
        }
        let (_, start) = *self.start.get_or_insert((line, self.first));
        let counts = drops > 1 && start <= 1 && self.first == start + self.rows;
        self.rows += 1;
        self.is_settled = !counts || self.rows == Self::SURE;
        self.note().filter(|_| counts && self.is_settled)
    }

    pub fn finish(&self) -> Option<TextError> {
        self.note().filter(|_| !self.is_settled && self.rows > 1)
    }

    fn note(&self) -> Option<TextError> {
        let (line, start) = self.start?;
        let note = format!(
            "played the {start}, {} and so on that start the lines as drops; if they are row \
             numbers, put the header \"index column\" above them",
            start + 1
        );
        Some(TextError::at(line, note))
    }
}

/// Watches for `3,0`, which is also how much of the world writes 3.0.
#[derive(Clone, Debug, Default)]
pub struct DecimalCommas {
    /// Whether a comma has parted drops beyond doubt, or the doubt has been reported.
    is_settled: bool,
    /// The line and the first drop of the first such pair.
    example: Option<(usize, usize)>,
    /// The first and last of the current run of drops with only commas between, and its length.
    first: usize,
    last: usize,
    drops: usize,
}

impl DecimalCommas {
    pub fn drop(&mut self, column: usize) {
        if self.drops == 0 {
            self.first = column;
        }
        (self.last, self.drops) = (column, self.drops + 1);
    }

    /// Takes any separator but a comma. A second such pair is reported at once.
    pub fn end_run(&mut self, line: usize) -> Option<TextError> {
        let drops = std::mem::take(&mut self.drops);
        if self.is_settled || drops < 2 {
            return None;
        }
        let is_decimal = drops == 2 && self.last == 0;
        let note = self.finish().filter(|_| is_decimal);
        self.is_settled = !is_decimal || note.is_some();
        self.example = Some((line, self.first));
        note
    }

    pub fn finish(&self) -> Option<TextError> {
        let (line, column) = self.example.filter(|_| !self.is_settled)?;
        let note = format!(
            "played \"{column},0\" as two drops, {column} and 0; if that is a decimal comma and \
             means one drop, write {column} or {column}.0"
        );
        Some(TextError::at(line, note))
    }
}
