//! One grid on paper, in any geometry.

use pdf_writer::types::LineCapStyle::{ProjectingSquareCap, RoundCap};
use squares_core::games::sudoku::Board;
use squares_core::games::sudoku::picture::{CELL, Diagram, Element, Form, Layer, Palette, Rgb};

use super::pen::{self, BLACK, DIGIT_HEIGHT, Font, Pen, Point};

const PALETTE: Palette = Palette { paper: [255; 3], pen: BLACK, alarm: [220, 0, 0] };
/// How far within its cells a cage is drawn, as a part of a cell.
const INSET: f32 = 0.1;

/// A step to a neighbour: across, then down.
type Step = [i32; 2];
const STEPS: [Step; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

pub struct Figure<'a> {
    pub puzzle: &'a Board,
    pub diagram: &'a Diagram,
    pub corner: Point,
    /// A cell's width.
    pub cell: f32,
}

impl Figure<'_> {
    pub fn draw(&self, pen: &mut Pen, solution: Option<&[u8]>) {
        let elements = &self.diagram.elements;
        let (under, top) = elements.split_at(elements.partition_point(|it| it.layer < Layer::Top));
        under.iter().for_each(|element| self.element(pen, element));
        pen.ink([115; 3]).lines(&self.rulings(), 0.4, ProjectingSquareCap);
        let width = (self.cell * 0.06).clamp(1.6, 2.6);
        pen.ink(BLACK).lines(&self.walls(), width, ProjectingSquareCap);
        top.iter().for_each(|element| self.element(pen, element));
        self.digits(pen, solution.unwrap_or(self.puzzle.cells()));
    }

    fn element(&self, pen: &mut Pen, element: &Element) {
        let length = |units: i32| units as f32 * self.cell / CELL as f32;
        let point = |at: [i32; 2]| [0, 1].map(|axis| self.corner[axis] + length(at[axis]));
        pen.ink(element.color(PALETTE));
        match element.form {
            Form::Cell(cell) => pen.fill(self.point(cell, [0.0; 2]), [self.cell; 2]),
            Form::Line(ends, width) => pen.lines(&[ends.map(point)], length(width), RoundCap),
            Form::Patch(at, patch) => pen.turned(point(at), patch.degrees, |pen| {
                let reach = patch.size.map(|size| length(size) / 2.0);
                pen.patch(reach, patch.is_round, patch.outline.map(|it| length(it) * 0.7));
            }),
            Form::Text(at, ref text, [size, degrees]) => pen.turned(point(at), degrees, |pen| {
                pen.centered(text, [0.0; 2], Font::Plain, length(size));
            }),
            Form::Cage(ref cells, ref label) => {
                self.cage(pen, cells, label, element.color(PALETTE))
            }
        }
    }

    /// A point so many cells across and down from a cell's corner.
    fn point(&self, cell: usize, [across, down]: [f32; 2]) -> Point {
        let ([row, column], [x, y]) = (self.puzzle.shape().position(cell), self.corner);
        [x + (column as f32 + across) * self.cell, y + (row as f32 + down) * self.cell]
    }

    fn beside(&self, cell: usize, [across, down]: Step) -> Option<usize> {
        self.puzzle.shape().beside(cell, [down, across])
    }

    /// The thin lines between all cells.
    fn rulings(&self) -> Vec<[Point; 2]> {
        let side = self.puzzle.shape().side();
        let both = |at: f32| [[[at, 0.0], [at, side as f32]], [[0.0, at], [side as f32, at]]];
        let lines = (1..side).flat_map(|at| both(at as f32));
        lines.map(|line| line.map(|point| self.point(0, point))).collect()
    }

    /// The thick lines round each box or region.
    fn walls(&self) -> Vec<[Point; 2]> {
        let geometry = self.puzzle.geometry();
        // An inner wall is drawn once, by the cell before it.
        let is_due = |cell, other| other > cell && geometry.has_wall(cell, other);
        let edges = (0..geometry.cells()).flat_map(|cell| STEPS.map(|step| (cell, step)));
        let walls = edges.filter(|&(cell, step)| {
            self.beside(cell, step).is_none_or(|other| is_due(cell, other))
        });
        walls.map(|(cell, step)| self.edge(cell, step, 0.5, |_| 0.5)).collect()
    }

    /// A line `out` from a cell's middle towards `step`, which runs as far as `reach` says each way.
    fn edge(&self, cell: usize, step: Step, out: f32, reach: impl Fn(Step) -> f32) -> [Point; 2] {
        [[step[1], step[0]], [-step[1], -step[0]]].map(|along| {
            let offset =
                |axis: usize| 0.5 + step[axis] as f32 * out + along[axis] as f32 * reach(along);
            self.point(cell, [offset(0), offset(1)])
        })
    }

    /// A dashed outline within some cells, and a label over the outline's first corner.
    fn cage(&self, pen: &mut Pen, cells: &[usize], label: &str, ink: Rgb) {
        let mut outlines = Vec::new();
        for &cell in cells {
            let is_joined = |step| self.beside(cell, step).is_some_and(|it| cells.contains(&it));
            for step in STEPS.into_iter().filter(|step| !is_joined(*step)) {
                // It stops short at an outer corner, and runs on into an inner one.
                let reach = |along: Step| match is_joined(along) {
                    false => 0.5 - INSET,
                    true if is_joined([along[0] + step[0], along[1] + step[1]]) => 0.5 + INSET,
                    true => 0.5,
                };
                outlines.push(self.edge(cell, step, 0.5 - INSET, reach));
            }
        }
        // Every length above is a whole number of dashes and gaps, so each corner has a dash.
        pen.dashes(&outlines, (self.cell * 0.016).max(0.4), self.cell * INSET / 2.0);
        let Some(&first) = cells.first().filter(|_| !label.is_empty()) else { return };
        let (size, pad) = (self.cell * 0.26, self.cell * 0.04);
        let ([x, y], height) = (self.point(first, [INSET * 0.8; 2]), DIGIT_HEIGHT * size);
        let shade = self.diagram.elements.iter().rfind(|it| it.form == Form::Cell(first));
        pen.ink(shade.map_or(PALETTE.paper, |shade| shade.color(PALETTE)));
        pen.fill([x - pad, y - pad], [pen::width(label, size) + 2.0 * pad, height + 2.0 * pad]);
        pen.ink(ink).text(label, [x, y + height], Font::Plain, size);
    }

    /// The givens in bold, and any others lighter.
    fn digits(&self, pen: &mut Pen, shown: &[u8]) {
        let (shape, has_cages) = (self.puzzle.shape(), self.diagram.has_cages());
        let size = self.cell * if has_cages || shape.side() > 9 { 0.5 } else { 0.62 };
        let middle = [0.5, if has_cages { 0.56 } else { 0.5 }];
        for (cell, digit) in shown.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            let (font, ink) =
                if self.puzzle[cell] == 0 { (Font::Plain, [64; 3]) } else { (Font::Bold, BLACK) };
            pen.ink(ink).centered(&digit.to_string(), self.point(cell, middle), font, size);
        }
    }
}
