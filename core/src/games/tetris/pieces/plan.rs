//! What a fumen's pages build, for a player to follow in any order.

use super::field::Field;
use super::shape::{Piece, Shape};
use crate::blocks::Well;

/// Rows from the floor up, in the letters of shapes, `G` and `.`.
pub(super) type Picture = Vec<[u8; Well::COLUMNS]>;

/// The well as it should look just before each clear, and at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Each with the lines that have been cleared before it.
    stages: Vec<(usize, Picture)>,
}

/// What is left to do before a plan's next clear.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outlines {
    /// The row, the column and the shape of each cell that is yet to be filled.
    pub cells: Vec<(usize, usize, Shape)>,
    /// Whether a piece has landed where the plan does not have it.
    pub has_miss: bool,
}

impl Plan {
    /// It ends at the first piece that does not fit.
    pub(super) fn new(mut well: Picture, pieces: impl Iterator<Item = Piece>) -> Self {
        let (mut stages, mut lines, mut is_new_stage) = (Vec::new(), 0, true);
        for Piece { shape, cells } in pieces {
            let is_free = |(row, column): &(usize, usize)| {
                well.get(*row).and_then(|row| row.get(*column)) == Some(&b'.')
            };
            if !cells.iter().all(is_free) {
                break;
            }
            cells.into_iter().for_each(|(row, column)| well[row][column] = shape.letter() as u8);
            stages.pop_if(|_| !is_new_stage);
            stages.push((lines, well.clone()));
            let height = well.len();
            well.retain(|row| row.contains(&b'.'));
            (lines, is_new_stage) = (lines + height - well.len(), well.len() < height);
            well.resize(height, [b'.'; Well::COLUMNS]);
        }
        Self { stages }
    }

    /// Whether no page places a piece.
    pub fn is_empty(&self) -> bool {
        self.stages.is_empty()
    }

    /// What is left to do in a field that began as the fumen did. Nothing, once all is built.
    pub fn outlines(&self, field: &Field) -> Outlines {
        let mut left = Outlines::default();
        let stage = self.stages.iter().rfind(|(lines, _)| *lines <= field.lines());
        let Some((lines, picture)) = stage else { return left };
        let full = picture.iter().filter(|row| !row.contains(&b'.')).count();
        // The last stage may end in a clear or not, and play goes on after it.
        let is_last = self.stages.last().is_some_and(|(last, _)| last == lines);
        if is_last && field.lines() >= lines + full.max(1) {
            return left;
        }
        for (row, letters) in picture.iter().enumerate() {
            for (column, letter) in letters.iter().map(|it| char::from(*it)).enumerate() {
                match (field.letter(row, column), Shape::from_letter(letter)) {
                    (None, Some(shape)) => left.cells.push((row, column, shape)),
                    (found, _) => left.has_miss |= found.is_some_and(|found| found != letter),
                }
            }
        }
        left.has_miss &= !left.cells.is_empty();
        left
    }
}
