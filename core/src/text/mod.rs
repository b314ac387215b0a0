//! Users' files as text, and messages about them.

mod decoder;
mod fields;
mod figures;
mod lines;
mod message;
mod stream;

use std::io::{self, BufReader, Read};

pub use decoder::{Decoder, decode, encode_like, has_bom};
pub(crate) use fields::{CELL_ERRORS, Row};
pub use figures::{counted, grouped};
pub(crate) use lines::Lines;
pub(crate) use message::{NOT_TEXT, number_in};
pub use message::{TextError, cause_of, printable, quoted};
pub use stream::Stream;

/// Reads at most `limit` bytes of UTF-8, or UTF-16 with a BOM, as text whose lines end in `\n`.
pub fn read(source: impl Read, limit: usize) -> Result<String, TextError> {
    let mut text = String::new();
    read_into(&mut text, source, limit).map(|()| text)
}

/// As [`read`], for a file of which only the start is wanted: `parse` gets the text up to the limit
/// or the first binary byte. Those are a fault only if it finds nothing before them.
pub fn parse_start<T>(
    source: impl Read,
    limit: usize,
    parse: impl FnOnce(String) -> Result<T, TextError>,
) -> Result<T, TextError> {
    let mut text = String::new();
    let cut_short = read_into(&mut text, source, limit).err();
    parse(text).map_err(|error| cut_short.filter(|_| error.line.is_none()).unwrap_or(error))
}

fn read_into(text: &mut String, source: impl Read, limit: usize) -> Result<(), TextError> {
    let mut source = source.take((limit as u64).saturating_add(1));
    let mut stream = Stream::new(BufReader::new(&mut source));
    let read = std::iter::repeat_with(|| stream.read_into(text)).find(|more| *more != Ok(true));
    // Too large a file is refused as that, even if it is binary too.
    io::copy(&mut source, &mut io::sink())?;
    if source.limit() == 0 {
        return Err(TextError::whole(format!("larger than the limit of {} KiB", limit >> 10)));
    }
    read.transpose().map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_forms_read_alike() {
        let forms: [&[u8]; 5] = [
            b"a\nb\n",
            b"a\r\nb\r\n\x1a",
            b"\xef\xbb\xbfa\rb\r",
            b"\xff\xfea\0\n\0b\0\n\0",
            b"\xfe\xff\0a\0\n\0b\0\n",
        ];
        for form in forms {
            assert_eq!(read(form, 99).unwrap(), "a\nb\n");
            let (mut text, mut stream) =
                (String::new(), Stream::new(BufReader::with_capacity(1, form)));
            while stream.read_into(&mut text).unwrap() {}
            assert_eq!(text, "a\nb\n", "a byte at a time");
        }
    }

    #[test]
    fn a_fault_in_a_line_with_an_undecodable_byte_names_the_encoding() {
        let text = read(&b"tea\ncaf\xe9"[..], 99).unwrap();
        let said = |line| TextError::at(line, "no drink").in_text(&text).in_file("f");
        assert_eq!(said(1), "f:1: no drink");
        let advice = "line 2 has a byte that is not UTF-8: save the file as UTF-8";
        assert_eq!(said(2), format!("f:2: no drink; {advice}"));
    }

    #[test]
    fn the_start_of_a_file_is_read_whatever_follows() {
        let first = |text: String| {
            text.split_once('\n').map(|(line, _)| line.to_string()).ok_or(TextError::whole("none"))
        };
        assert_eq!(parse_start(b"a\n".chain(io::repeat(b'b')), 2048, first).unwrap(), "a");
        assert_eq!(parse_start(&b"a\n\0"[..], 2048, first).unwrap(), "a");
        assert_eq!(parse_start(&b"a\0\n"[..], 2048, first).unwrap_err().cause, NOT_TEXT);
        assert_eq!(parse_start(&b"a"[..], 2048, first).unwrap_err().cause, "none");
    }

    #[test]
    fn endless_and_binary_input_is_refused() {
        let endless = read(io::repeat(b'a'), 2048).unwrap_err();
        assert_eq!(endless.in_file("f"), "f: larger than the limit of 2 KiB");
        assert_eq!(read(&b"\x7fELF\0"[..], 99).unwrap_err().cause, NOT_TEXT);
    }

    #[test]
    fn messages_carry_no_control_codes() {
        assert_eq!(TextError::at(3, quoted("\x1b[2J")).in_file("a\nb"), r#"a\nb:3: "\u{1b}[2J""#);
    }
}
