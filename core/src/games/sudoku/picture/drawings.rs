//! What a setter has drawn freehand.

use super::clues::{Pen, short};
use super::element::{CELL, Element, Form, Ink, Layer, Patch, middle};
use crate::games::sudoku::model::{Drawing, Figure, Geometry, Shape};

pub fn add_all(geometry: &Geometry, elements: &mut Vec<Element>) {
    let mut pen = Pen(std::mem::take(elements));
    let mut drawings = Vec::from_iter(geometry.setting().iter().flat_map(|it| &it.drawings));
    drawings.sort_by_key(|drawing| drawing.figure == Figure::Text);
    drawings.into_iter().for_each(|drawing| add(&mut pen, drawing, geometry.shape()));
    *elements = pen.0;
}

fn add(pen: &mut Pen, drawing: &Drawing, shape: Shape) {
    let Drawing { figure, ref spots, outline, fill, width, height, angle: degrees, .. } = *drawing;
    let cells = Vec::from_iter(spots.iter().filter_map(|&spot| shape.cell_at(spot)));
    let text = short(&drawing.text);
    let (at, line_ink) = (middle(spots), outline.map_or(Ink::PEN, Ink::Tint));
    let size = match figure {
        Figure::Shade => {
            let ink = fill.map_or(Ink::Paper, Ink::Tint);
            return cells.into_iter().for_each(|it| pen.add(Form::Cell(it), ink, Layer::Shade));
        }
        Figure::Line => {
            let points = Vec::from_iter(spots.iter().map(|&spot| middle(&[spot])));
            return pen.line(&points, width.min(4 * CELL) / 2, line_ink);
        }
        Figure::Cage => return pen.add(Form::Cage(cells, text), line_ink, Layer::Top),
        Figure::Circle | Figure::Rectangle => {
            let is_round = figure == Figure::Circle;
            let patch = Patch { size: [width, height], is_round, degrees, outline: None };
            // A small one on the grid's lines is a mark between cells, as a dot is.
            let is_mark = width.max(height) < CELL && at.iter().any(|at| at % CELL == 0);
            let (inside, layers) = match fill {
                _ if is_mark => (fill.map(Ink::Exact), [Layer::Top; 2]),
                Some(0xffffff) => (Some(Ink::Paper), [Layer::Thin; 2]),
                _ => (fill.map(Ink::Tint), [Layer::Wide, Layer::Thin]),
            };
            inside.into_iter().for_each(|ink| pen.add(Form::Patch(at, patch), ink, layers[0]));
            if outline.is_some() && (is_mark || outline != fill) {
                pen.add(Form::Patch(at, Patch { outline: Some(3), ..patch }), line_ink, layers[1]);
            }
            width.min(height).min(CELL) * 3 / 5
        }
        Figure::Text => width.min(3 * CELL) * 3 / 5,
    };
    let is_on_mark = pen.0.iter().any(|under| {
        matches!((&under.form, under.ink), (Form::Patch(own, _), Ink::Exact(_)) if *own == at)
    });
    let ink = if is_on_mark { Ink::Exact } else { Ink::Tint }(drawing.ink.unwrap_or(0));
    // Editors frame a clue with these characters, which few fonts have.
    let frame = Patch { outline: Some(3), ..Patch::disc(size) };
    let form = match &*text {
        "" => return,
        "◯" | "○" => Form::Patch(at, frame),
        "▯" | "□" => Form::Patch(at, Patch { is_round: false, ..frame }),
        _ => {
            let widest = 2 * CELL * shape.side() as i32 / text.chars().count() as i32;
            Form::Text(at, text, [size.min(widest), degrees])
        }
    };
    pen.add(form, ink, Layer::Top);
}
