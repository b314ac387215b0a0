//! Taking off what mail, forums, word processors and authors add to a line.

use crate::text::CELL_ERRORS;

/// The tags that keep a grid's spacing in a post or a page, and what NumPy writes after a digit.
const NOISE: &str =
    "[code] [/code] [CODE] [/CODE] <pre> </pre> <code> </code> .000000000000000000e+00";

pub fn tidy(line: &str) -> String {
    let mut line = String::from(without_label(without_quoting(line)));
    let may_be_noisy = line.bytes().any(|byte| b"[<+".contains(&byte));
    for noise in NOISE.split(' ').take_while(|_| may_be_noisy) {
        // A tag alone on its line ends a grid, as any title does.
        if line.contains(noise) && line.trim() != noise {
            line = line.replace(noise, "");
        }
    }
    if line.is_ascii() { line } else { without_ellipses(line.chars().filter_map(plain).collect()) }
}

/// Without the marks of a quoted mail, or the dash before a string in YAML.
fn without_quoting(line: &str) -> &str {
    let quoted = line.trim_start_matches(['>', ' ']);
    let marks = &line[..line.len() - quoted.len()];
    // With more of them in the line, they stand for its empty cells.
    let is_quoted = marks.starts_with('>') && !quoted.contains('>');
    if is_quoted && (marks.ends_with(' ') || quoted.is_empty()) {
        return quoted;
    }
    line.trim_start().strip_prefix("- ").filter(|item| item.starts_with('"')).unwrap_or(line)
}

/// Without a label such as `Row 1:` or `r1`. A bare `1` or `A` shows only in the whole grid.
fn without_label(line: &str) -> &str {
    let after = |word: &str| {
        let number = line.trim_start().strip_prefix(word)?;
        let rest = number.trim_start_matches(char::is_numeric);
        let rest = Some(rest).filter(|rest| (1..=2).contains(&(number.len() - rest.len())))?;
        rest.strip_prefix([':', ' ', '|', '\t', ',', ';'])
    };
    ["Row ", "row ", "R", "r"].into_iter().find_map(after).unwrap_or(line)
}

/// `None` for a character that cannot be seen.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10),
        _ => Some(c),
    }
}

/// An ellipsis is three empty cells where that makes a row or a puzzle. Elsewhere it may be one.
fn without_ellipses(line: String) -> String {
    let dotted = line.replace('…', "...");
    let cells = |text: &str| text.matches(|c: char| c.is_ascii_digit() || c == '.').count();
    let is_whole = cells(&dotted) == 9 || dotted.split(' ').any(|word| cells(word) == 81);
    if is_whole { dotted } else { line }
}

/// What stands before a comment, which starts at a `#` or `//` that is no part of a word.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, sign): &(usize, u8)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let is_apart = before.is_empty() || before.ends_with([' ', '\t', ',', ';', ']', '}']);
        // `Daily #7` names a puzzle, and a sheet shows `#NUM!` for a value that it has lost.
        let is_number = !before.trim().is_empty() && after.starts_with(char::is_numeric);
        match sign {
            b'/' => is_apart && after.starts_with('/'),
            _ => is_apart && !is_number && !CELL_ERRORS.iter().any(|e| line[at..].starts_with(e)),
        }
    };
    let is_cut_puzzle = || line.matches('#').count() > 1 && !line.contains([' ', '.', '0']);
    match line.bytes().enumerate().filter(|it| matches!(it.1, b'#' | b'/')).find(starts_comment) {
        Some((at, _)) if sole_sign(line).is_none() && !is_cut_puzzle() => &line[..at],
        _ => line,
    }
}

/// The cells of a 9x9 row or puzzle that has nothing but digits and one sign for its empty cells.
/// There even `#`, `/` and `+` are cells.
pub fn sole_sign(line: &str) -> Option<String> {
    let cells = || line.chars().filter(|c| !matches!(c, ' ' | '\t' | ',' | ';' | '|'));
    let mut signs = cells().filter(|c| !matches!(c, '1'..='9'));
    let sign = signs.next().filter(|sign| "#/+".contains(*sign))?;
    (signs.all(|it| it == sign) && matches!(cells().count(), 9 | 81)).then(|| cells().collect())
}
