//! The one way from bytes to text: UTF-8 unless a BOM says UTF-16, and U+FFFD for what is neither.

use std::io::{self, BufRead, Read};

/// The most bytes that are decoded at once, so that a source in memory is not held twice.
const PIECE: usize = 64 << 10;

/// Decodes a source as it arrives. It never waits for more while it has text to give.
pub struct Decoder<R> {
    source: R,
    /// Until the source ends.
    decoder: Option<encoding_rs::Decoder>,
    text: String,
    /// How much of `text` has been handed out.
    taken: usize,
}

impl<R: BufRead> Decoder<R> {
    /// A decoder at the start of a file, where a BOM may stand.
    pub fn new(source: R) -> Self {
        let decoder = Some(encoding_rs::UTF_8.new_decoder());
        Self { source, decoder, text: String::new(), taken: 0 }
    }

    /// The next piece of text, which is empty only at the end. Not to be mixed with `Read`.
    pub fn piece(&mut self) -> io::Result<&str> {
        self.text.clear();
        while let Some(decoder) = self.decoder.as_mut().filter(|_| self.text.is_empty()) {
            let bytes = match self.source.fill_buf() {
                Ok(bytes) => &bytes[..bytes.len().min(PIECE)],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let is_last = bytes.is_empty();
            self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(PIECE));
            let (_, count, _) = decoder.decode_to_string(bytes, &mut self.text, is_last);
            self.source.consume(count);
            self.decoder.take_if(|_| is_last);
        }
        Ok(&self.text)
    }
}

impl<R: BufRead> BufRead for Decoder<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.taken == self.text.len() {
            self.taken = 0;
            self.piece()?;
        }
        Ok(&self.text.as_bytes()[self.taken..])
    }

    fn consume(&mut self, count: usize) {
        self.taken += count;
    }
}

impl<R: BufRead> Read for Decoder<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.consume(count);
        Ok(count)
    }
}

/// The text of bytes in memory, with its line ends and control codes as they are.
pub fn decode(bytes: &[u8]) -> String {
    io::read_to_string(Decoder::new(bytes)).expect("memory can be read")
}

/// Text as a file that starts like `original` would hold it: with its BOM, and in that encoding.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let Some((encoding, length)) = encoding_rs::Encoding::for_bom(original) else {
        return text.into();
    };
    let mut bytes = original[..length].to_vec();
    // encoding_rs reads UTF-16, but does not write it.
    match encoding.name() {
        "UTF-16LE" => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        "UTF-16BE" => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend(text.bytes()),
    }
    bytes
}

/// Whether a file that starts with these bytes has a BOM, which decoding leaves out.
pub fn has_bom(start: &[u8]) -> bool {
    encoding_rs::Encoding::for_bom(start).is_some()
}
