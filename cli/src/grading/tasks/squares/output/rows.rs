//! Telling a well's rows from other text, whatever symbols and spacing a program uses.

use std::collections::BTreeMap;

use squares_core::Well;

/// What may stand between cells or around a row.
const SEPARATORS: &str = " \t|[],'";
/// The length of a row in the transcript.
const ROW_LENGTH: usize = 2 * Well::COLUMNS - 1;
/// How many lines are looked at to learn the symbols.
const SAMPLE: usize = 400;

/// A row, and other text on its line, such as a prompt with no newline.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// A bit for each filled cell, column 0 lowest.
    pub cells: u16,
    pub text: &'a str,
    pub before: &'a str,
    pub after: &'a str,
}

/// How one program draws its rows.
#[derive(Clone, Copy)]
pub struct Style {
    pub empty: char,
    pub filled: char,
    pub width: usize,
}

impl Style {
    /// A well is mostly empty at first, so the commonest line that repeats one symbol is an
    /// empty row. With no such line, the exam's symbols are tried.
    pub fn learn(lines: &[&str]) -> Self {
        let lines = &lines[..lines.len().min(SAMPLE)];
        let uniform = |line: &&str| {
            let is_blank = line.len() >= Well::COLUMNS && line.chars().all(|c| " |".contains(c));
            let cells = symbols(without_label(line));
            let is_row = (8..=12).contains(&cells.len()) && cells.iter().all(|c| *c == cells[0]);
            if is_blank {
                Some((' ', Well::COLUMNS))
            } else {
                is_row.then(|| (cells[0], cells.len()))
            }
        };
        let (empty, width) =
            commonest(lines.iter().filter_map(uniform).take(16)).unwrap_or(('.', Well::COLUMNS));
        let mut style = Self { empty, filled: 'O', width };
        let rows = lines.iter().map(|line| style.cells(without_label(line)));
        let rows = rows.filter(|cells| style.is_row(cells));
        style.filled = commonest(rows.flatten().filter(|cell| *cell != empty)).unwrap_or('O');
        style
    }

    pub fn row(self, line: &str) -> Option<Row<'_>> {
        let whole = if self.empty == ' ' { line } else { line.trim_end() };
        let label = whole.len() - without_label(whole).len();
        let tail = whole.len().saturating_sub(ROW_LENGTH);
        let head = ROW_LENGTH.min(whole.len());
        [0..whole.len(), label..whole.len(), tail..whole.len(), 0..head].into_iter().find_map(
            |at| {
                let cells = self.cells(whole.get(at.clone())?);
                let filled = cells.iter().take(Well::COLUMNS).map(|cell| *cell != self.empty);
                (self.is_row(&cells) || self.is_rubbish(&cells)).then(|| Row {
                    cells: filled.rev().fold(0, |bits, is_filled| bits << 1 | u16::from(is_filled)),
                    text: &whole[at.clone()],
                    before: &whole[..at.start],
                    after: &whole[at.end..],
                })
            },
        )
    }

    fn cells(self, text: &str) -> Vec<char> {
        if self.empty != ' ' {
            return symbols(text);
        }
        let text = text.trim_matches('|');
        text.chars().step_by(if text.chars().count() >= ROW_LENGTH { 2 } else { 1 }).collect()
    }

    /// Whether it is a row of the right width in which a program shows memory that it never set.
    fn is_rubbish(self, cells: &[char]) -> bool {
        let is_unprintable = |c: &char| c.is_control() || *c == char::REPLACEMENT_CHARACTER;
        cells.len() == self.width && cells.iter().any(is_unprintable)
    }

    /// Besides its two symbols, a row may have a third: some programs mark the latest square.
    fn is_row(self, cells: &[char]) -> bool {
        let mut others = cells.iter().filter(|cell| ![self.empty, self.filled].contains(cell));
        cells.len() == self.width
            && others
                .next()
                .is_none_or(|third| cells.contains(&self.empty) && others.all(|cell| cell == third))
    }
}

impl Row<'_> {
    /// Whether it has single spaces between its cells, and nothing around them.
    pub fn is_spaced(&self, width: usize) -> bool {
        self.text.chars().count() == 2 * width - 1
            && self.text.chars().skip(1).step_by(2).all(|c| c == ' ')
    }
}

fn symbols(text: &str) -> Vec<char> {
    let is_symbol = |c: &char| matches!(c, '.' | 'O') || *c != ' ' && !SEPARATORS.contains(*c);
    text.chars().filter(is_symbol).take(2 * Well::COLUMNS).collect()
}

/// A line without a row number at its start.
fn without_label(line: &str) -> &str {
    let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let is_label = (1..=2).contains(&(line.trim_start().len() - rest.len()));
    // In a well of noughts and ones, the first digit is a cell.
    if is_label && !rest.contains('0') { rest.trim_start_matches(':') } else { line }
}

fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(value, _)| value)
}
