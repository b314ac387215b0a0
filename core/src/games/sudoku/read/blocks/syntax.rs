//! What a line leaves open, and which lines can go on with it.

use super::tidy::without_comment;
use crate::games::sudoku::read::cell::Cell;

pub const OPENING: [char; 2] = ['[', '{'];
pub const CLOSING: [char; 2] = [']', '}'];
/// A spreadsheet's separators, the surest first.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// What an open block is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// The rest of 81 cells that were wrapped.
    Cells,
    /// The end of a remark in quotes, in a table's row that has had no puzzle yet.
    Quote,
    /// The end of a list of cells.
    Bracket,
    /// The ends of so many JSON objects.
    Braces(usize),
    /// The end of a tag or a comment.
    Markup(&'static str),
}

impl Wait {
    /// What a block's first line leaves open.
    pub fn after(line: &str) -> Option<Self> {
        let code = without_comment(line);
        let may_be_wrapped = (40..79).contains(&line.len()) && line.len() != 64 && are_cells(line);
        match json_start(code) {
            _ if is_markup(code) => markup_after(line),
            Some(start) => braces_after(0, &line[start..]),
            None if has_odd_quote(line) && opens_remark(line) => Some(Self::Quote),
            None => may_be_wrapped.then_some(Self::Cells).or_else(|| list_after(code)),
        }
    }

    /// Whether a line can go on with the block that has this text so far.
    pub fn accepts(self, text: &str, line: &str) -> bool {
        match self {
            Self::Cells => text.len() + line.len() == 81 && are_cells(line),
            Self::Quote => {
                has_odd_quote(line) || !line.contains(|c| c == '"' || char::is_numeric(c))
            }
            Self::Bracket => is_first_key(text, line) || is_rest_of_list(without_comment(line)),
            // A web page drops the indents, and then a list's objects start as a record does.
            Self::Braces(_) if text.starts_with("{\n\"") && text.ends_with(['[', ',']) => true,
            // A line that starts as this record does is the next one.
            Self::Braces(_) => text.split([':', '\n']).take(1).all(|key| !line.starts_with(key)),
            Self::Markup(">") if line.trim_start().starts_with('<') => false,
            Self::Markup(">") => text.contains('=') || line.contains(['=', '>']) || line.is_empty(),
            Self::Markup(_) => true,
        }
    }

    /// Adds such a line, and says what the block is still waiting for.
    pub fn add(self, text: &mut String, line: &str) -> Option<Self> {
        let wait = match self {
            Self::Cells => None,
            Self::Quote => Some(self).filter(|_| !has_odd_quote(line)),
            Self::Bracket if is_first_key(text, line) => braces_after(1, line),
            Self::Bracket if line.contains(CLOSING) => list_after(without_comment(line)),
            Self::Bracket => Some(self),
            Self::Braces(depth) => braces_after(depth, line),
            Self::Markup(end) => line.split_once(end).map_or(Some(self), |it| markup_after(it.1)),
        };
        text.extend([if matches!(self, Self::Cells | Self::Quote) { "" } else { "\n" }, line]);
        wait
    }
}

fn has_odd_quote(line: &str) -> bool {
    line.contains('"') && line.matches('"').count() % 2 == 1
}

fn opens_remark(line: &str) -> bool {
    let (before, remark) = line.rsplit_once('"').unwrap_or_default();
    before.len() < 81 && before.ends_with(SEPARATORS) && remark.contains(char::is_alphabetic)
}

pub fn are_cells(line: &str) -> bool {
    line.bytes().fold(true, |all, byte| all & (byte.is_ascii_digit() | (byte == b'.')))
}

pub fn is_markup(text: &str) -> bool {
    let name = text.trim_start().strip_prefix('<').filter(|name| !name.starts_with("http"));
    let is_name = |c: char| (c.is_alphabetic() && !"xX".contains(c)) || "/?!".contains(c);
    let has_end = text.contains("<!--") || (text.ends_with('>') && text.contains("</"));
    has_end || name.is_some_and(|it| it.starts_with(is_name))
}

fn markup_after(text: &str) -> Option<Wait> {
    let is_open = |start, end| {
        (text.contains(start) && text.rfind(start) > text.rfind(end)).then_some(Wait::Markup(end))
    };
    is_open("<!--", "-->").or(is_open("<![CDATA[", "]]>")).or(is_open("<", ">"))
}

/// Where the first JSON object of a text starts.
pub fn json_start(text: &str) -> Option<usize> {
    text.match_indices('{').map(|(at, _)| at).find(|at| is_first_key("{", &text[at + 1..]))
}

/// Whether a brace is followed by a key, or by the start of one.
fn is_first_key(before: &str, text: &str) -> bool {
    let Some(key) = text.trim_start().strip_prefix('"') else { return false };
    let next = key.split_once('"').and_then(|(_, rest)| rest.trim_start().chars().next());
    before.trim_end().ends_with('{') && next.is_none_or(|next| next == ':')
}

/// No string runs over a line's end, so a line that ends in one ends the block.
fn braces_after(mut depth: usize, line: &str) -> Option<Wait> {
    let (mut bytes, mut is_in_string) = (line.bytes(), false);
    while let Some(byte) = bytes.next() {
        match (byte, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'{', false) => depth += 1,
            (b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    (depth > 0 && !is_in_string).then_some(Wait::Braces(depth))
}

/// A bracket opens a list where source code has one, and not in `:-[` or amid cells.
fn list_after(code: &str) -> Option<Wait> {
    let at = code.rfind(OPENING).filter(|at| Some(*at) > code.rfind(CLOSING))?;
    let is_code = code[..at].chars().next_back().is_none_or(|c| " \t=(,[]{".contains(c));
    is_code.then_some(Wait::Bracket)
}

fn is_rest_of_list(code: &str) -> bool {
    let mut words = code.split(CLOSING).next().unwrap_or("").split([',', ';', ' ', '\t']);
    let is_cell = |word| !Cell::of_word(unquoted(word)).is_word() && !word.starts_with(OPENING);
    !code.trim().is_empty() && words.all(is_cell)
}

/// A field without the spaces, quotes and parentheses of source code.
pub fn unquoted(field: &str) -> &str {
    field.trim().trim_matches(['"', '\'', '(', ')']).trim()
}
