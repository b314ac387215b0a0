//! The document: panels in rows and columns, on numbered pages.

use pdf_writer::{Pdf, Rect, Ref, TextStr};
use squares_core::games::sudoku::Board;

use super::board::Figure;
use super::pen::{Font, Pen, Point};

/// Lengths, in points.
const MARGIN: f32 = 42.0;
const GUTTER: f32 = 22.0;
const HEADING: f32 = 20.0;
/// The largest cell, so that a 4x4 does not fill a page.
const MAX_CELL: f32 = 64.0;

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
    pub solution: Option<Board>,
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
        let room = (step[0] - GUTTER).min(step[1] - GUTTER - HEADING);
        for panels in panels.chunks(per_page) {
            let mut pen = Pen::new(height);
            for (at, panel) in panels.iter().enumerate() {
                let length = room.min(MAX_CELL * panel.puzzle.shape().side() as f32);
                let spare = [step[0] - GUTTER - length, step[1] - GUTTER - HEADING - room];
                let x = MARGIN + (at % columns) as f32 * step[0] + spare[0] / 2.0;
                let y = MARGIN + (at / columns) as f32 * step[1] + spare[1] / 3.0;
                draw(&mut pen, panel, [x, y + HEADING], length);
            }
            pen.number(
                self.pages.len() + 1,
                [width / 2.0, height - MARGIN * 0.6],
                Font::Plain,
                9.0,
                0.4,
            );
            self.pages.push(pen.finish());
        }
    }

    pub fn finish(self) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), INFO.next());
        pdf.catalog(CATALOG).pages(PAGE_TREE);
        pdf.document_info(INFO).title(TextStr("Sudoku")).creator(TextStr("Squares"));
        let fonts = Font::ALL.map(|font| (font.name(), next.bump()));
        for (name, id) in fonts {
            pdf.type1_font(id).base_font(name);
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

/// `corner` is that of the grid, which is `length` across.
fn draw(pen: &mut Pen, panel: &Panel, corner: Point, length: f32) {
    let shape = panel.puzzle.shape();
    let is_plain = shape.is_classic() || panel.solution.is_some();
    let title = if is_plain { panel.title.clone() } else { format!("{}   {shape}", panel.title) };
    pen.text(&title, [corner[0], corner[1] - 7.0], Font::Plain, 10.0, 0.0);
    let figure = Figure { puzzle: panel.puzzle, corner, cell: length / shape.side() as f32 };
    figure.draw(pen, panel.solution.as_ref());
}
