//! Pixels made in the client: every texture, sprite and glyph.

use std::borrow::Cow;

use super::shape::Shape;
use super::{Color, Ramp, Rect};

/// The cover below which a cut-out's pixel is left out.
const MIN_COVER: f32 = 0.12;

/// The colours that a picture has been painted with.
#[derive(Clone, Copy, Debug)]
enum Inks {
    None,
    One(Color),
    Many,
}

/// A small image. Core X cannot blend, so soft edges are blended here, with a known backdrop.
#[derive(Clone, Debug)]
pub struct Picture {
    width: i32,
    height: i32,
    backdrop: Color,
    inks: Inks,
    colors: Vec<Color>,
    /// How much of each pixel is painted, in a cut-out.
    cover: Option<Vec<f32>>,
}

impl Picture {
    /// A solid rectangle, at least one pixel each way. This is the cheaper kind to draw.
    pub fn on(width: i32, height: i32, backdrop: Color) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let colors = vec![backdrop; (width * height) as usize];
        Self { width, height, backdrop, inks: Inks::None, colors, cover: None }
    }

    /// A picture that shows only where it is painted. Its edges fade to `backdrop`, which should
    /// be near to whatever it will be drawn over.
    pub fn cutout(width: i32, height: i32, backdrop: Color) -> Self {
        let solid = Self::on(width, height, backdrop);
        Self { cover: Some(vec![0.0; solid.colors.len()]), ..solid }
    }

    pub fn fill(&mut self, shape: impl Shape, color: Color) {
        self.shade(shape, |_, _| color);
    }

    /// Takes a shape out of a cut-out again.
    pub fn erase(&mut self, shape: impl Shape) {
        for (index, cover) in (0..).zip(self.cover.iter_mut().flatten()) {
            let middle = [index % self.width, index / self.width].map(|at| at as f32 + 0.5);
            let kept = (0.5 + shape(middle[0], middle[1])).clamp(0.0, 1.0);
            *cover *= kept;
            self.colors[index as usize] = self.backdrop.mix(self.colors[index as usize], kept);
        }
    }

    /// Fills a shape with a colour that depends on the place.
    pub fn shade(&mut self, shape: impl Shape, color: impl Fn(f32, f32) -> Color) {
        for y in 0..self.height {
            for x in 0..self.width {
                let middle = (x as f32 + 0.5, y as f32 + 0.5);
                let share = (0.5 - shape(middle.0, middle.1)).min(1.0);
                if share > 0.0 {
                    self.blend(x, y, color(middle.0, middle.1), share);
                }
            }
        }
    }

    /// Covers `share` of one pixel with `color`.
    pub fn blend(&mut self, x: i32, y: i32, color: Color, share: f32) {
        let index = (y * self.width + x) as usize;
        self.inks = match self.inks {
            Inks::None => Inks::One(color),
            Inks::One(ink) if ink == color => self.inks,
            _ => Inks::Many,
        };
        self.colors[index] = self.colors[index].mix(color, share);
        if let Some(cover) = &mut self.cover {
            cover[index] += (1.0 - cover[index]) * share;
        }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    pub fn backdrop(&self) -> Color {
        self.backdrop
    }

    pub fn is_cutout(&self) -> bool {
        self.cover.is_some()
    }

    /// The picture without the rows and columns round it in which nothing shows, and where
    /// that part was. They would cost as much to send as the rest.
    pub fn trimmed(self) -> (Self, Rect) {
        let whole = Rect::new(0, 0, self.width, self.height);
        let Some(cover) = &self.cover else { return (self, whole) };
        let shown = (0..).zip(cover).filter(|(_, cover)| **cover > MIN_COVER);
        let dots = shown.map(|(index, _)| Rect::new(index % self.width, index / self.width, 1, 1));
        let part = dots.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
        let rows = (part.y..part.bottom()).map(|y| y * self.width);
        let kept = rows.flat_map(|row| (row + part.x) as usize..(row + part.right()) as usize);
        let (colors, cover) = kept.map(|index| (self.colors[index], cover[index])).unzip();
        let Rect { width, height, .. } = part;
        (Self { width, height, colors, cover: Some(cover), ..self }, part)
    }

    /// The shades that it is made of, if it has only one ink.
    pub fn ramp(&self) -> Option<Ramp> {
        let Inks::One(ink) = self.inks else { return None };
        Some(Ramp { backdrop: self.backdrop, ink })
    }

    /// Each pixel's level in the picture's own ramp, row by row.
    pub fn levels(&self, ramp: Ramp) -> Vec<u8> {
        self.colors.iter().map(ramp.leveller()).collect()
    }

    /// Each pixel's colour, row by row. With a ramp, it is that of its level however it is sent.
    pub fn colors(&self) -> Cow<'_, [Color]> {
        let Some(ramp) = self.ramp() else { return Cow::Borrowed(&self.colors) };
        self.levels(ramp).into_iter().map(|level| ramp.color(level)).collect()
    }

    /// Each pixel's colour and whether it shows, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = (Color, bool)> {
        let shown = self.mask().into_iter().flatten().chain(std::iter::repeat(true));
        self.colors().into_owned().into_iter().zip(shown)
    }

    /// Whether each pixel of a cut-out shows, row by row.
    pub fn mask(&self) -> Option<Vec<bool>> {
        Some(self.cover.as_ref()?.iter().map(|cover| *cover > MIN_COVER).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trimming_keeps_just_what_shows() {
        let mut picture = Picture::cutout(9, 7, Color::BLACK);
        picture.blend(2, 3, Color::WHITE, 1.0);
        picture.blend(3, 4, Color::WHITE, 1.0);
        let (trimmed, part) = picture.trimmed();
        assert_eq!(part, Rect::new(2, 3, 2, 2));
        assert_eq!(*trimmed.colors(), [Color::WHITE, Color::BLACK, Color::BLACK, Color::WHITE]);
        assert_eq!(trimmed.mask().unwrap(), [true, false, false, true]);
    }
}
