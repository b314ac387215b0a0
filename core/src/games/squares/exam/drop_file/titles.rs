//! The lines of words above the drops. A line with drops in it is never one of them.

use super::words::{Line, body, is_column, is_column_name, name, names_drops, no_column, words};
use crate::text::{TextError, quoted};

const MAX_TITLES: usize = 5;
const MAX_LENGTH: usize = 8 << 10;
const MAX_NUMBERS: usize = 2;

#[derive(Default)]
pub struct Titles {
    /// It may be the header of a table.
    pub last: Line,
    count: usize,
    /// How many of their numbers could be columns, as both in "Week 3, exercise 2" could.
    numbers: usize,
}

/// Whether a line has words, or is a rule such as `=====`, and is no drop, nor a missing one.
pub fn is_worded(text: &str) -> bool {
    let is_gap = text.starts_with('#') || ["nan", "inf", "n/a", "na"].contains(&&*name(text));
    let starts_with_drop = words(body(text)).next().is_some_and(is_column);
    (has_word(text) || !text.contains(char::is_numeric)) && !is_gap && !starts_with_drop
}

impl Titles {
    /// Takes a worded line as a title and gives the note on that, or says why it is none.
    pub fn add(&mut self, line: Line) -> Result<TextError, TextError> {
        let (text, shown) = (&line.text, quoted(&line.text));
        // A short word such as `NaN` below a title, or any below the header, is a bad drop.
        let is_short = text.len() <= 5 && words(text).count() == 1 && !words(text).any(names_drops);
        let is_bad_drop = (self.count > 0 && is_short) || is_column_name(&self.last.text);
        if is_bad_drop || self.count == MAX_TITLES || text.len() > MAX_LENGTH {
            return Err(line.fault(no_column(text)));
        }
        let numbers = heading_numbers(text).map(|numbers| self.numbers + numbers);
        let advice = "write only their numbers, or put # before a title";
        let fault = line.fault(format!("found {shown}, which may have drops in it; {advice}"));
        self.numbers = numbers.filter(|numbers| *numbers <= MAX_NUMBERS).ok_or(fault)?;
        (self.last, self.count) = (line, self.count + 1);
        Ok(TextError::at(self.last.number, format!("skipped this line as a title: {shown}")))
    }

    /// Ends a file that has only titles. Prose is no drop file, nor is "go 4".
    pub fn finish(&self) -> Result<(), TextError> {
        let is_header = words(&self.last.text).any(is_column_name);
        let is_empty = is_header || (self.count <= 1 && self.numbers == 0);
        if is_empty { Ok(()) } else { Err(self.last.fault(no_column(&self.last.text))) }
    }
}

/// How many numbers from 0 to 8 a title has, unless one may be a drop. A title's own stands alone
/// among words with a capital: "Game 2", but not "Game 2: 4", "Game 4 2", "Column 4" or "about 4".
fn heading_numbers(text: &str) -> Option<usize> {
    let is_date = |word: &&str| word.matches('/').count() == 2 && word.len() > "4/2/6".len();
    let text: Vec<_> = text.split(' ').filter(|word| !is_date(word)).collect();
    let text = text.join(" ").replace("0-8", "").replace("0 to 8", "");
    let has_capital = text.contains(|c: char| c.is_alphabetic() && !c.is_lowercase());
    // Two digits are part of a date or a time.
    let is_drop = |word: &str| is_column(word) && word.find('.').unwrap_or(word.len()) == 1;
    let in_phrase = |phrase: &str| {
        let words: Vec<_> = phrase.split_whitespace().collect();
        let Some(at) = words.iter().position(|word| is_drop(word)) else { return Some(0) };
        let is_alone = !words[at + 1..].iter().any(|word| is_drop(word));
        let is_named = at > 0 && names_drops(words[at - 1]);
        (is_alone && !is_named && has_capital && has_word(phrase)).then_some(1)
    };
    text.split(|c: char| !c.is_alphanumeric() && !" .".contains(c)).map(in_phrase).sum()
}

pub fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|run| run.starts_with(char::is_alphabetic))
}
