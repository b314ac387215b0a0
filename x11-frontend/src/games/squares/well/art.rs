//! The pictures of Squares' own cells.

use squares_core::games::squares::{Cell, Power, Shape, square_cells};

use crate::paint::{Art, Color, Hue, Picture, Theme, shape};
use crate::widgets::{self, Ghost, Pattern};

const HUES: [Hue; 5] = [Hue::Orange, Hue::Purple, Hue::Cyan, Hue::Red, Hue::Green];

/// The colour of the square with this number.
pub fn color(theme: &Theme, square: usize) -> Color {
    theme.hue(HUES[square % HUES.len()])
}

/// What is drawn on a cell's face, so that no cell is told apart by colour alone.
#[derive(Clone, Copy, Hash)]
enum Sign {
    None,
    Target,
    Bolt,
    Bomb,
    Plus,
}

/// A cell of any kind.
#[derive(Clone, Copy, Hash)]
pub struct CellArt {
    block: widgets::Cell,
    sign: Sign,
}

impl CellArt {
    pub fn new(cell: Cell, size: i32, theme: &Theme, backdrop: Color) -> Self {
        let stone = theme.quiet.mix(theme.hue(Hue::Blue), 0.25).mix(theme.well, 0.25);
        let (color, pattern, sign) = match cell {
            Cell::Square(number) => (color(theme, number), Pattern::Frame, Sign::None),
            Cell::Stone => (stone, Pattern::Plain, Sign::None),
            Cell::Mark => (theme.hue(Hue::Pink), Pattern::Plain, Sign::Target),
            Cell::Power(Power::Quake) => (theme.hue(Hue::Yellow), Pattern::Plain, Sign::Bolt),
            Cell::Power(Power::Bomb) => (theme.hue(Hue::Red), Pattern::Plain, Sign::Bomb),
            Cell::Power(Power::Extra) => (theme.hue(Hue::Green), Pattern::Plain, Sign::Plus),
        };
        Self { block: widgets::Cell { size, color, pattern, backdrop }, sign }
    }
}

impl Art for CellArt {
    fn paint(&self) -> Picture {
        let mut picture = self.block.paint();
        let (size, ink) = (self.block.size as f32, self.block.color.darker(0.8));
        let at = |x: f32, y: f32| (x * size, y * size);
        match self.sign {
            Sign::None => {}
            Sign::Target => {
                let ring = shape::outline(shape::circle(at(0.5, 0.48), 0.3 * size), 0.08 * size);
                picture.fill(ring, ink);
                picture.fill(shape::circle(at(0.5, 0.48), 0.12 * size), ink);
            }
            Sign::Bolt => {
                let corners = [
                    (0.6, 0.14),
                    (0.26, 0.54),
                    (0.46, 0.54),
                    (0.4, 0.82),
                    (0.74, 0.4),
                    (0.54, 0.4),
                ];
                picture.fill(shape::polygon(corners.map(|(x, y)| at(x, y))), ink);
            }
            Sign::Bomb => {
                picture.fill(shape::circle(at(0.46, 0.55), 0.24 * size), ink);
                picture.fill(shape::line(at(0.5, 0.5), at(0.7, 0.27), 0.11 * size), ink);
                picture.fill(shape::circle(at(0.74, 0.23), 0.08 * size), Color::WHITE);
            }
            Sign::Plus => {
                picture.fill(shape::line(at(0.28, 0.48), at(0.72, 0.48), 0.15 * size), ink);
                picture.fill(shape::line(at(0.5, 0.26), at(0.5, 0.7), 0.15 * size), ink);
            }
        }
        picture
    }
}

/// The outline of a square, whole or chipped.
#[derive(Hash)]
pub struct ShapeGhost {
    pub shape: Shape,
    pub cell: i32,
    pub color: Color,
    pub backdrop: Color,
}

impl Art for ShapeGhost {
    fn paint(&self) -> Picture {
        let Self { shape, cell, color, backdrop } = *self;
        let chip =
            square_cells(0, 0).into_iter().find(|at| shape.cells(0, 0).all(|has| has != *at));
        let side = cell as f32;
        // How far a point is inside the chip, which reaches outwards from the square's middle.
        let within = |(row, column): (usize, usize), x: f32, y: f32| {
            ((x - side) * (2.0 * column as f32 - 1.0)).min((side - y) * (2.0 * row as f32 - 1.0))
        };
        let ghost = Ghost { size: 2 * cell, cell, color, backdrop };
        ghost.paint_without(|x, y| chip.map_or(f32::MAX, |chip| -within(chip, x, y)))
    }
}

/// The shading of a cell under a roof, where no square can go.
#[derive(Hash)]
pub struct Hatch {
    pub size: i32,
    pub theme: &'static Theme,
}

impl Art for Hatch {
    fn paint(&self) -> Picture {
        let shade = self.theme.well.mix(self.theme.quiet, 0.07);
        let mut picture = Picture::on(self.size, self.size, shade);
        let spacing = self.size as f32 / 5.0;
        let stripes = |x: f32, y: f32| ((x + y) % spacing - spacing / 2.0).abs() - 0.08 * spacing;
        picture.fill(stripes, shade.mix(self.theme.quiet, 0.25));
        picture
    }
}
