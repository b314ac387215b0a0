//! Reading drop files as people save them, in pieces of any size and in constant memory.
//!
//! `tokens` cuts the bytes into words, `rows` decides which words are drops, `titles` and
//! `layout` know headers and index columns, and
//! `ambiguity` tells the user when the file has a second reading.

mod ambiguity;
mod layout;
mod rows;
mod titles;
mod tokens;
mod word;

use std::io::{BufReader, Read};

use crate::text::{self, Decoder, TextError};
use rows::Rows;
use tokens::{PlainSpaces, Tokenizer};

/// What a pipe holds.
const BUFFER: usize = 64 << 10;

/// Something in a drop file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// A column number, from 0 to 8.
    Drop {
        /// Its line, from 1.
        line: usize,
        /// The column.
        column: usize,
    },
    /// A note for the user: a title was skipped, or the file can be read in another way too.
    Title(TextError),
}

/// Finds the drops in the bytes of a drop file, which has no BOM and is not UTF-16 by now.
#[derive(Clone, Debug, Default)]
pub struct DropReader {
    tokenizer: Tokenizer,
    rows: Rows,
}

impl DropReader {
    /// Reads the next piece of the file, and calls `take` with what it completes.
    pub fn feed<E: From<TextError>>(
        &mut self,
        mut bytes: &[u8],
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        loop {
            // Nearly every line of a long file is one digit.
            if self.tokenizer.is_between_words() && self.rows.takes_lone_digits() {
                while let [digit @ b'0'..=b'8', b'\n', rest @ ..]
                | [digit @ b'0'..=b'8', b'\r', b'\n', rest @ ..] = bytes
                {
                    (self.tokenizer.after_cr, bytes) = (false, rest);
                    self.rows.lines_done += 1;
                    let column = usize::from(digit - b'0');
                    take(Found::Drop { line: self.rows.lines_done, column })?;
                }
            }
            let Some((byte, rest)) = bytes.split_first() else { return Ok(()) };
            let read = self.tokenizer.push(*byte, |token| self.rows.push(token));
            self.rows.found.drain(..).try_for_each(&mut *take)?;
            read?;
            bytes = rest;
        }
    }

    /// Reads the end of the file.
    pub fn finish<E: From<TextError>>(
        mut self,
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        self.feed(b"\n", take)?;
        Ok(self.rows.finish()?).and_then(|notes| notes.map(Found::Title).try_for_each(take))
    }
}

/// The drops of a file or a pipe, as they arrive.
pub struct DropStream<R> {
    decoder: Decoder<BufReader<PlainSpaces<R>>>,
    /// From the first piece on.
    reader: Option<DropReader>,
}

impl<R: Read> DropStream<R> {
    /// A stream at the start of a file.
    pub fn new(source: R) -> Self {
        let bytes = BufReader::with_capacity(BUFFER, PlainSpaces::new(source));
        Self { decoder: Decoder::new(bytes), reader: None }
    }

    /// Calls `take` with all that has arrived, and says whether more may come.
    pub fn read<E: From<TextError>>(
        &mut self,
        take: &mut impl FnMut(Found) -> Result<(), E>,
    ) -> Result<bool, E> {
        let piece = self.decoder.piece().map_err(TextError::from)?;
        if piece.is_empty() {
            return self.reader.take().unwrap_or_default().finish(take).map(|()| false);
        }
        // Only the first piece is searched for an index column: waiting for more lines would keep
        // a typed one from being answered.
        let reader = self.reader.get_or_insert_with(|| DropReader {
            rows: Rows::new(layout::of_start(piece)),
            ..DropReader::default()
        });
        reader.feed(piece.as_bytes(), take).map(|()| true)
    }
}

/// The text of a whole drop file of at most `limit` bytes.
pub fn read_drop_file(source: impl Read, limit: usize) -> Result<String, TextError> {
    text::read(PlainSpaces::new(source), limit)
}
