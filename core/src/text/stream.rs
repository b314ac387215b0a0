//! A text file as it arrives, whichever system saved it.

use std::io::BufRead;

use super::{Decoder, NOT_TEXT, TextError};

/// DOS editors close a file with it.
const CTRL_Z: char = '\x1a';

/// Text whose lines end in `\n`, up to the first binary byte.
pub struct Stream<R> {
    decoder: Decoder<R>,
    after_cr: bool,
}

impl<R: BufRead> Stream<R> {
    /// A stream at the start of a file.
    pub fn new(source: R) -> Self {
        Self { decoder: Decoder::new(source), after_cr: false }
    }

    /// Appends what has arrived to `text`, and says whether more may come. What stands before a
    /// fault is appended too.
    pub fn read_into(&mut self, text: &mut String) -> Result<bool, TextError> {
        let piece = self.decoder.piece()?;
        if piece.is_empty() {
            text.truncate(text.trim_end_matches(CTRL_Z).len());
            return Ok(false);
        }
        let before_binary = piece.split_once('\0').map(|(before, _)| before);
        let piece = before_binary.unwrap_or(piece);
        if self.after_cr || piece.contains('\r') {
            // Bytes are several times quicker than lines here, since a drop file's lines are tiny.
            let mut bytes = Vec::from(piece);
            bytes.retain_mut(|byte| {
                let after_cr = std::mem::replace(&mut self.after_cr, *byte == b'\r');
                *byte = if self.after_cr { b'\n' } else { *byte };
                self.after_cr || !after_cr || *byte != b'\n'
            });
            text.push_str(str::from_utf8(&bytes).expect("only ASCII was changed"));
        } else {
            text.push_str(piece);
        }
        before_binary.map_or(Ok(true), |_| Err(TextError::whole(NOT_TEXT)))
    }
}
