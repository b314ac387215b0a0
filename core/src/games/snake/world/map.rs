//! Reading a text map, with the line and cause of any fault. See docs/snake.md.

use std::ops::RangeInclusive;

use super::arena::{Arena, Tile};
use super::body::{Body, Segment};
use super::grid::{Cell, Direction, Grid};
use super::hazard::{Hazard, Roll};
use super::level::Level;
use crate::text::{TextError, number_in, printable, quoted};

const SYMBOLS: &str = "#. ^v<>*-|123456789";
const ROWS: RangeInclusive<usize> = 4..=40;
const COLUMNS: RangeInclusive<usize> = 4..=60;
const QUOTAS: RangeInclusive<u32> = 1..=999;
const DEFAULT_QUOTA: u32 = 10;
const MOST_SNAKES: usize = 6;
const MOST_HAZARDS: usize = 16;
const LONGEST_NAME: usize = 40;
const LONGEST_HINT: usize = 80;

/// Reads a map for this many snakes. They take its heads from the two ends of reading order in
/// turn, so that a few snakes start far apart on a map for many.
pub(crate) fn read_map(text: &str, snakes: usize) -> Result<Level, TextError> {
    let mut sheet = Sheet::default();
    for (number, line) in (1..).zip(text.lines()) {
        sheet
            .add(number, line.trim())
            .map_err(|cause| TextError::at(number, cause).in_line(line))?;
    }
    let mut marks = sheet.marks()?;
    let arena = Arena::new(sheet.tiles(&marks.portals)?, true);
    if marks.heads.len() < snakes {
        let lack = match (marks.heads.len(), snakes) {
            (0, _) => "the map has no snake".into(),
            (_, 2) => "this mode needs a second snake".into(),
            (heads, _) => format!("{snakes} seats need a snake each, and the map has {heads}"),
        };
        let cause = format!("{lack}; mark its head with ^, v, < or >");
        return Err(TextError::at(sheet.rows[0].0, cause));
    }
    let from_both_ends = marks.heads.iter().zip(marks.heads.iter().rev());
    marks.heads = from_both_ends.flat_map(|(first, last)| [*first, *last]).take(snakes).collect();
    let roamable = arena.roamable(&marks.heads.iter().map(|head| head.cell).collect::<Vec<_>>());
    let fruits_at_once = snakes.div_ceil(2);
    let snakes = marks.bodies(&arena, &roamable).map_err(|fault| sheet.locate(fault))?;
    if let Some(cell) = marks.fruit.filter(|cell| !roamable[*cell]) {
        return Err(sheet.locate((cell, "this fruit is walled off or in a dead end".into())));
    }
    // A hazard that never moved would be a wall that fruit could be put behind.
    if let Some(hazard) = marks.hazards.iter().find(|hazard| hazard.is_boxed_in(&arena)) {
        return Err(sheet.locate((hazard.cell, "this hazard has no room to roll".into())));
    }
    Ok(Level {
        name: sheet.name.unwrap_or_default(),
        hint: sheet.hint.unwrap_or_default(),
        quota: sheet.quota.unwrap_or(DEFAULT_QUOTA),
        arena,
        roamable,
        snakes,
        hazards: marks.hazards,
        first_fruit: marks.fruit,
        fruits_at_once,
        has_powers: true,
    })
}

/// What is wrong with a cell.
type Fault = (Cell, String);

/// The lines of a map: its settings, and its rows with their line numbers.
#[derive(Default)]
struct Sheet {
    name: Option<String>,
    hint: Option<String>,
    quota: Option<u32>,
    rows: Vec<(usize, Vec<char>)>,
}

impl Sheet {
    fn add(&mut self, number: usize, line: &str) -> Result<(), String> {
        if line.is_empty() || line.starts_with(';') || is_hash_comment(line) {
            return Ok(());
        }
        let (key, value) = line.split_at(line.find([':', '=', ' ', '\t']).unwrap_or(line.len()));
        let assigns = value.trim_start().starts_with([':', '=']);
        let value = value.trim_start_matches([':', '=', ' ', '\t']);
        let worded = line.starts_with(char::is_alphabetic) && has_word(line);
        match key.to_ascii_lowercase().as_str() {
            "name" => once(&mut self.name, "name", words("name", value, LONGEST_NAME)?),
            "hint" => once(&mut self.hint, "hint", words("hint", value, LONGEST_HINT)?),
            "fruit" => once(&mut self.quota, "fruit", number_in("fruit", value, &QUOTAS)?),
            _ if !worded => self.add_row(number, line),
            _ if assigns || !self.is_blank() => {
                Err(format!("{} is no setting; use name, hint or fruit", quoted(key)))
            }
            // A title.
            _ => Ok(()),
        }
    }

    fn is_blank(&self) -> bool {
        self.rows.is_empty() && self.name.is_none() && self.hint.is_none() && self.quota.is_none()
    }

    fn add_row(&mut self, number: usize, line: &str) -> Result<(), String> {
        if let Some((column, stray)) = (1..).zip(line.chars()).find(|(_, c)| !SYMBOLS.contains(*c))
        {
            let stray = quoted(&stray.to_string());
            return Err(format!(
                "column {column}: {stray} is not one of # . ^ v < > * - | or 1 to 9"
            ));
        }
        let width = line.len();
        match self.rows.first().map(|(_, first)| first.len()) {
            Some(first) if first != width => Err(format!(
                "this row has {width} cells, but the first has {first}; \
                 at either end of a row, write floor as \".\""
            )),
            _ if !COLUMNS.contains(&width) => Err(out_of_range("columns", width, &COLUMNS)),
            _ if self.rows.len() == *ROWS.end() => {
                Err(format!("a map has at most {} rows", ROWS.end()))
            }
            _ => {
                self.rows.push((number, line.chars().collect()));
                Ok(())
            }
        }
    }

    fn symbols(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..).zip(&self.rows).flat_map(|(row, (_, symbols))| {
            (0..).zip(symbols).map(move |(column, symbol)| (Cell { row, column }, *symbol))
        })
    }

    fn marks(&self) -> Result<Marks, TextError> {
        let Some((last, _)) = self.rows.last() else {
            return Err(TextError::whole("there is no map: draw rows of # and . with a > in them"));
        };
        let mut marks = Marks::default();
        for (cell, symbol) in self.symbols() {
            marks.add(cell, symbol).map_err(|cause| self.locate((cell, cause)))?;
        }
        if !ROWS.contains(&self.rows.len()) {
            return Err(TextError::at(*last, out_of_range("rows", self.rows.len(), &ROWS)));
        }
        Ok(marks)
    }

    fn tiles(&self, portals: &[Vec<Cell>; 10]) -> Result<Grid<Tile>, TextError> {
        let mut tiles = Grid::new(self.rows.len() as u8, self.rows[0].1.len() as u8, Tile::Floor);
        for (cell, _) in self.symbols().filter(|(_, symbol)| *symbol == '#') {
            tiles[cell] = Tile::Wall;
        }
        for (number, ends) in (0..).zip(portals) {
            match ends[..] {
                [] => {}
                [one, other] => {
                    tiles[one] = Tile::Portal { number, twin: other };
                    tiles[other] = Tile::Portal { number, twin: one };
                }
                [.., last] => {
                    let cause = format!("portal {number} needs two ends, not {}", ends.len());
                    return Err(self.locate((last, cause)));
                }
            }
        }
        Ok(tiles)
    }

    fn locate(&self, (cell, cause): Fault) -> TextError {
        let (line, _) = self.rows[usize::from(cell.row)];
        TextError::at(line, format!("column {}: {cause}", cell.column + 1))
    }
}

/// All in a map's rows that is neither floor nor wall.
#[derive(Default)]
struct Marks {
    heads: Vec<Segment>,
    hazards: Vec<Hazard>,
    portals: [Vec<Cell>; 10],
    fruit: Option<Cell>,
}

impl Marks {
    fn add(&mut self, cell: Cell, symbol: char) -> Result<(), String> {
        let arrow = Direction::ALL.into_iter().find(|way| way.symbol() == symbol);
        match (symbol, arrow) {
            (_, Some(_)) if self.heads.len() == MOST_SNAKES => {
                return Err(format!("more than the limit of {MOST_SNAKES} snakes"));
            }
            (_, Some(entered)) => self.heads.push(Segment { cell, entered }),
            ('*', _) => once(&mut self.fruit, "the first fruit", cell)?,
            ('1'..='9', _) => self.portals[usize::from(symbol as u8 - b'0')].push(cell),
            ('-' | '|', _) if self.hazards.len() == MOST_HAZARDS => {
                return Err(format!("more than the limit of {MOST_HAZARDS} hazards"));
            }
            ('-' | '|', _) => {
                let way = if symbol == '-' { Direction::Right } else { Direction::Down };
                self.hazards.push(Hazard { cell, way, roll: Roll::Rest });
            }
            _ => {}
        }
        Ok(())
    }

    /// Lays a snake behind each head, and checks that each can get away.
    fn bodies(&self, arena: &Arena, roamable: &Grid<bool>) -> Result<Vec<Body>, Fault> {
        let mut taken = arena.grid(false);
        for cell in self.hazards.iter().map(|hazard| hazard.cell).chain(self.fruit) {
            taken[cell] = true;
        }
        let lay = |head: &Segment| {
            let fault = |cause: &str| (head.cell, cause.to_owned());
            let body = Body::behind(*head, arena)
                .filter(|body| body.cells().all(|cell| !std::mem::replace(&mut taken[cell], true)))
                .ok_or_else(|| fault("the snake needs two cells of bare floor behind its head"))?;
            let ahead = arena.flood(&[head.cell], |cell| body.cells().all(|own| own != cell));
            if !ahead.iter().any(|cell| roamable[*cell]) {
                return Err(fault("the snake starts in a dead end"));
            }
            Ok(body)
        };
        self.heads.iter().map(lay).collect()
    }
}

/// Whether two letters stand together, as they never do in a row of a good map.
fn has_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some())
}

/// `# Like this`, which people write out of habit although `#` is a wall.
fn is_hash_comment(line: &str) -> bool {
    line.starts_with("# ") && !line.ends_with('#') && has_word(line)
}

fn once<T>(slot: &mut Option<T>, name: &str, value: T) -> Result<(), String> {
    slot.replace(value).map_or(Ok(()), |_| Err(format!("{name} is given twice")))
}

fn words(name: &str, value: &str, longest: usize) -> Result<String, String> {
    match value.chars().count() {
        length if length > longest => {
            Err(format!("a {name} has at most {longest} characters, not {length}"))
        }
        _ => Ok(printable(value)),
    }
}

fn out_of_range(what: &str, count: usize, range: &RangeInclusive<usize>) -> String {
    format!("a map has {} to {} {what}, not {count}", range.start(), range.end())
}
