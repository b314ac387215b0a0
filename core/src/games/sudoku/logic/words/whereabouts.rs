//! Where to look for a pattern, without giving it away.

use super::{Pointer, names};
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::{Geometry, Group, symbol};

/// The most boxes that a pattern is said to lie in. Of a longer chain, only the start is told.
const MOST_BOXES: usize = 3;

impl Step {
    /// The groups to look at: its own, or else the boxes that it lies or starts in.
    pub fn surroundings(&self, geometry: &Geometry) -> Vec<Group> {
        if !self.groups.is_empty() && !self.technique.needs_uniqueness() {
            return self.groups.clone();
        }
        let mut boxes = Vec::new();
        for home in self.parts.iter().filter_map(|part| geometry.groups_of(part.cell).nth(2)) {
            if !boxes.contains(&home) {
                boxes.push(home);
            }
        }
        boxes.truncate(if boxes.len() > MOST_BOXES { 1 } else { MOST_BOXES });
        boxes
    }

    /// The same in words, with the digit if the pattern is all about one.
    pub fn where_to_look(&self, geometry: &Geometry) -> String {
        if let Some(clue) = self.own_clue() {
            return format!("Look at {}.", Pointer::Names(geometry).clue(clue));
        }
        let groups = self.surroundings(geometry);
        let is_within = |cell| geometry.groups_of(cell).any(|group| groups.contains(&group));
        let goes_on = self.sum.is_none() && !self.parts.iter().all(|part| is_within(part.cell));
        let (verb, digit) = (if goes_on { "Start" } else { "Look" }, self.parts[0].digit);
        let is_telling =
            self.places.is_some() || self.sum.is_some() || self.technique == Technique::Bug;
        let digit = match !is_telling && self.parts.iter().all(|part| part.digit == digit) {
            true => format!("the {}s in ", symbol(digit)),
            false => String::new(),
        };
        format!("{verb} at {digit}{}.", names(geometry, &groups))
    }
}
