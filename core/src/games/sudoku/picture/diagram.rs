//! A puzzle's whole diagram.

use super::element::{CELL, Element, Form, Ink, Layer};
use super::{clues, drawings};
use crate::games::sudoku::model::bits::sorted_set;
use crate::games::sudoku::model::{Board, Shape};

/// All that shows a puzzle's rules, but for the lines of its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// From the back to the front.
    pub elements: Vec<Element>,
    /// How far it reaches beyond the grid: to the left and the top, then the right and the bottom.
    pub margins: [[i32; 2]; 2],
}

impl Diagram {
    /// A clue that the board's digits break is in [`Ink::Alarm`], as are the cells that break it.
    pub fn of(board: &Board) -> Self {
        let (geometry, shape, breaches) = (board.geometry(), board.shape(), board.breaches());
        let mut elements = Vec::new();
        let mut add = |own: Vec<Element>, is_broken: bool| {
            elements.extend(own.into_iter().map(|element| match element.ink {
                Ink::Tint(_) if is_broken => Element { ink: Ink::Alarm, ..element },
                _ => element,
            }));
        };
        if shape.is_diagonal() {
            add([true, false].map(|is_rising| clues::diagonal(shape, is_rising)).concat(), false);
        }
        let broken = Vec::from_iter(board.broken_cages());
        for (at, cage) in geometry.cages().iter().enumerate() {
            add(clues::cage(cage.cells(), &cage.sum().to_string()), broken.contains(&at));
        }
        for (at, clue) in geometry.clues().iter().enumerate() {
            add(clues::picture(clue, shape), breaches.iter().any(|breach| breach.clue == at));
        }
        drawings::add_all(geometry, &mut elements);
        let mut cells = sorted_set(breaches.into_iter().flat_map(|breach| breach.cells));
        cells.retain(|&cell| board[cell] != 0);
        let alarm = |cell| Element { form: Form::Cell(cell), ink: Ink::Alarm, layer: Layer::Shade };
        elements.extend(cells.into_iter().map(alarm));
        elements.sort_by_key(|element| element.layer);
        place_labels(&mut elements, shape);

        let (mut margins, length) = ([[0; 2]; 2], shape.side() as i32 * CELL);
        for [from, to] in elements.iter().filter_map(|element| element.form.bounds()) {
            let beyond = [from.map(|at| -at), to.map(|at| at - length)];
            // A line's end may stick out by a little.
            for (margin, beyond) in margins.as_flattened_mut().iter_mut().zip(beyond.concat()) {
                *margin = if beyond > 5 { beyond.clamp(*margin, 2 * CELL) } else { *margin };
            }
        }
        Self { elements, margins }
    }

    /// Whether cells need room for a cage's outline and label.
    pub fn has_cages(&self) -> bool {
        self.elements.iter().any(|element| matches!(element.form, Form::Cage(..)))
    }
}

/// A cage's label goes in its first cell whose corner is not under a quadruple or the like.
fn place_labels(elements: &mut [Element], shape: Shape) {
    let taken = Vec::from_iter(elements.iter().filter_map(|element| match element.form {
        Form::Patch([x, y], _) if element.layer == Layer::Top => Some([y, x]),
        _ => None,
    }));
    for element in elements {
        if let Form::Cage(cells, _) = &mut element.form {
            let corner = |cell| shape.position(cell).map(|at| at as i32 * CELL);
            cells.sort_by_key(|&cell| (taken.contains(&corner(cell)), cell));
        }
    }
}
