//! Setting text, one small solid picture to a glyph.

pub mod font;

use std::borrow::Cow;

use super::{Color, Rect, Scene, SpriteId, shape};
use font::{CAP_HEIGHT, Glyph};

/// Smaller text than this cannot be read.
const SMALLEST: i32 = 4;
const LINE_HEIGHT: f32 = 1.42;

#[derive(Clone, Copy)]
enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy)]
enum Size {
    Units(f32),
    Pixels(i32),
}

/// A style of text. Each size and pair of colours is sent to the server anew, so keep to a few.
#[derive(Clone, Copy)]
pub struct Text {
    size: Size,
    color: Color,
    bold: bool,
    align: Align,
    backdrop: Option<Color>,
    degrees: i32,
}

impl Text {
    /// Running text, in stage units.
    pub const BODY: f32 = 15.0;
    /// Labels in capitals, and keys.
    pub const LABEL: f32 = 13.0;
    /// Headings and buttons.
    pub const HEADING: f32 = 18.0;
    /// Scores.
    pub const FIGURE: f32 = 30.0;

    /// Regular, left-aligned text of a size in stage units.
    pub fn new(size: f32, color: Color) -> Self {
        let size = Size::Units(size);
        Self { size, color, bold: false, align: Align::Left, backdrop: None, degrees: 0 }
    }

    /// Regular text that must fit something measured in pixels, such as a cell.
    pub fn in_pixels(size: i32, color: Color) -> Self {
        Self { size: Size::Pixels(size), ..Self::new(0.0, color) }
    }

    pub fn body(color: Color) -> Self {
        Self::new(Self::BODY, color)
    }

    pub fn label(color: Color) -> Self {
        Self::new(Self::LABEL, color)
    }

    /// It is bold.
    pub fn heading(color: Color) -> Self {
        Self::new(Self::HEADING, color).bold()
    }

    /// It is bold.
    pub fn figure(color: Color) -> Self {
        Self::new(Self::FIGURE, color).bold()
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// Turned clockwise about the middle of its area.
    pub fn turned(self, degrees: i32) -> Self {
        Self { degrees, ..self }
    }

    /// Names the flat colour behind the text. That is needed only over a sprite.
    pub fn on(self, backdrop: Color) -> Self {
        Self { backdrop: Some(backdrop), ..self }
    }
}

impl Scene<'_> {
    /// Draws one line in the middle of `area`'s height. A line that is too wide is first made
    /// smaller, then cut short.
    pub fn text(&mut self, area: Rect, text: &str, style: Text) {
        let (text, style, width) = self.fit(area.width, text, style);
        let pixels = self.text_pixels(style);
        if pixels < SMALLEST {
            return;
        }
        #[cfg(test)]
        self.labels.push((text.to_string(), area, style.color));
        let spare = area.width - width;
        let left = match style.align {
            Align::Left => area.x,
            Align::Center => area.x + spare / 2,
            Align::Right => area.x + spare,
        };
        let baseline = area.y + (area.height + (CAP_HEIGHT * pixels as f32).round() as i32) / 2;
        let backdrop = style.backdrop.unwrap_or_else(|| self.backdrop_at(area.center()));
        let ((x, y), Text { color, degrees, .. }, cut) = (area.center(), style, self.cuts_out_text);
        self.set(&text, style, |scene, glyph, pen| {
            let pen = shape::turned(((left + pen - x) as f32, (baseline - y) as f32), degrees);
            let glyph = Glyph { degrees, ..glyph };
            let ink = scene.cache.fonts.metrics(glyph).ink.shifted(x, y);
            let id = SpriteId::of(&(glyph, color, backdrop, cut));
            let sprite = scene.cache.sprite(id, |fonts| fonts.paint(glyph, color, backdrop, cut));
            scene.place((ink.x + pen.0.round() as i32, ink.y + pen.1.round() as i32), id, sprite);
        });
    }

    /// If `is_so`, the text that `draw` draws lets a picture show round its strokes. That costs more.
    pub fn over_picture(&mut self, is_so: bool, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.cuts_out_text, is_so);
        draw(self);
        self.cuts_out_text = outer;
    }

    /// Draws wrapped lines from the top of `area`, and returns the height that they take.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Text) -> i32 {
        let (lines, step) = (self.wrap(area.width, text, style), self.line_height(style));
        for line in &lines {
            self.text(area.cut_top(step), line, style);
        }
        lines.len() as i32 * step
    }

    /// The height that [`paragraph`](Self::paragraph) would take at this width.
    pub fn paragraph_height(&mut self, width: i32, text: &str, style: Text) -> i32 {
        self.wrap(width, text, style).len() as i32 * self.line_height(style)
    }

    pub fn text_width(&mut self, text: &str, style: Text) -> i32 {
        self.set(text, style, |_, _, _| {})
    }

    pub fn line_height(&self, style: Text) -> i32 {
        (LINE_HEIGHT * self.text_pixels(style) as f32).round() as i32
    }

    fn text_pixels(&self, style: Text) -> i32 {
        match style.size {
            Size::Units(units) => self.px(units),
            Size::Pixels(pixels) => pixels,
        }
    }

    /// Calls `place` with each glyph and the pen's place, and returns the line's width.
    fn set(
        &mut self,
        text: &str,
        style: Text,
        mut place: impl FnMut(&mut Self, Glyph, i32),
    ) -> i32 {
        let pixels = self.text_pixels(style).max(1);
        let (mut pen, mut inked) = (0, i32::MIN / 2);
        for character in text.chars() {
            let glyph = Glyph { character, bold: style.bold, pixels, degrees: 0 };
            let metrics = self.cache.fonts.metrics(glyph);
            if !metrics.ink.is_empty() {
                // Glyphs are solid boxes, so one must not reach into the last.
                pen = pen.max(inked - metrics.ink.x);
                place(self, glyph, pen);
                inked = pen + metrics.ink.right();
            }
            pen += metrics.advance;
        }
        pen
    }

    /// A line as it fits in `width`, with its style and its own width.
    fn fit<'t>(&mut self, width: i32, text: &'t str, mut style: Text) -> (Cow<'t, str>, Text, i32) {
        let full = self.text_pixels(style);
        for pixels in (full * 2 / 3..=full).rev() {
            style.size = Size::Pixels(pixels);
            let taken = self.text_width(text, style);
            if taken <= width {
                return (text.into(), style, taken);
            }
        }
        let room = width - self.text_width("…", style);
        let short = format!("{}…", &text[..self.longest_start(room, text, style)]);
        let taken = self.text_width(&short, style);
        (short.into(), style, taken)
    }

    /// The length in bytes of the longest start of `text` that fits in `width`.
    fn longest_start(&mut self, width: i32, text: &str, style: Text) -> usize {
        if self.text_width(text, style) <= width {
            return text.len();
        }
        let ends: Vec<_> = text.char_indices().map(|(at, c)| at + c.len_utf8()).collect();
        let fitting = ends.partition_point(|end| self.text_width(&text[..*end], style) <= width);
        ends[..fitting].last().copied().unwrap_or(0)
    }

    /// The lines that a text takes at this width.
    pub fn wrap<'t>(&mut self, width: i32, text: &'t str, style: Text) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let fits @ 1.. = self.longest_start(width, rest, style) {
                let whole = fits == rest.len() || rest[fits..].starts_with(' ');
                // A word wider than the line, such as a path, is broken where it must be.
                let end = if whole { fits } else { rest[..fits].rfind(' ').unwrap_or(fits) };
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start();
            }
        }
        lines
    }
}
