//! The parts of a diagram, and their colours on any paper.

use crate::games::sudoku::model::Spot;

/// A cell's width, in the units of all lengths here.
pub const CELL: i32 = 100;

/// Across and down from the grid's top left corner.
pub type Point = [i32; 2];
/// Red, green and blue.
pub type Rgb = [u8; 3];

/// One thing to paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    /// Its shape and place.
    pub form: Form,
    /// What it is painted with.
    pub ink: Ink,
    /// What it lies over and under.
    pub layer: Layer,
}

/// A shape and its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// The whole of a cell.
    Cell(usize),
    /// A line of this width, with round ends. It is a disc if both are at one point.
    Line([Point; 2], i32),
    /// A box or an ellipse round a point.
    Patch(Point, Patch),
    /// A line of text round a point, with its size and the degrees that it is turned clockwise.
    Text(Point, String, [i32; 2]),
    /// A dashed outline within these cells, with a label in the first.
    Cage(Vec<usize>, String),
}

/// A box or an ellipse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Patch {
    /// Its width and height.
    pub size: [i32; 2],
    /// Whether it is an ellipse.
    pub is_round: bool,
    /// How far it is turned clockwise.
    pub degrees: i32,
    /// The width of its outline, if it is only that.
    pub outline: Option<i32>,
}

/// A colour, by its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// It hides what was drawn before.
    Paper,
    /// That of a broken rule.
    Alarm,
    /// `0xRRGGBB` as on white paper, to be suited to the paper that there is.
    Tint(u32),
    /// The same on any paper, as a black dot must be.
    Exact(u32),
}

/// From the back to the front. The more of a digit that a layer can hide, the fainter it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// A cell's own colour.
    Shade,
    /// Wide lines and patches, under the digits and the grid's lines.
    Wide,
    /// Thin lines, likewise.
    Thin,
    /// Over the grid's lines.
    Top,
}

/// The colours that a diagram is suited to.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// Behind it.
    pub paper: Rgb,
    /// That of the givens.
    pub pen: Rgb,
    /// That of a broken rule.
    pub alarm: Rgb,
}

impl Ink {
    pub(super) const PEN: Self = Self::Tint(0x000000);
}

impl Patch {
    pub(super) fn disc(width: i32) -> Self {
        Self { size: [width; 2], is_round: true, ..Self::default() }
    }
}

impl Form {
    /// The top left and bottom right of a box that it lies in, unless it keeps to the cells.
    pub fn bounds(&self) -> Option<[Point; 2]> {
        let ([a, b], [width, height], degrees) = match self {
            Self::Cell(_) | Self::Cage(..) => return None,
            Self::Line(ends, width) => (*ends, [*width; 2], 0),
            Self::Patch(at, patch) => ([*at; 2], patch.size, patch.degrees),
            Self::Text(at, text, [size, degrees]) => {
                ([*at; 2], [text.chars().count() as i32 * size * 3 / 5, *size], *degrees)
            }
        };
        let diagonal = (width * width + height * height).isqrt();
        let [x, y] = if degrees == 0 { [width, height] } else { [diagonal; 2] }.map(|n| n / 2);
        Some([[a[0].min(b[0]) - x, a[1].min(b[1]) - y], [a[0].max(b[0]) + x, a[1].max(b[1]) + y]])
    }
}

impl Element {
    /// Its colour. A grey lies between the paper and the pen, and any other keeps its hue.
    pub fn color(&self, Palette { paper, pen, alarm }: Palette) -> Rgb {
        let rgb = |hex: u32| [16, 8, 0].map(|shift| (hex >> shift) as u8);
        let contrast = |color| (brightness(color) - brightness(paper)).abs();
        let (full, weight) = match self.ink {
            Ink::Paper => return paper,
            Ink::Exact(hex) => return rgb(hex),
            Ink::Alarm => (alarm, 130),
            Ink::Tint(hex) => match rgb(hex) {
                grey if grey.iter().all(|part| part.abs_diff(grey[1]) < 16) => {
                    (pen, 255 - brightness(grey))
                }
                // A dark colour would be lost on dark paper.
                own if brightness(paper) < 128 => (mix(vivid(own), pen, 10), 100),
                own => (own, contrast(own)),
            },
        };
        // The most contrast with the paper, and the most of a hue that light digits can stand on.
        let (most, purest) = [(55, 28), (95, 45), (150, 60), (0, 0)][self.layer as usize];
        let purest = if brightness(paper) < 128 { purest } else { 100 };
        let share = 100 * most * weight / (weight + 50) / contrast(full).max(1);
        if self.layer == Layer::Top { full } else { mix(paper, full, share.max(10).min(purest)) }
    }
}

fn brightness([red, green, blue]: Rgb) -> i32 {
    (3 * i32::from(red) + 6 * i32::from(green) + i32::from(blue)) / 10
}

fn mix(from: Rgb, to: Rgb, percent: i32) -> Rgb {
    let part = |from: i32, to: i32| (from + (to - from) * percent / 100) as u8;
    [0, 1, 2].map(|at| part(from[at].into(), to[at].into()))
}

/// The same hue, bright and strong. Dimmed for dark paper, all pale colours would look grey.
fn vivid(color: Rgb) -> Rgb {
    let [least, most] = [color.iter().min(), color.iter().max()].map(|it| *it.unwrap_or(&0));
    color.map(|part| (70 + 185 * i32::from(part - least) / i32::from(most - least)) as u8)
}

/// The middle of some spots, of which there is at least one.
pub(super) fn middle(spots: &[Spot]) -> Point {
    let total = |axis: usize| spots.iter().map(|spot| spot[axis] * CELL + CELL / 2).sum::<i32>();
    [total(1), total(0)].map(|total| total / spots.len().max(1) as i32)
}
