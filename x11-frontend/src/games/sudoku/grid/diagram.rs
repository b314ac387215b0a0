//! Paints the diagram of a puzzle's rules.
//!
//! What lies under the digits is cut at the cells' edges into pictures of one colour each. Those
//! are cheap to send, come again from cell to cell, and stay the same when a cell is lit.

use squares_core::games::sudoku::picture::{
    CELL, Diagram, Element, Form, Ink, Layer, Palette, Patch, Point,
};

use super::layout::Layout;
use super::lines;
use crate::paint::shape::{self, Shape};
use crate::paint::{Art, Color, Hue, Picture, Rect, Scene, Text, Theme};

/// The fewest pixels in which a clue can be read.
const SMALLEST_TEXT: i32 = 9;

fn color(theme: &Theme, element: &Element, paper: Color) -> Color {
    let (pen, alarm) = (theme.text.0, theme.hue(Hue::Red).0);
    Color(element.color(Palette { paper: paper.0, pen, alarm }))
}

/// A cell's backdrop, with any shade that it has.
pub fn shaded(theme: &Theme, diagram: &Diagram, cell: usize, backdrop: Color) -> Color {
    let shade = diagram.elements.iter().rfind(|element| element.form == Form::Cell(cell));
    shade.map_or(backdrop, |shade| color(theme, shade, backdrop))
}

/// Draws what lies under a cell's digit, and says whether there is anything.
pub fn under(scene: &mut Scene, layout: &Layout, diagram: &Diagram, spot: [i32; 2]) -> bool {
    let (theme, corner) = (scene.theme, [spot[1] * CELL, spot[0] * CELL]);
    let is_here = |[from, to]: [Point; 2]| {
        (0..2).all(|axis| from[axis] < corner[axis] + CELL && to[axis] > corner[axis])
    };
    let here = diagram.elements.iter().filter(|element| element.layer < Layer::Top);
    let parts = Vec::from_iter(here.filter(|it| it.form.bounds().is_some_and(is_here)).map(|it| {
        (moved(&it.form, corner), (it.ink != Ink::Paper).then(|| color(theme, it, theme.panel)))
    }));
    let (place, mut done) = (layout.place_at(spot), Vec::new());
    for ink in parts.iter().filter_map(|(_, ink)| *ink) {
        if !done.contains(&ink) {
            done.push(ink);
            let parts = parts.iter().filter(|(_, own)| own.is_none_or(|own| own == ink)).cloned();
            let (cell, backdrop) = (layout.cell, theme.panel);
            let sketch = Sketch { cell, size: cell, origin: 0, parts: parts.collect(), backdrop };
            scene.sprite((place.x, place.y), &sketch);
        }
    }
    !done.is_empty()
}

/// Draws the cages, and the lines that are outside the grid.
pub fn around(scene: &mut Scene, layout: &Layout, diagram: &Diagram, backdrops: &[Color]) {
    let [first, last] = diagram.margins.map(|both| both.map(|it| (it + CELL - 1) / CELL));
    let range = |axis: usize| -first[axis]..layout.shape.side() as i32 + last[axis];
    for spot in range(1).flat_map(|row| range(0).map(move |column| [row, column])) {
        if layout.shape.cell_at(spot).is_none() {
            under(scene, layout, diagram, spot);
        }
    }
    for element in &diagram.elements {
        if let Form::Cage(cells, label) = &element.form {
            let color = color(scene.theme, element, scene.theme.panel);
            lines::cage(scene, layout, (cells, label), color, backdrops);
        }
    }
}

/// Draws the dots and the words. Those round one point are one picture, so that their edges blend.
pub fn over(scene: &mut Scene, layout: &Layout, diagram: &Diagram) {
    let (theme, cell) = (scene.theme, layout.cell);
    let top = Vec::from_iter(diagram.elements.iter().filter_map(|element| match element.form {
        Form::Patch(at, _) | Form::Text(at, ..) if element.layer == Layer::Top => {
            Some((at, element))
        }
        _ => None,
    }));
    for group in top.chunk_by(|a, b| a.0 == b.0) {
        let (at, (x, y)) = (group[0].0, layout.point(group[0].0));
        let inked = |it: &Element| (moved(&it.form, at), Some(color(theme, it, theme.panel)));
        let (texts, parts): (Vec<_>, Vec<_>) =
            group.iter().map(|it| inked(it.1)).partition(|it| matches!(it.0, Form::Text(..)));
        let is_filled = |form: &Form| matches!(form, Form::Patch(_, Patch { outline: None, .. }));
        let fill = parts.iter().rfind(|part| is_filled(&part.0)).and_then(|part| part.1);
        let reach = parts.iter().filter_map(|part| part.0.bounds()).flat_map(|[_, to]| to).max();
        if let Some(origin) = reach.map(|reach| reach * cell / CELL + 2) {
            let sketch = Sketch { cell, size: 2 * origin, origin, parts, backdrop: theme.panel };
            scene.sprite((x - origin, y - origin), &sketch);
        }
        for (form, ink) in texts {
            let (Form::Text(_, text, [size, degrees]), Some(ink)) = (form, ink) else { continue };
            let style = Text::in_pixels((size * cell / CELL).max(SMALLEST_TEXT), ink);
            let style = style.bold().centered().turned(degrees).on(fill.unwrap_or(theme.panel));
            let area = Rect::new(x, y, 0, 0).inset(-scene.text_width(&text, style), -cell / 2);
            scene.over_picture(true, |scene| scene.text(area, &text, style));
        }
    }
}

/// The same form, measured from another point.
fn moved(form: &Form, [x, y]: Point) -> Form {
    match *form {
        Form::Line(ends, width) => Form::Line(ends.map(|end| [end[0] - x, end[1] - y]), width),
        Form::Patch(at, patch) => Form::Patch([at[0] - x, at[1] - y], patch),
        _ => form.clone(),
    }
}

/// A square picture of lines and patches. Its own lengths are in pixels.
#[derive(Hash)]
struct Sketch {
    cell: i32,
    size: i32,
    /// How far across and down the parts are measured from.
    origin: i32,
    /// One with no colour erases.
    parts: Vec<(Form, Option<Color>)>,
    backdrop: Color,
}

impl Art for Sketch {
    fn paint(&self) -> Picture {
        let mut picture = Picture::cutout(self.size, self.size, self.backdrop);
        for (form, ink) in &self.parts {
            match ink {
                Some(ink) => picture.fill(self.shape(form), *ink),
                None => picture.erase(self.shape(form)),
            }
        }
        picture
    }
}

impl Sketch {
    fn shape(&self, form: &Form) -> impl Shape {
        let pixels = |length: i32| (length * self.cell) as f32 / CELL as f32;
        let point = move |at: Point| at.map(|at| pixels(at) + self.origin as f32).into();
        move |x: f32, y: f32| match *form {
            Form::Line([a, b], width) => {
                shape::line(point(a), point(b), pixels(width).max(1.2))(x, y)
            }
            Form::Patch(at, Patch { size, is_round, degrees, outline }) => {
                let (middle, [a, b]) = (point(at), size.map(|size| pixels(size.max(1)) / 2.0));
                let (x, y) = shape::turned((x - middle.0, y - middle.1), -degrees);
                let distance = match is_round {
                    true => shape::ellipse(a, b)(x, y),
                    false => shape::rounded_box((-a, -b), (a, b), 0.0)(x, y),
                };
                let band = outline.map(|width| pixels(width).max(1.2) / 2.0);
                band.map_or(distance, |half| (distance + half).abs() - half)
            }
            _ => f32::MAX,
        }
    }
}
