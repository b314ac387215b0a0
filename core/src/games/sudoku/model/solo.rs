//! The game IDs of Solo, in Simon Tatham's Puzzles, which can name every geometry.
//!
//! ```text
//! ID     = params ":" grid ["," edges] ["," edges "," grid]    regions if jigsaw; cages and sums if killer
//! params = (ROWS "x" COLUMNS | SIDE "j") ["x"] ["k"]
//! ```

use std::iter::repeat_n;
use std::str::FromStr;

use super::geometry::pieces;
use super::{Board, BoardError, Geometry, Setting, Shape};
use crate::text::quoted;

/// The letter for each length of run, from 0.
const RUNS: &str = "_abcdefghijklmnopqrstuvwxyz";
/// What `z` stands for: so many empty cells, or so many open edges and no wall after them.
const LONGEST_RUN: usize = 26;

impl Shape {
    /// Solo's name for it, such as `2x3`, `9j` or `3x3xk`.
    pub fn params(self) -> String {
        let grid = match self.boxes() {
            Some([rows, columns]) => format!("{rows}x{columns}"),
            None => format!("{}j", self.side()),
        };
        grid + if self.is_diagonal() { "x" } else { "" } + if self.is_killer() { "k" } else { "" }
    }

    /// How many parts between commas its IDs have.
    pub(crate) fn id_parts(self) -> usize {
        1 + usize::from(self.is_jigsaw()) + 2 * usize::from(self.is_killer())
    }
}

impl FromStr for Shape {
    type Err = String;

    /// Reads Solo's params. A symmetry or a difficulty among them says nothing about the rules.
    fn from_str(params: &str) -> Result<Self, String> {
        let refuse =
            || format!("{} is no kind of puzzle, as 2x3, 9j and 3x3xk are", quoted(params));
        let (rows, rest) = leading_number(params).ok_or_else(refuse)?;
        let (columns, mut rest) = match rest.strip_prefix('x').and_then(leading_number) {
            Some((columns, rest)) => (Some(columns), rest),
            None => (None, rest),
        };
        let mut flags = Vec::new();
        while !rest.is_empty() {
            let mut known = "j x k a r2 r4 m2 m4 m8 md2 md4 dt db di da de du".split(' ');
            let flag = known.find(|flag| rest.starts_with(flag)).ok_or_else(refuse)?;
            rest = &rest[flag.len()..];
            flags.push(flag);
        }
        let plain = match (flags.contains(&"j"), columns) {
            (true, _) | (_, Some(1)) => Self::jigsaw(rows.saturating_mul(columns.unwrap_or(1))),
            _ => Self::boxed(rows, columns.unwrap_or(rows)),
        };
        let limits = format!("a box is at least 2x2 and has at most {} cells", Self::MAX_SIDE);
        let plain = plain.ok_or_else(|| format!("{}: {limits}", quoted(params)))?;
        Ok(plain.with_diagonals(flags.contains(&"x")).with_cages(flags.contains(&"k")))
    }
}

impl Board {
    /// The puzzle that an ID names, or what is wrong with the ID.
    pub fn from_id(id: &str) -> Result<Self, String> {
        if let Some(data) = id.strip_prefix(Setting::ADDRESS) {
            return Self::from_link_data(data);
        }
        let (params, rest) = id.split_once(':').ok_or("an ID has a colon after its kind")?;
        let (shape, parts): (Shape, Vec<_>) = (params.parse()?, rest.split(',').collect());
        if parts.len() != shape.id_parts() {
            let (commas, found) = (shape.id_parts() - 1, parts.len() - 1);
            return Err(format!("the commas in a {shape} ID must number {commas}, not {found}"));
        }
        let digits = read_grid(parts[0], shape).map_err(|cause| format!("the grid {cause}"))?;
        let mut geometry = match Geometry::regular(shape.with_cages(false)) {
            Some(regular) => regular,
            None => Geometry::of_regions(shape, read_part("the regions", parts[1], shape)?)?,
        };
        if let [.., edges, sums] = parts[..]
            && shape.is_killer()
        {
            let cages = read_part("the cages", edges, shape)?;
            let sums =
                read_grid(sums, shape).map_err(|cause| format!("the grid of sums {cause}"))?;
            let sums = sums.into_iter().map(|sum| sum.try_into().unwrap_or(u32::MAX));
            geometry = geometry.with_sums(cages, &Vec::from_iter(sums))?;
        }
        if let Some(cell) = digits.iter().position(|&digit| digit > shape.side()) {
            let (side, value) = (shape.side(), digits[cell].to_string());
            return Err(BoardError::Range { side, cell, value }.to_string());
        }
        let digits = digits.into_iter().map(|digit| digit as u8).collect();
        Self::new(geometry, digits).map_err(|error| error.to_string())
    }

    /// Its ID. Solo has none for a setter's puzzle, so that has its link.
    pub fn id(&self) -> String {
        if let Some(setting) = self.geometry().setting() {
            return setting.link(self);
        }
        let (geometry, shape) = (self.geometry(), self.shape());
        let mut parts = vec![write_grid(self.cells().iter().map(|&digit| digit.into()))];
        if shape.is_jigsaw() {
            parts.push(write_edges(shape, |a, b| geometry.box_of(a) == geometry.box_of(b)));
        }
        if shape.is_killer() {
            let mut sums = vec![0; shape.cells()];
            geometry.cages().iter().for_each(|cage| sums[cage.cells()[0]] = cage.sum());
            parts.push(write_edges(shape, |a, b| geometry.cage_of(a) == geometry.cage_of(b)));
            parts.push(write_grid(sums.into_iter()));
        }
        format!("{}:{}", shape.params(), parts.join(","))
    }
}

fn read_part(name: &str, edges: &str, shape: Shape) -> Result<Vec<Vec<usize>>, String> {
    read_pieces(edges, shape).map_err(|cause| format!("{name} {cause}"))
}

/// The number that a text starts with, and the rest.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The length of the run that a text starts with.
fn read_run(text: &str) -> Result<usize, String> {
    let run = text.chars().next().and_then(|letter| RUNS.find(letter));
    run.ok_or_else(|| format!("cannot be read from {}", quoted(text)))
}

/// Writes a run of any length, with a `z` for each [`LONGEST_RUN`] of it.
fn write_run(text: &mut String, length: usize) {
    text.push_str(&"z".repeat(length / LONGEST_RUN));
    text.push_str(&RUNS[length % LONGEST_RUN..][..1]);
}

/// A value for each cell: a number is itself, and a letter is a run of zeros.
fn read_grid(mut text: &str, shape: Shape) -> Result<Vec<usize>, String> {
    let mut values = Vec::new();
    while !text.is_empty() {
        if let Some((number, rest)) = leading_number(text) {
            values.push(number);
            text = rest;
        } else {
            values.resize(values.len() + read_run(text)?, 0);
            text = &text[1..];
        }
        if values.len() > shape.cells() {
            return Err(format!("has more than {} cells", shape.cells()));
        }
    }
    if values.len() < shape.cells() {
        return Err(format!("must have {} cells, not {}", shape.cells(), values.len()));
    }
    Ok(values)
}

fn write_grid(values: impl Iterator<Item = u32>) -> String {
    let (mut text, mut run) = (String::new(), 0);
    for value in values {
        if value == 0 {
            run += 1;
        } else {
            write_run(&mut text, std::mem::take(&mut run));
            text.push_str(&value.to_string());
        }
    }
    write_run(&mut text, run);
    // A run of none is needed only to part two numbers.
    text.replace("z_", "z").trim_matches('_').to_owned()
}

/// The inner edges as the cells on either side: the upright ones by rows, then the rest by columns.
fn edges(shape: Shape) -> impl Iterator<Item = [usize; 2]> {
    let side = shape.side();
    let between = move |line_step: usize, step: usize| {
        let firsts = (0..side).flat_map(move |line| (0..side - 1).map(move |at| (line, at)));
        firsts.map(move |(line, at)| [at, at + 1].map(|at| line * line_step + at * step))
    };
    between(side, 1).chain(between(1, side))
}

/// The pieces that the walls cut the grid into, each with its first cell first. A letter is a
/// run of open edges, then a wall, and one more wall ends them all.
fn read_pieces(text: &str, shape: Shape) -> Result<Vec<Vec<usize>>, String> {
    let runs = text.char_indices().map(|(at, _)| read_run(&text[at..]));
    let (runs, wanted) = (runs.collect::<Result<Vec<_>, _>>()?, edges(shape).count() + 1);
    let are_open = |long: usize| {
        runs.iter().flat_map(move |&run| {
            let (open, walls) = if run == LONGEST_RUN { (long, 0) } else { (run, 1) };
            repeat_n(true, open).chain(repeat_n(false, walls))
        })
    };
    // Solo reads `z` as 26 edges, but writes it for 25. Only one of those can come out even.
    let long = [LONGEST_RUN, LONGEST_RUN - 1].into_iter().find(|&n| are_open(n).count() == wanted);
    let found = || are_open(LONGEST_RUN).count();
    let long = long.ok_or_else(|| format!("must have {wanted} edges, not {}", found()))?;

    let mut joined = vec![Vec::new(); shape.cells()];
    for ([a, b], _) in edges(shape).zip(are_open(long)).filter(|(_, is_open)| *is_open) {
        joined[a].push(b);
        joined[b].push(a);
    }
    Ok(pieces(0..shape.cells(), |cell| joined[cell].iter().copied()))
}

fn write_edges(shape: Shape, is_open: impl Fn(usize, usize) -> bool) -> String {
    let (mut text, mut run) = (String::new(), 0);
    for [a, b] in edges(shape) {
        if is_open(a, b) { run += 1 } else { write_run(&mut text, std::mem::take(&mut run)) }
    }
    write_run(&mut text, run);
    text
}
