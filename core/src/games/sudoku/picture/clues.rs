//! Each rule's picture, as solvers know it.

use super::element::{CELL, Element, Form, Ink, Layer, Patch, Point, middle};
use crate::games::sudoku::model::{Clue, Shape, symbol};

const GREY: Ink = Ink::Tint(0xcfcfcf);
const DARK_GREY: Ink = Ink::Tint(0xa0a0a0);
const BLUE: Ink = Ink::Tint(0x34bbe6);
const GREEN: Ink = Ink::Tint(0x67f067);
const PINK: Ink = Ink::Tint(0xf067f0);
const BLACK: Ink = Ink::Exact(0x000000);
const WHITE: Ink = Ink::Exact(0xffffff);
/// The width of the circle at the end of an arrow or a between line.
const RING: i32 = 84;
/// The most characters of a text that are drawn.
const LONGEST: usize = 60;

/// Nothing for a rule that holds all over the grid.
pub fn picture(clue: &Clue, shape: Shape) -> Vec<Element> {
    let spot = |&cell: &usize| shape.position(cell).map(|n| n as i32);
    let points = |cells: &[usize]| Vec::from_iter(cells.iter().map(|cell| middle(&[spot(cell)])));
    let lines = clue.lines.iter().filter(|line| !line.is_empty()).map(|line| points(line));
    let (cells, at) = (points(&clue.cells), middle(&Vec::from_iter(clue.cells.iter().map(spot))));
    let digits = String::from_iter(clue.digits.iter().map(|digit| symbol(*digit)));
    let mut pen = Pen(Vec::new());
    match clue.rule.key {
        "diagonal+" | "diagonal-" => return diagonal(shape, clue.rule.key.ends_with('+')),
        "killercage" => return cage(&clue.cells, &clue.value),
        "extraregion" | "clone" => pen.shade(&[clue.cells.clone(), clue.lines.concat()].concat()),
        "palindrome" => lines.for_each(|line| pen.line(&line, 24, GREY)),
        "whispers" => lines.for_each(|line| {
            pen.line(&line, 18, GREEN);
            // Its number stands on the first edge that it crosses.
            if let ([a, b, ..], false) = (&line[..], clue.value.is_empty()) {
                let edge = [0, 1].map(|axis| (a[axis] + b[axis]) / 2);
                pen.dot(edge, &clue.value, [Ink::Paper, Ink::PEN]);
            }
        }),
        "renban" => lines.for_each(|line| pen.line(&line, 22, PINK)),
        "thermometer" => lines.for_each(|line| {
            pen.line(&line, 28, GREY);
            pen.line(&line[..1], 78, GREY);
        }),
        "betweenline" => lines.for_each(|mut line| {
            for _end in 0..2 {
                pen.ring(&line[..1]);
                leave_ring(&mut line);
                line.reverse();
            }
            pen.line(&line, 5, DARK_GREY);
        }),
        "arrow" => {
            lines.for_each(|mut line| {
                leave_ring(&mut line);
                pen.arrow(&line, 22, DARK_GREY);
            });
            pen.ring(&cells);
        }
        "odd" | "even" => {
            let patch = Patch { is_round: clue.rule.key == "odd", ..Patch::disc(76) };
            pen.add(Form::Patch(at, patch), GREY, Layer::Wide);
        }
        "minimum" | "maximum" => {
            pen.shade(&clue.cells);
            let others = clue.constraints.iter().flat_map(|pair| points(&pair.cells()));
            let [back, tip] = if clue.rule.key == "minimum" { [46, 38] } else { [37, 45] };
            for other in others.filter(|other| *other != at) {
                pen.head(along(at, other, back), along(at, other, tip), 3, Ink::PEN);
            }
        }
        "difference" => pen.dot(at, &clue.value, [WHITE, BLACK]),
        "ratio" => pen.dot(at, &clue.value, [BLACK, WHITE]),
        "xv" => {
            pen.add(Form::Patch(at, Patch::disc(30)), Ink::Paper, Layer::Top);
            pen.text(at, &clue.value.to_uppercase(), 32, Ink::PEN);
        }
        "quadruple" => {
            pen.badge(at, 52, Ink::Paper);
            let (upper, lower) = digits.split_at(if digits.len() > 2 { 2 } else { 0 });
            let apart = if upper.is_empty() { 0 } else { 10 };
            pen.text([at[0], at[1] - apart], upper, 22, Ink::PEN);
            pen.text([at[0], at[1] + apart], lower, 22, Ink::PEN);
        }
        "givenPencilMarks" => pen.text([at[0], at[1] + 41], &digits, 17, Ink::PEN),
        "sandwichsum" | "littlekillersum" => {
            let Some((from, &first)) = clue.outside.zip(cells.first()) else { return pen.0 };
            let (from, is_straight) = (middle(&[from]), clue.rule.key == "sandwichsum");
            pen.text(along(from, first, 10), &clue.value, 40, Ink::PEN);
            if !is_straight {
                pen.arrow(&[along(from, first, 40), along(from, first, 66)], 12, Ink::PEN);
            }
        }
        _ => {}
    }
    pen.0
}

pub fn diagonal(shape: Shape, is_rising: bool) -> Vec<Element> {
    let (side, mut pen) = (shape.side() as i32, Pen(Vec::new()));
    let corners = (0..=side).map(|at| [at * CELL, if is_rising { side - at } else { at } * CELL]);
    pen.line_on(&Vec::from_iter(corners), 4, BLUE, Layer::Wide);
    pen.0
}

pub fn cage(cells: &[usize], label: &str) -> Vec<Element> {
    vec![Element { form: Form::Cage(cells.into(), short(label)), ink: Ink::PEN, layer: Layer::Top }]
}

/// What is drawn of a setter's text.
pub fn short(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(LONGEST).collect()
}

/// The point so far from one towards another.
fn along(from: Point, to: Point, distance: i32) -> Point {
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let length = (across * across + down * down).isqrt().max(1);
    [from[0] + across * distance / length, from[1] + down * distance / length]
}

/// Moves a line's start out to the ring round it.
fn leave_ring(line: &mut [Point]) {
    if let [start, next, ..] = line {
        *start = along(*start, *next, RING / 2);
    }
}

pub struct Pen(pub Vec<Element>);

impl Pen {
    pub fn add(&mut self, form: Form, ink: Ink, layer: Layer) {
        self.0.push(Element { form, ink, layer });
    }

    pub fn line(&mut self, points: &[Point], width: i32, ink: Ink) {
        self.line_on(points, width, ink, if width < 10 { Layer::Thin } else { Layer::Wide });
    }

    /// A lone point is a disc.
    fn line_on(&mut self, points: &[Point], width: i32, ink: Ink, layer: Layer) {
        for part in points.windows(points.len().clamp(1, 2)) {
            self.add(Form::Line([part[0], part[part.len() - 1]], width), ink, layer);
        }
    }

    pub fn text(&mut self, at: Point, text: &str, size: i32, ink: Ink) {
        if !text.is_empty() {
            self.add(Form::Text(at, short(text), [size, 0]), ink, Layer::Top);
        }
    }

    fn shade(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.add(Form::Cell(cell), GREY, Layer::Shade));
    }

    /// A circle round one point, in which another clue may show; or a pill round several.
    fn ring(&mut self, points: &[Point]) {
        if let [at] = *points {
            let circle = Patch { outline: Some(5), ..Patch::disc(RING) };
            return self.add(Form::Patch(at, circle), DARK_GREY, Layer::Thin);
        }
        self.line_on(points, RING, DARK_GREY, Layer::Thin);
        self.line_on(points, RING - 10, Ink::Paper, Layer::Thin);
    }

    /// Its head is so long, and begins at the last point.
    fn arrow(&mut self, points: &[Point], head: i32, ink: Ink) {
        let [.., before, last] = *points else { return };
        let (tip, width) = (along(last, before, -head / 2), 3 + head / 10);
        self.line(&[points, &[tip]].concat(), width, ink);
        self.head(along(tip, before, head * 3 / 4), tip, width, ink);
    }

    /// Two barbs at a right angle, which reach as far back as `back`.
    fn head(&mut self, back: Point, tip: Point, width: i32, ink: Ink) {
        let barb = |way| [back[0] + way * (tip[1] - back[1]), back[1] - way * (tip[0] - back[0])];
        self.line(&[barb(1), tip, barb(-1)], width, ink);
    }

    fn badge(&mut self, at: Point, width: i32, fill: Ink) {
        let disc = Patch::disc(width);
        self.add(Form::Patch(at, disc), fill, Layer::Top);
        self.add(Form::Patch(at, Patch { outline: Some(3), ..disc }), Ink::PEN, Layer::Top);
    }

    fn dot(&mut self, at: Point, value: &str, [fill, ink]: [Ink; 2]) {
        self.badge(at, if value.is_empty() { 24 } else { 32 }, fill);
        self.text(at, value, 22, ink);
    }
}
