//! Drawing on a page, in points from its top left corner.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};
use squares_core::games::sudoku::picture::Rgb;

pub type Point = [f32; 2];

pub const BLACK: Rgb = [0; 3];

/// Helvetica's widths from the space to the tilde, in thousandths of its size.
const WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
/// The height of a digit, as a part of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.703;

/// Every viewer and printer has these, so none is embedded.
#[derive(Clone, Copy)]
pub enum Font {
    Plain,
    Bold,
}

impl Font {
    pub const ALL: [Self; 2] = [Self::Plain, Self::Bold];

    pub fn name(self) -> Name<'static> {
        match self {
            Self::Plain => Name(b"Helvetica"),
            Self::Bold => Name(b"Helvetica-Bold"),
        }
    }
}

/// The width of plain text, or of bold digits. Other characters are taken to be wide.
pub fn width(text: &str, size: f32) -> f32 {
    let own = |c: char| *WIDTHS.get((c as usize).wrapping_sub(32)).unwrap_or(&722);
    text.chars().map(|c| f32::from(own(c)) * size / 1000.0).sum()
}

/// A character's code in the fonts, which have those of western Europe.
pub fn code(character: char) -> Option<u8> {
    WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])).0[..]
        .try_into()
        .ok()
        .map(|[it]: [u8; 1]| it)
}

/// Breaks paragraphs into lines of at most this length, at spaces where there are any.
pub fn wrap(text: &str, size: f32, length: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while !rest.is_empty() {
            let mut used = 0.0;
            let over = rest.char_indices().find(|&(at, c)| {
                used += width(&rest[at..at + c.len_utf8()], size);
                used > length && at > 0
            });
            let end = over.map_or(rest.len(), |(at, _)| rest[..at].rfind(' ').unwrap_or(at));
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
    }
    lines
}

pub struct Pen {
    content: Content,
    page_height: f32,
    color: Rgb,
}

impl Pen {
    pub fn new(page_height: f32) -> Self {
        Self { content: Content::new(), page_height, color: BLACK }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// In the PDF's own terms, and no finer than a printer can show, which halves the file.
    fn place(&self, [x, y]: Point) -> Point {
        [x, self.page_height - y].map(|length| (length * 20.0).round() / 20.0)
    }

    /// Sets the colour of all that follows.
    pub fn ink(&mut self, color: Rgb) -> &mut Self {
        if self.color != color {
            let [red, green, blue] = color.map(|part| (f32::from(part) / 2.55).round() / 100.0);
            self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        }
        self.color = color;
        self
    }

    pub fn fill(&mut self, corner: Point, [width, height]: [f32; 2]) {
        let [x, y] = self.place(corner);
        self.content.rect(x, y, width, -height).fill_nonzero();
    }

    /// Solid lines with these ends.
    pub fn lines(&mut self, lines: &[[Point; 2]], width: f32, ends: LineCapStyle) {
        self.content.set_line_cap(ends).set_dash_pattern([], 0.0);
        self.stroke(lines, width);
    }

    /// Dashes and gaps of this length, from half way through a dash.
    pub fn dashes(&mut self, lines: &[[Point; 2]], width: f32, length: f32) {
        self.content.set_line_cap(LineCapStyle::ButtCap).set_dash_pattern([length], length / 2.0);
        self.stroke(lines, width);
    }

    fn stroke(&mut self, lines: &[[Point; 2]], width: f32) {
        self.content.set_line_width(width);
        for line in lines {
            let [from, to] = line.map(|point| self.place(point));
            self.content.move_to(from[0], from[1]).line_to(to[0], to[1]);
        }
        self.content.stroke();
    }

    /// A box or an ellipse that reaches so far from the origin: filled, or an outline of some width.
    pub fn patch(&mut self, [a, b]: [f32; 2], is_round: bool, outline: Option<f32>) {
        self.content.set_dash_pattern([], 0.0).set_line_width(outline.unwrap_or(0.0));
        if is_round {
            // Each quarter is a cubic curve, whose handles have this share of the radius.
            let k = 0.5523;
            self.content.move_to(a, 0.0).cubic_to(a, k * b, k * a, b, 0.0, b);
            self.content.cubic_to(-k * a, b, -a, k * b, -a, 0.0);
            self.content.cubic_to(-a, -k * b, -k * a, -b, 0.0, -b);
            self.content.cubic_to(k * a, -b, a, -k * b, a, 0.0);
        } else {
            self.content.rect(-a, -b, 2.0 * a, 2.0 * b);
        }
        match outline {
            Some(_) => self.content.close_and_stroke(),
            None => self.content.fill_nonzero(),
        };
    }

    /// For what `draw` draws, a point is the origin, and the page is turned clockwise about it.
    pub fn turned(&mut self, at: Point, degrees: i32, draw: impl FnOnce(&mut Self)) {
        let ([x, y], (sin, cos)) = (self.place(at), (degrees as f32).to_radians().sin_cos());
        self.content.save_state().transform([cos, -sin, sin, cos, x, y]);
        let height = std::mem::take(&mut self.page_height);
        draw(self);
        self.page_height = height;
        self.content.restore_state();
    }

    /// Text whose baseline begins at `start`. A character that has no [`code`] is a question mark.
    pub fn text(&mut self, text: &str, start: Point, font: Font, size: f32) {
        let [x, y] = self.place(start);
        let codes = Vec::from_iter(text.chars().map(|it| code(it).unwrap_or(b'?')));
        self.content.begin_text().set_font(font.name(), size);
        self.content.next_line(x, y).show(Str(&codes)).end_text();
    }

    pub fn centered(&mut self, text: &str, [x, y]: Point, font: Font, size: f32) {
        self.text(text, [x - width(text, size) / 2.0, y + DIGIT_HEIGHT * size / 2.0], font, size);
    }
}
