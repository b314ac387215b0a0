//! Where to look for a pattern, without giving it away.

use super::{cell_name, list, plural};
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

/// As in `rows 2 and 7`, or `row 2 and box 5`.
pub fn names(geometry: &Geometry, groups: &[Group]) -> String {
    let number = |group: &Group| match *group {
        Group::Row(at) | Group::Column(at) | Group::Box(at) | Group::Region(at) => at + 1,
        Group::Diagonal(at) | Group::Cage(at) => at + 1,
    };
    let name = |group: &Group| match group {
        Group::Cage(_) | Group::Region(_) | Group::Diagonal(_) => {
            format!("the {} at {}", group.noun(), cell_name(geometry, geometry.cells_of(*group)[0]))
        }
        _ => format!("{} {}", group.noun(), number(group)),
    };
    let is_numbered = matches!(groups[0], Group::Row(_) | Group::Column(_) | Group::Box(_));
    if groups.len() == 1 || !is_numbered || groups.iter().any(|g| g.noun() != groups[0].noun()) {
        return list(groups.iter().map(name).collect(), "and");
    }
    let mut numbers: Vec<_> = groups.iter().map(number).collect();
    numbers.sort_unstable();
    let numbers = numbers.iter().map(usize::to_string).collect();
    format!("{} {}", plural(groups[0].noun()), list(numbers, "and"))
}
