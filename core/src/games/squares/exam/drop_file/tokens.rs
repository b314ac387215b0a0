//! Cutting a drop file into words, separators and line ends, without its comments.

use std::io::{self, Read};

use super::word::Word;
use crate::text::{NOT_TEXT, TextError};

const CTRL_Z: u8 = 0x1a;
/// A no-break space as Windows saves it. After an ASCII byte it is never part of a UTF-8 character.
const NO_BREAK_SPACE: u8 = 0xa0;

/// Unicode's other spaces, then what cannot be seen at all (such as the BOM of a file joined to
/// another), then a word processor's quotes and East Asian commas.
const ODD_SPACES: &str = "\u{85}\u{a0}\u{1680}\u{2000}\u{2001}\u{2002}\u{2003}\u{2004}\u{2005}\
    \u{2006}\u{2007}\u{2008}\u{2009}\u{200a}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}\
    \u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{202a}\u{202c}\u{2060}\u{feff}‘’“”„，、；";

/// What a spreadsheet shows for a failed formula. Taken for a comment, it would hide a lost drop.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
const LONGEST_CELL_ERROR: usize = 7;

/// Whether a character stands between words.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';') || ODD_SPACES.contains(c)
}

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Word(Word<'a>),
    /// A comma, a semicolon, a tab, or a space for a space of any kind.
    Separator(u8),
    LineEnd,
}

#[derive(Clone, Debug, Default)]
pub struct Tokenizer {
    word: Vec<u8>,
    /// The start of the comment that the line ends in, if that has begun.
    comment: Vec<u8>,
    pub after_cr: bool,
}

impl Tokenizer {
    pub fn is_between_words(&self) -> bool {
        self.word.is_empty() && self.comment.is_empty()
    }

    /// Takes the next byte, and calls `take` with the tokens that it completes.
    pub fn push(
        &mut self,
        byte: u8,
        mut take: impl FnMut(Token) -> Result<(), TextError>,
    ) -> Result<(), TextError> {
        let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
        let end = match byte {
            b'\n' if after_cr => return Ok(()),
            b'\n' | b'\r' => Token::LineEnd,
            0..=6 => return Err(TextError::whole(NOT_TEXT)),
            _ if self.comment.len() >= LONGEST_CELL_ERROR => return Ok(()),
            _ if !self.comment.is_empty() => {
                self.comment.push(byte);
                let is_error = CELL_ERRORS.iter().any(|error| error.as_bytes() == self.comment);
                return if is_error { take(Token::Word(Word(&self.comment))) } else { Ok(()) };
            }
            // The fence round a block of Markdown.
            b'`' if self.word == b"``" => {
                self.comment.append(&mut self.word);
                return Ok(());
            }
            // The last byte of a full-width digit.
            0x90..=0x99 if self.word.ends_with(&"０".as_bytes()[..2]) => {
                self.word.splice(self.word.len() - 2.., [byte - 0x90 + b'0']);
                return Ok(());
            }
            b',' | b';' | b'\t' => Token::Separator(byte),
            b' ' | b'#' | 0x0b | 0x0c | CTRL_Z => Token::Separator(b' '),
            NO_BREAK_SPACE if self.word.is_ascii() => Token::Separator(b' '),
            _ => {
                self.word.push(byte);
                let was_space = !byte.is_ascii() && self.pop_odd_space();
                if !was_space && self.word.len() < Word::TOO_LONG {
                    return Ok(());
                }
                Token::Separator(b' ')
            }
        };
        self.comment.clear();
        self.comment.extend((byte == b'#').then_some(byte));
        if !self.word.is_empty() {
            take(Token::Word(Word(&self.word)))?;
            self.word.clear();
        }
        take(end)
    }

    /// Takes an odd space off the end of the word, if one is there.
    fn pop_odd_space(&mut self) -> bool {
        let mut spaces = ODD_SPACES.split_inclusive(|_| true);
        let space = spaces.find(|space| self.word.ends_with(space.as_bytes()));
        space.map(|space| self.word.truncate(self.word.len() - space.len())).is_some()
    }
}

/// A drop file with plain spaces for Windows' no-break ones. Once decoded, those could not be told
/// from a dash or a `½`, which must be refused.
pub struct PlainSpaces<R> {
    source: R,
    after_ascii: bool,
    /// Known from the first byte. In UTF-16 the byte can be half of any character.
    is_utf16: Option<bool>,
}

impl<R> PlainSpaces<R> {
    pub fn new(source: R) -> Self {
        Self { source, after_ascii: true, is_utf16: None }
    }
}

impl<R: Read> Read for PlainSpaces<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(into)?;
        let Some(first) = into[..count].first() else { return Ok(0) };
        if *self.is_utf16.get_or_insert(matches!(first, 0xfe | 0xff)) || into[..count].is_ascii() {
            self.after_ascii = true;
            return Ok(count);
        }
        for byte in &mut into[..count] {
            if *byte == NO_BREAK_SPACE && self.after_ascii {
                *byte = b' ';
            }
            self.after_ascii = byte.is_ascii();
        }
        Ok(count)
    }
}
