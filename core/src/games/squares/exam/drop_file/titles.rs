//! The lines above the first drop: titles, and perhaps a header.

use super::layout::{self, Layout, MAX_TITLES};
use super::tokens::Token;
use crate::text::{TextError, decode};

/// How much of a title is kept. A longer one is no header.
const MAX_HEADER: usize = 1024;

#[derive(Clone, Debug, Default)]
pub struct Titles {
    /// The current line so far.
    line: Vec<u8>,
    count: usize,
    after_header: bool,
    /// The refusal of the second title.
    second: Option<TextError>,
}

impl Titles {
    /// Takes a token of a line that may turn out to be a title.
    pub fn watch(&mut self, token: Token) {
        match token {
            _ if self.line.len() > MAX_HEADER => {}
            Token::Word(word) => self.line.extend(word.0),
            Token::Separator(byte) => self.line.push(byte),
            Token::LineEnd => {}
        }
    }

    /// Takes the line as a title, and gives the layout that it announces; or else `refusal`.
    pub fn accept(&mut self, refusal: TextError) -> Result<Option<Layout>, TextError> {
        let title = decode(&self.line);
        self.count += 1;
        if self.count > 1 {
            if self.after_header || !layout::is_subtitle(&title) {
                return Err(refusal);
            }
            let second = self.second.get_or_insert(refusal);
            if self.count > MAX_TITLES {
                return Err(second.clone());
            }
        }
        self.after_header = layout::names_the_drops(&title);
        Ok(layout::of_header(&title).filter(|_| self.line.len() <= MAX_HEADER))
    }

    pub fn end_line(&mut self) {
        self.line.clear();
    }

    /// Why the file is refused if no drop follows: several lines of words alone are prose.
    pub fn into_refusal(self) -> Option<TextError> {
        self.second.filter(|_| !self.after_header)
    }
}
