//! What one word of a drop file can be.

use crate::games::squares::rules::LAST_COLUMN;
use crate::text::{decode, quoted};

/// What stands between two separators, with any quotes round it.
#[derive(Clone, Copy)]
pub struct Word<'a>(pub &'a [u8]);

impl<'a> Word<'a> {
    /// Far longer than any number. A word is cut here, and judged by its start.
    pub const TOO_LONG: usize = 256;

    /// The word without its quotes.
    pub fn bare(self) -> &'a [u8] {
        let mut bytes = self.0;
        while let [b'"' | b'\'', rest @ ..] | [rest @ .., b'"' | b'\''] = bytes {
            bytes = rest;
        }
        bytes
    }

    pub fn is_quoted(self) -> bool {
        self.0.starts_with(b"\"")
    }

    /// The word for a message.
    pub fn quoted(self) -> String {
        quoted(&decode(self.bare()))
    }

    /// `3`, `+3`, `03`, `3.`, `3.0`, or `3.00e+00` as NumPy saves it; `[3` and `3]` end a printed list.
    pub fn whole_number(self) -> Option<usize> {
        let bytes = self.bare();
        let bytes = bytes.strip_prefix(b"[").or(bytes.strip_suffix(b"]")).unwrap_or(bytes);
        let bytes = bytes.strip_prefix(b"+").unwrap_or(bytes);
        let bytes = bytes.strip_suffix(b"e+00").or(bytes.strip_suffix(b"E+00")).unwrap_or(bytes);
        let (digits, rest) = bytes.split_at(leading_digits(bytes));
        let is_whole = match rest {
            [b'.', fraction @ ..] => fraction.iter().all(|digit| *digit == b'0'),
            _ => rest.is_empty(),
        };
        // A cut word is no number even if it is all zeros: the rest would read as another.
        if !is_whole || digits.is_empty() || self.0.len() >= Self::TOO_LONG {
            return None;
        }
        let append = |number: usize, digit: &u8| {
            number.checked_mul(10)?.checked_add(usize::from(digit - b'0'))
        };
        digits.iter().try_fold(0, append)
    }

    pub fn column(self) -> Option<usize> {
        self.whole_number().filter(|column| *column <= LAST_COLUMN)
    }

    /// Whether it was meant as a number, however wrong a one.
    pub fn is_numeric(self) -> bool {
        let text = decode(self.bare());
        let body = text.trim_start_matches(['+', '-', '\u{2212}', '.']);
        body.starts_with(|c: char| c.is_ascii_digit())
            && body.chars().all(|c| c.is_ascii_digit() || ".eE+-".contains(c))
    }

    pub fn ends_in_dot(self) -> bool {
        self.bare().ends_with(b".")
    }

    /// Whether it is a sign that starts an item of a list, or follows the item's number.
    pub fn is_bullet(self) -> bool {
        const BULLETS: [&str; 10] = ["-", "*", "•", "–", "—", ":", ")", ".", "=", "->"];
        BULLETS.iter().any(|bullet| bullet.as_bytes() == self.0)
    }

    /// Whether it numbers an item of a list: `1.`, `1)`, `1.)`, `(1)`, `[1]`, `1:`, `a)` or `a.`.
    pub fn is_item_number(self) -> bool {
        let ([b'(' | b'[', label @ ..] | label) = self.bare();
        let letter = usize::from(label.first().is_some_and(u8::is_ascii_alphabetic));
        let (number, end) = label.split_at(leading_digits(label).max(letter));
        !number.is_empty() && matches!(end, b"." | b")" | b".)" | b"]" | b":" | b"]:")
    }

    /// `1)4` or `1:4` as its number and its column. `1.4` is a fraction, and `12:05` a time.
    pub fn split_item(self) -> Option<[Self; 2]> {
        let [.., b')' | b':' | b']', b'0'..=b'9'] = self.0 else { return None };
        let (number, column) = self.0.split_at(self.0.len() - 1);
        Self(number).is_item_number().then_some([Self(number), Self(column)])
    }
}

fn leading_digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}
