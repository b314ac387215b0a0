//! Which words of a line are drops, and which are titles, the numbers of a list, or other fields.

use super::Found;
use super::ambiguity::{Counting, DecimalCommas};
use super::layout::Layout;
use super::titles::Titles;
use super::tokens::Token;
use super::word::Word;
use crate::text::TextError;

/// What the current line has had so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Line {
    #[default]
    Empty,
    /// An index or an item's number, unless nothing follows it: `3.` alone is a drop.
    Label(Vec<u8>),
    /// A bad number before any drop, which a word after it would make a title: "2026 exam".
    OddNumber(Vec<u8>),
    /// A line before any drop, with the word that is no number.
    Title(Vec<u8>),
    Drops,
}

#[derive(Clone, Debug, Default)]
pub struct Rows {
    pub lines_done: usize,
    /// What the caller has yet to take.
    pub found: Vec<Found>,
    layout: Layout,
    line: Line,
    /// The current field of the line, from 0, and whether quotes are open in it.
    field: usize,
    in_quotes: bool,
    titles: Titles,
    has_drops: bool,
    has_empty_rows: bool,
    is_list: bool,
    last_index: Option<usize>,
    counting: Counting,
    commas: DecimalCommas,
}

impl Rows {
    pub fn new(layout: Layout) -> Self {
        Self { layout, ..Self::default() }
    }

    /// Whether a line of one digit would be a drop and nothing more.
    pub fn takes_lone_digits(&self) -> bool {
        self.line == Line::Empty
            && self.field == 0
            && self.layout == Layout::Plain
            && self.counting.is_settled
    }

    pub fn push(&mut self, token: Token) -> Result<(), TextError> {
        if !self.has_drops {
            self.titles.watch(token);
        }
        match token {
            Token::Word(word) => match word.split_item() {
                Some(words) => words.into_iter().try_for_each(|word| self.word(word))?,
                None => self.word(word)?,
            },
            Token::Separator(byte) => self.separator(byte),
            Token::LineEnd => self.end_line()?,
        }
        Ok(())
    }

    /// The notes that had to wait for the end of the file.
    pub fn finish(self) -> Result<impl Iterator<Item = TextError>, TextError> {
        match self.titles.into_refusal() {
            Some(refusal) if !self.has_drops => Err(refusal),
            _ => Ok(self.counting.finish().into_iter().chain(self.commas.finish())),
        }
    }

    fn separator(&mut self, byte: u8) {
        self.field += usize::from(match &self.layout {
            Layout::Table(table) => byte == table.separator && !self.in_quotes,
            _ => byte != b' ',
        });
        if byte != b',' {
            self.found.extend(self.commas.end_run(self.lines_done + 1).map(Found::Title));
        }
    }

    fn word(&mut self, word: Word) -> Result<(), TextError> {
        self.in_quotes ^= word.0.iter().filter(|byte| **byte == b'"').count() % 2 == 1;
        match (&self.line, &self.layout) {
            _ if word.bare().is_empty() => Ok(()),
            (Line::Title(_), _) => Ok(()),
            (Line::OddNumber(number), _) if word.is_numeric() => Err(self.refusal(Word(number))),
            (Line::OddNumber(_), _) => self.title(word),
            (_, Layout::Plain) => self.word_of_list(word),
            (_, Layout::Indexed { numeric_header }) => self.word_by_index(word, *numeric_header),
            (_, Layout::Table(table)) if self.field >= table.width => {
                let (word, width) = (word.quoted(), table.width);
                Err(self.at(format!("found {word} beyond the {width} fields that the header has")))
            }
            (_, Layout::Table(table)) if table.drops.contains(&self.field) => self.value(word),
            (_, Layout::Table(_)) => self.other_field(word),
        }
    }

    fn word_of_list(&mut self, word: Word) -> Result<(), TextError> {
        match &self.line {
            // "4. 2. 6." is how NumPy prints three drops.
            Line::Label(label) if !self.is_list && word.ends_in_dot() => {
                self.value(Word(&label.clone()))?;
                self.value(word)
            }
            Line::Label(_) if word.is_bullet() => Ok(()),
            Line::Label(label) => {
                // Lists start at 0 or 1, and "4." can be a drop as well.
                let label = Word(label);
                if !self.is_list && label.column() > Some(1) && word.column().is_some() {
                    self.note(format!("skipped {} as an item's number in a list", label.quoted()));
                }
                self.is_list |= word.column().is_some();
                self.counting.is_settled |= self.is_list;
                self.value(word)
            }
            // A list is one from its first drop on. Elsewhere "- 1" is a minus, and "3. 5" two drops.
            _ if self.has_drops && !self.is_list => self.value(word),
            Line::Empty if word.is_item_number() || word.is_bullet() => self.hold(word),
            Line::Drops if self.is_list && word.is_item_number() => self.hold(word),
            _ => self.value(word),
        }
    }

    fn word_by_index(&mut self, word: Word, numeric_header: bool) -> Result<(), TextError> {
        match &self.line {
            Line::Empty if numeric_header && word.bare() == b"0" => {
                (self.line, self.layout) = (Line::Drops, Layout::Indexed { numeric_header: false });
                Ok(())
            }
            Line::Empty if word.whole_number().is_some() => self.hold(word),
            Line::Label(_) if word.is_bullet() => Ok(()),
            Line::Label(_) if !self.has_drops && word.column().is_none() => self.value(word),
            Line::Label(label) => {
                self.index(Word(&label.clone()))?;
                self.value(word)
            }
            _ => self.value(word),
        }
    }

    /// Checks that the lines are still numbered, or the first drop of each would be lost.
    fn index(&mut self, label: Word) -> Result<(), TextError> {
        match std::mem::replace(&mut self.last_index, label.whole_number()) {
            None => self.note("skipped the first number of each line as its row number".into()),
            last if last < self.last_index => {}
            Some(_) => {
                let cause = "where a higher row number should be; number every line or none";
                return Err(self.at(format!("found {} {cause}", label.quoted())));
            }
        }
        Ok(())
    }

    /// A word outside the drops' fields. In the first field it may yet be a drop: lines without
    /// the header's separator show that the header was a mere title.
    fn other_field(&mut self, word: Word) -> Result<(), TextError> {
        match &self.line {
            _ if self.field > 0 => Ok(()),
            Line::Label(first) if Word(first).column().is_some() && word.is_numeric() => {
                self.layout = Layout::Plain;
                self.value(Word(&first.clone()))?;
                self.value(word)
            }
            Line::Label(_) => Ok(()),
            _ => self.hold(word),
        }
    }

    fn hold(&mut self, word: Word) -> Result<(), TextError> {
        self.line = Line::Label(word.0.into());
        Ok(())
    }

    /// A word that stands where a drop should.
    fn value(&mut self, word: Word) -> Result<(), TextError> {
        match word.column() {
            _ if matches!(self.line, Line::Title(_)) => {}
            Some(column) if !matches!(self.line, Line::OddNumber(_)) => {
                (self.line, self.has_drops) = (Line::Drops, true);
                self.counting.is_settled |= self.layout != Layout::Plain;
                self.counting.drop(column);
                self.commas.drop(column);
                self.found.push(Found::Drop { line: self.lines_done + 1, column });
            }
            _ if self.has_drops => return Err(self.refusal(word)),
            _ if word.is_numeric() => self.line = Line::OddNumber(word.0.into()),
            _ => self.title(word)?,
        }
        Ok(())
    }

    fn title(&mut self, word: Word) -> Result<(), TextError> {
        self.line = Line::Title(word.0.into());
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), TextError> {
        if let Line::Label(label) = &self.line {
            self.lone_label(Word(&label.clone()))?;
        }
        match std::mem::take(&mut self.line) {
            Line::OddNumber(number) => return Err(self.refusal(Word(&number))),
            Line::Title(word) => {
                let word = Word(&word);
                let layout = self.titles.accept(self.refusal(word))?;
                let (word, remark) = (word.quoted(), layout.iter().map(Layout::remark));
                let remark: String = remark.collect();
                self.note(format!("skipped this line as a title: {word} is not a number{remark}"));
                if let Some(layout) = layout {
                    self.layout = layout;
                }
            }
            _ => {}
        }
        self.lines_done += 1;
        self.found.extend(self.commas.end_run(self.lines_done).map(Found::Title));
        self.found.extend(self.counting.end_line(self.lines_done).map(Found::Title));
        (self.field, self.in_quotes) = (0, false);
        self.titles.end_line();
        Ok(())
    }

    /// A label with no drop after it.
    fn lone_label(&mut self, label: Word) -> Result<(), TextError> {
        let is_numbered = self.is_list || self.last_index.is_some();
        match self.layout {
            Layout::Indexed { .. } | Layout::Table(_) if self.field > 0 => {
                if !std::mem::replace(&mut self.has_empty_rows, true) {
                    self.note("skipped this row, and any others whose column is empty".into());
                }
                Ok(())
            }
            _ if is_numbered => {
                let cause = "with no column after it; add one, or take the line out";
                Err(self.at(format!("found {} {cause}", label.quoted())))
            }
            _ => self.value(label),
        }
    }

    fn note(&mut self, note: String) {
        self.found.push(Found::Title(self.at(note)));
    }

    fn refusal(&self, word: Word) -> TextError {
        self.at(format!("found {}; a column is a whole number from 0 to 8", word.quoted()))
    }

    fn at(&self, cause: String) -> TextError {
        TextError::at(self.lines_done + 1, cause)
    }
}
