//! Reading a level file, with the line and cause of any fault.

use super::level::{Goal, Level};
use crate::blocks::{Stack, Well};
use crate::games::squares::rules::{Cell, Power, ROWS, open_columns};
use crate::text::{TextError, number_in, printable, quoted};

const MAX_SQUARES: usize = 99;
/// Above the budget with every cell of the well an extra.
const MAX_PAR: usize = 999;
const MAX_NAME: usize = 40;
const MAX_ADVICE: usize = 200;

type Row = Vec<Option<Cell>>;

impl Level {
    /// Reads a level file.
    pub fn parse(text: &str) -> Result<Self, TextError> {
        level(text).map_err(|error| error.in_text(text))
    }
}

fn level(text: &str) -> Result<Level, TextError> {
    let mut parts = Parts::default();
    for (number, line) in (1..).zip(text.lines()) {
        parts.add(number, line).map_err(|cause| TextError::at(number, cause))?;
    }
    parts.finish(text.lines().count().max(1))
}

/// What has been read so far, each with the number of its line.
#[derive(Default)]
struct Parts {
    begun: bool,
    title: Option<(usize, String)>,
    name: Option<(usize, String)>,
    advice: Option<(usize, String)>,
    goal: Option<(usize, Goal)>,
    squares: Option<(usize, usize)>,
    par: Option<(usize, usize)>,
    rows: Vec<(usize, Row)>,
}

impl Parts {
    fn add(&mut self, number: usize, line: &str) -> Result<(), String> {
        let line = line.trim_matches(is_separator);
        if is_drawn_with_hashes(line) {
            return Err("# starts a comment; draw a filled cell as O".into());
        }
        let content = without_comment(line);
        if content.is_empty() {
            return Ok(());
        }
        let first = !std::mem::replace(&mut self.begun, true);
        let (key, text) = line.split_once(is_separator).unwrap_or((line, ""));
        let (key, text) = (key.to_lowercase(), text.trim_start_matches(is_separator));
        let value = without_comment(text);
        match key.as_str() {
            "name" => once(&mut self.name, &key, number, words(&key, text, MAX_NAME)?),
            "advice" => once(&mut self.advice, &key, number, words(&key, text, MAX_ADVICE)?),
            "goal" => once(&mut self.goal, &key, number, goal(value)?),
            "par" => once(&mut self.par, &key, number, number_in(&key, value, &(1..=MAX_PAR))?),
            "squares" if !first || !value.starts_with(char::is_alphabetic) => {
                once(&mut self.squares, &key, number, number_in(&key, value, &(1..=MAX_SQUARES))?)
            }
            _ if looks_like_row(content) => self.add_row(number, content),
            _ if first => {
                self.title = Some((number, printable(line).chars().take(MAX_NAME).collect()));
                Ok(())
            }
            _ => Err(format!(
                "{} is not name, advice, goal, squares, par or a row of the well",
                quoted(content)
            )),
        }
    }

    fn add_row(&mut self, number: usize, line: &str) -> Result<(), String> {
        let row = letters(line).map(cell).collect::<Result<Row, _>>()?;
        if row.len() != Well::COLUMNS {
            return Err(format!("a row has {} cells, not {}", Well::COLUMNS, row.len()));
        }
        if row.iter().all(Option::is_some) {
            return Err("this row is full already; leave a gap in it".into());
        }
        if self.rows.len() == ROWS {
            return Err(format!("the well has only {ROWS} rows"));
        }
        self.rows.push((number, row));
        Ok(())
    }

    fn finish(self, last_line: usize) -> Result<Level, TextError> {
        let missing = |example| {
            // The line that was taken for a title is most likely the missing one, misspelt.
            let (line, title) = match &self.title {
                Some((line, title)) => (*line, format!("; {} was read as a title", quoted(title))),
                None => (last_line, String::new()),
            };
            TextError::at(line, format!("a line such as \"{example}\" is missing{title}"))
        };
        let (goal_line, goal) = self.goal.ok_or_else(|| missing("goal rows 4"))?;
        let (_, squares) = self.squares.ok_or_else(|| missing("squares 6"))?;
        let mut stack = Stack::default();
        for (row, (line, cells)) in self.rows.iter().rev().enumerate() {
            if goal != Goal::Marks && cells.contains(&Some(Cell::Mark)) {
                return Err(TextError::at(*line, "a marked cell (*) needs \"goal marks\""));
            }
            for (column, cell) in cells.iter().enumerate() {
                cell.iter().for_each(|cell| stack.put(row, column, *cell));
            }
            if open_columns(stack.well()).is_empty() {
                let cause = "the first square has no room: it needs the middle of the top two rows";
                return Err(TextError::at(*line, cause));
            }
        }
        if goal == Goal::Marks && stack.cells().all(|(.., cell)| cell != Cell::Mark) {
            return Err(TextError::at(goal_line, "the well has no marked cell (*)"));
        }
        let text = |part: Option<(usize, String)>| part.unwrap_or_default().1;
        let (name, advice) = (text(self.name.or(self.title)), text(self.advice));
        Ok(Level { name, advice, goal, squares, par: self.par.map(|(_, par)| par), stack })
    }
}

fn once<T>(part: &mut Option<(usize, T)>, key: &str, line: usize, value: T) -> Result<(), String> {
    match part.replace((line, value)) {
        Some((earlier, _)) => Err(format!("{key} was already given on line {earlier}")),
        None => Ok(()),
    }
}

/// What people and spreadsheets put round words and between cells.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '=' | '|' | '"')
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim_matches(is_separator)
}

fn letters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|c| !is_separator(*c))
}

/// Whether most of a line is cells, so that a slip in a row is reported as that.
fn looks_like_row(line: &str) -> bool {
    let cells =
        letters(line).filter(|letter| matches!(cell(*letter), Ok(None | Some(Cell::Stone))));
    let all_cells = letters(line).all(|letter| cell(letter).is_ok());
    let dotted = letters(line).count() == Well::COLUMNS && !line.contains(char::is_lowercase);
    all_cells || 2 * cells.count() > letters(line).count() || dotted && line.contains('.')
}

/// Such a row would be lost without a word if it were taken for a comment.
fn is_drawn_with_hashes(line: &str) -> bool {
    let drawn = letters(line).all(|letter| letter == '#' || cell(letter).is_ok());
    drawn && line.contains('#') && line.contains('.') && letters(line).count() == Well::COLUMNS
}

fn cell(letter: char) -> Result<Option<Cell>, String> {
    let mut kinds = [Cell::Stone, Cell::Mark].into_iter().chain(Power::ALL.map(Cell::Power));
    match kinds.find(|kind| kind.letter() == letter.to_ascii_uppercase()) {
        None if letter != '.' => {
            Err(format!("{} is no cell; use . O * Q B or +", quoted(&letter.to_string())))
        }
        cell => Ok(cell),
    }
}

fn goal(text: &str) -> Result<Goal, String> {
    let lower = text.to_lowercase();
    match lower.split(is_separator).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        ["empty"] => Ok(Goal::Empty),
        ["marks"] => Ok(Goal::Marks),
        ["rows", rows] | [rows, "rows"] => number_in("rows", rows, &(1..=ROWS)).map(Goal::Rows),
        _ => Err(format!("the goal is \"rows N\", \"empty\" or \"marks\", not {}", quoted(text))),
    }
}

/// Text for the window, in which `#` is no comment.
fn words(key: &str, text: &str, most: usize) -> Result<String, String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.chars().count() {
        length if length > most => {
            Err(format!("{key} has {length} characters; the limit is {most}"))
        }
        _ => Ok(printable(&text)),
    }
}
