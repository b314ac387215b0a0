//! Fumen, the text in which players share positions: `v115@` and then numbers in base 64.
//!
//! The `fumen` crate reads it too, but panics on damaged text.

use std::borrow::Cow;
use std::str::FromStr;
use std::{fmt, iter};

use percent_encoding::percent_decode_str;

use super::field::Field;
use super::plan::{Picture, Plan};
use super::shape::{Piece, Shape};
use crate::blocks::Well;

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What each colour stands for. A piece's number is that of its colour.
const COLORS: &[u8] = b".ILOZTJSG";
/// The rows of a field, which is listed from the top and ends with a row below the floor.
const ROWS: usize = 23;
const CELLS: usize = (ROWS + 1) * Well::COLUMNS;
/// The mark of each version and the cells of its field. A `v`, `m` or `d` comes before it.
const VERSIONS: [(&str, usize); 2] = [("115@", CELLS), ("110@", CELLS - 2 * Well::COLUMNS)];
/// A cell is given as its change from the page before, plus this.
const UNCHANGED: usize = 8;
/// A page's number holds its piece's shape, facing and cell, and above those its flags.
const POSES: usize = 8 * 4;
const MOVES_FIELD: usize = 1 | 2;
const USUAL_COLORS: usize = 4;
const HAS_COMMENT: usize = 8;
const DOES_NOT_LOCK: usize = 16;
/// A comment has 4 characters out of the 96 from the space on in every 5 digits.
const CHARACTERS: usize = 96;
/// The longest queue that is kept. It must fit in a comment when it is written.
const MOST_PIECES: usize = 1000;

/// A position: a stack, and the pieces to play on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fumen {
    /// None is full.
    pub(crate) rows: Picture,
    pub(crate) held: Option<Shape>,
    /// The piece in play first.
    pub(crate) queue: Vec<Shape>,
    /// What its pages build on the stack.
    pub plan: Plan,
}

impl Fumen {
    /// Its name in a record's header.
    pub const OPTION: &str = "fumen";

    pub(crate) fn new(field: &Field, held: Option<Shape>, queue: Vec<Shape>) -> Self {
        let letter = |row, column| field.letter(row, column).unwrap_or('.') as u8;
        let rows = (0..ROWS).map(|row| std::array::from_fn(|column| letter(row, column)));
        Self { rows: rows.collect(), held, queue, plan: Plan::default() }
    }

    /// The first fumen in a text, such as a link, with all the pages that its plan needs.
    pub fn cut_from(text: &str) -> Result<String, &'static str> {
        let (fumen, ((mark, _), digits)) = (text.parse::<Self>()?, data(text)?);
        Ok(if fumen.plan.is_empty() { fumen.to_string() } else { format!("v{mark}{digits}") })
    }

    /// The first page's stack, with the pieces of its quiz or else those that the pages place.
    fn decode(mut reader: Reader<impl Iterator<Item = usize>>) -> Option<Self> {
        let (cells, mut unchanged) = reader.field()?;
        let first = reader.page()?;
        // A page that repaints the field starts another position.
        let later = iter::from_fn(|| {
            unchanged = match unchanged.checked_sub(1) {
                Some(left) => left,
                None => reader.field().filter(|(changes, _)| is_blank(changes))?.1,
            };
            reader.page()
        });
        let (quiz, shown) = (quiz(&first.comment), first.shape);
        let pages = Vec::from_iter(iter::once(first).chain(later).filter(|page| page.locks));
        let (held, mut queue) = quiz.unwrap_or_else(|| {
            let queue = Vec::from_iter(pages.iter().filter_map(|page| page.shape));
            (None, if queue.is_empty() { Vec::from_iter(shown) } else { queue })
        });
        queue.truncate(MOST_PIECES);
        let all = cells.as_chunks().0.iter().rev().skip(1);
        let rows = Vec::from_iter(all.clone().filter(|row| row.contains(&b'.')).copied());
        // The pages' places would be wrong in a stack that has lost rows, risen or been mirrored.
        let is_whole = rows.len() == all.count();
        let in_place = pages.iter().take_while(|page| is_whole && !page.moves_field);
        let pieces = in_place.filter_map(|page| page.piece).take(MOST_PIECES);
        Some(Self { plan: Plan::new(rows.clone(), pieces), rows, held, queue })
    }
}

/// What a page has besides its field.
struct Page {
    shape: Option<Shape>,
    piece: Option<Piece>,
    moves_field: bool,
    /// Whether its piece stays in the field, or is only shown on its way.
    locks: bool,
    comment: String,
}

/// The digits after the mark, in a version whose field has so many cells.
struct Reader<I> {
    digits: I,
    cells: usize,
}

impl<I: Iterator<Item = usize>> Reader<I> {
    fn number(&mut self, length: usize) -> Option<usize> {
        (0..length).map(|at| Some(self.digits.next()? << (6 * at))).sum()
    }

    /// The cells that a page adds, and how many pages after it add none and so list none.
    fn field(&mut self) -> Option<(Vec<u8>, usize)> {
        let mut cells = Vec::new();
        while cells.len() < self.cells {
            let run = self.number(2)?;
            let letter = COLORS.get((run / self.cells).checked_sub(UNCHANGED)?)?;
            cells.resize(cells.len() + run % self.cells + 1, *letter);
        }
        let unchanged = if is_blank(&cells) { self.number(1)? } else { 0 };
        (cells.len() == self.cells).then_some((cells, unchanged))
    }

    fn page(&mut self) -> Option<Page> {
        let page = self.number(3)?;
        let (flags, mut comment) = (page / (POSES * self.cells), String::new());
        let length = if flags & HAS_COMMENT == 0 { 0 } else { self.number(2)? };
        while comment.len() < length {
            let four = self.number(5)?;
            let character = |at| char::from(b' ' + (four / CHARACTERS.pow(at) % CHARACTERS) as u8);
            comment.extend((0..4).map(character).take(length - comment.len()));
        }
        let shape = Shape::from_letter(COLORS[page % 8].into());
        let from_floor = (self.cells - 1 - page / POSES % self.cells) / Well::COLUMNS;
        let pivot = (from_floor as isize - 1, (page / POSES % Well::COLUMNS) as isize);
        Some(Page {
            shape,
            piece: shape.map(|shape| piece(shape, page / 8 % 4, pivot)),
            moves_field: flags & MOVES_FIELD != 0,
            locks: flags & DOES_NOT_LOCK == 0,
            comment: unescaped(&comment).into(),
        })
    }
}

/// A piece by its facing, which counts counterclockwise from upside down, and the row and the column
/// of its pivot. A cell outside the well gets a place that no well has.
fn piece(shape: Shape, facing: usize, (row, column): (isize, isize)) -> Piece {
    // A shape that looks the same in two facings is written alike in both.
    let (facing, pivot) = match shape {
        Shape::I => ([2, 1][facing % 2], (0, 1)),
        Shape::O => (2, (0, 0)),
        Shape::S => ([0, 3][facing % 2], (1, 1)),
        Shape::Z => ([0, 1][facing % 2], (1, 1)),
        _ => (facing, (1, 1)),
    };
    let cells = shape.outline().map(|(down, across)| {
        let (up, right) = (pivot.0 - down as isize, across as isize - pivot.1);
        let (up, right) = [(-up, -right), (-right, up), (up, right), (right, -up)][facing];
        ((row + up) as usize, (column + right) as usize)
    });
    Piece { shape, cells }
}

/// The version and the digits of the first fumen in a text.
fn data(text: &str) -> Result<((&'static str, usize), String), &'static str> {
    let text = unescaped(text);
    let after = |version: (&'static str, usize)| Some((version, text.split_once(version.0)?.1));
    let (version, data) =
        VERSIONS.into_iter().find_map(after).ok_or("a fumen starts with v115@")?;
    // Long ones are broken up by question marks, and a line may have been wrapped.
    let unbroken = data.chars().filter(|c| !matches!(c, '?' | '\r' | '\n'));
    Ok((version, unbroken.take_while(|c| DIGITS.contains(*c)).collect()))
}

fn is_blank(cells: &[u8]) -> bool {
    cells.iter().all(|cell| *cell == b'.')
}

/// The text with a character for each `%3F`, as links and comments spell some.
fn unescaped(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// The held piece and the queue of a comment `#Q=[hold](current)next`.
fn quiz(comment: &str) -> Option<(Option<Shape>, Vec<Shape>)> {
    let comment = comment.replace(' ', "");
    let (held, rest) = comment.strip_prefix("#Q=[")?.split_once("](")?;
    let (current, next) = rest.split_once(')')?;
    let queue = current.chars().chain(next.chars()).map_while(Shape::from_letter);
    Some((held.chars().next().and_then(Shape::from_letter), queue.collect()))
}

impl FromStr for Fumen {
    type Err = &'static str;

    /// Reads the first fumen in a text, such as a link.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ((_, cells), digits) = data(text)?;
        let reader = Reader { digits: digits.chars().filter_map(|c| DIGITS.find(c)), cells };
        let fumen = Self::decode(reader).ok_or("the fumen is damaged or cut short")?;
        let mut entry = fumen.rows.iter().skip(20).take(2).flat_map(|row| &row[3..7]);
        match entry.all(|cell| *cell == b'.') {
            true => Ok(fumen),
            false => Err("the fumen's stack leaves no room for a new piece"),
        }
    }
}

impl fmt::Display for Fumen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("v115@")?;
        let mut number = |value: usize, length| {
            (0..length).try_for_each(|at| f.write_str(&DIGITS[(value >> (6 * at)) % 64..][..1]))
        };
        let mut cells = vec![b'.'; CELLS];
        for (place, row) in cells.chunks_mut(Well::COLUMNS).take(ROWS).rev().zip(&self.rows) {
            place.copy_from_slice(row);
        }
        for run in cells.chunk_by(|a, b| a == b) {
            let color = COLORS.iter().position(|letter| *letter == run[0]).unwrap_or(0);
            number((UNCHANGED + color) * CELLS + run.len() - 1, 2)?;
        }
        if is_blank(&cells) {
            number(0, 1)?;
        }
        if self.held.is_none() && self.queue.is_empty() {
            return number(USUAL_COLORS * POSES * CELLS, 3);
        }
        let letters = |shapes: &[Shape]| String::from_iter(shapes.iter().map(|it| it.letter()));
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let [held, current, next] = [self.held.as_slice(), current, next].map(letters);
        let comment = format!("%23Q%3D%5B{held}%5D%28{current}%29{next}");
        number((USUAL_COLORS + HAS_COMMENT) * POSES * CELLS, 3)?;
        number(comment.len(), 2)?;
        comment.as_bytes().chunks(4).try_for_each(|four| {
            let add = |sum, byte: &u8| sum * CHARACTERS + usize::from(byte - b' ');
            number(four.iter().rev().fold(0, add), 5)
        })
    }
}
