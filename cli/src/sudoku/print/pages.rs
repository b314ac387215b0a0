//! The document: panels in rows and columns, on numbered pages.

use pdf_writer::{Name, Pdf, Rect, Ref, TextStr};
use squares_core::games::sudoku::Board;
use squares_core::games::sudoku::picture::{CELL, Diagram, Legend};

use super::board::Figure;
use super::pen::{BLACK, Font, Pen, Point, wrap};

/// Lengths, in points.
const MARGIN: f32 = 42.0;
const GUTTER: f32 = 22.0;
const HEADING: f32 = 20.0;
/// The largest cell, so that a 4x4 does not fill a page.
const MAX_CELL: f32 = 64.0;
/// From one line of text to the next, as a part of its size.
const LEADING: f32 = 1.35;

/// The objects that every document has. The fonts' and then the pages' follow.
const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// One grid under its title.
pub struct Panel<'a> {
    pub title: String,
    pub puzzle: &'a Board,
    pub solution: Option<Vec<u8>>,
}

pub struct Document {
    size: [f32; 2],
    /// What is drawn on each.
    pages: Vec<Vec<u8>>,
}

impl Document {
    pub fn new(paper: Paper) -> Self {
        Self { size: paper.size(), pages: Vec::new() }
    }

    /// Adds panels from a new page on.
    pub fn add(&mut self, panels: &[Panel], per_page: usize) {
        let columns = if per_page > 2 { 2 } else { 1 };
        let rows = per_page.div_ceil(columns);
        let [width, height] = self.size;
        let share = |length: f32, count: usize| (length - 2.0 * MARGIN + GUTTER) / count as f32;
        let step = [share(width, columns), share(height, rows)];
        for panels in panels.chunks(per_page) {
            let mut pen = Pen::new(height);
            for (at, panel) in panels.iter().enumerate() {
                let x = MARGIN + (at % columns) as f32 * step[0];
                let y = MARGIN + (at / columns) as f32 * step[1];
                draw(&mut pen, panel, [x, y], step.map(|step| step - GUTTER));
            }
            let (number, foot) = (self.pages.len() + 1, [width / 2.0, height - MARGIN * 0.6]);
            pen.ink([102; 3]).centered(&number.to_string(), foot, Font::Plain, 9.0);
            self.pages.push(pen.finish());
        }
    }

    pub fn finish(self) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), INFO.next());
        pdf.catalog(CATALOG).pages(PAGE_TREE);
        pdf.document_info(INFO).title(TextStr("Sudoku")).creator(TextStr("Squares"));
        let fonts = Font::ALL.map(|font| (font.name(), next.bump()));
        for (name, id) in fonts {
            pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let mut ids = Vec::new();
        for drawing in &self.pages {
            let (id, contents) = (next.bump(), next.bump());
            pdf.stream(contents, drawing);
            let mut page = pdf.page(id);
            page.parent(PAGE_TREE).contents(contents);
            page.media_box(Rect::new(0.0, 0.0, self.size[0], self.size[1]));
            page.resources().fonts().pairs(fonts);
            ids.push(id);
        }
        pdf.pages(PAGE_TREE).count(ids.len() as i32).kids(ids);
        pdf.finish()
    }
}

/// Fits the heading, the grid with all that lies round it, and any rules into a part of the page.
fn draw(pen: &mut Pen, panel: &Panel, [left, top]: Point, [width, height]: [f32; 2]) {
    let (shape, diagram) = (panel.puzzle.shape(), Diagram::of(panel.puzzle));
    let legend = Legend::of(panel.puzzle.geometry());
    let name = legend.as_ref().map(|it| format!("{} {}", it.title, it.byline));
    let name = name.filter(|name| name != " ").unwrap_or_else(|| match panel.solution {
        None if !shape.is_classic() => shape.to_string(),
        _ => String::new(),
    });
    let rules = legend.filter(|_| panel.solution.is_none()).map(|it| it.rules).unwrap_or_default();
    // The rules shrink until they leave half of the height to the grid.
    let mut size = 10.0;
    while wrap(&rules, size, width).len() as f32 * size * LEADING > height / 2.0 && size > 1.0 {
        size *= 0.9;
    }
    let lines = wrap(&rules, size, width);
    let count = if lines.is_empty() { 0 } else { lines.len() + 1 };
    let below = (count as f32 * size * LEADING).min(height * 0.6);

    let [before, after] = diagram.margins.map(|both| both.map(|it| it as f32 / CELL as f32));
    let cells = [0, 1].map(|axis| before[axis] + shape.side() as f32 + after[axis]);
    let room = (width / cells[0]).min((height - HEADING - below) / cells[1]);
    let cell = room.min(MAX_CELL);
    let x = left + (width - cell * cells[0]) / 2.0;
    let y = top + HEADING + (height - HEADING - below - room * cells[1]) / 3.0;
    // Text starts above the grid's own edge, unless it needs the whole width.
    let start = if lines.is_empty() { x } else { left };
    let title = format!("{}   {}", panel.title, name.trim());
    let heading = wrap(title.trim_end(), 10.0, left + width - start);
    pen.ink(BLACK).text(heading[0], [start, y - 7.0], Font::Plain, 10.0);
    for (number, line) in (2..).zip(lines) {
        let baseline = y + cell * cells[1] + number as f32 * size * LEADING;
        pen.text(line, [left, baseline], Font::Plain, size);
    }
    let corner = [x + before[0] * cell, y + before[1] * cell];
    let figure = Figure { puzzle: panel.puzzle, diagram: &diagram, corner, cell };
    figure.draw(pen, panel.solution.as_deref());
}
