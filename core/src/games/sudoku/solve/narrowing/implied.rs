//! The sums that follow from units and stated sums together: the rule of 45.

use std::collections::BTreeSet;

use crate::games::sudoku::model::{Constraint, Geometry};

/// How much of a sum must lie in an area for it to be taken, in percent. The first leaves innies,
/// the last leaves outies, and those between leave a few of each.
const SHARES: [usize; 4] = [100, 51, 50, 1];

/// The short sums that are left when stated ones are taken from the total of some units.
pub fn implied_sums(geometry: &Geometry, stated: &[Constraint]) -> Vec<Constraint> {
    let (side, mut found) = (geometry.side(), BTreeSet::new());
    for area in areas(geometry) {
        for share in SHARES {
            let (mut weights, mut left) = (vec![0; geometry.cells()], 0);
            for &unit in &area {
                geometry.members(unit).iter().for_each(|&cell| weights[cell] += 1);
                left += (side * (side + 1) / 2) as i32;
            }
            let mut is_new = false;
            for constraint in stated {
                let Constraint::Sum(terms, total) = constraint else { continue };
                let cancelled =
                    terms.iter().filter(|&&(cell, weight)| weights[cell] == weight).count();
                if 100 * cancelled >= share * terms.len() {
                    terms.iter().for_each(|&(cell, weight)| weights[cell] -= weight);
                    (left, is_new) = (left - total, true);
                }
            }
            let terms =
                Vec::from_iter(weights.into_iter().enumerate().filter(|(_, weight)| *weight != 0));
            if is_new && (1..=side).contains(&terms.len()) {
                found.insert((terms, left));
            }
        }
    }
    found.into_iter().map(|(terms, total)| Constraint::Sum(terms, total)).collect()
}

/// Each unit, each run of rows or of columns, and each two boxes.
fn areas(geometry: &Geometry) -> Vec<Vec<usize>> {
    let side = geometry.side();
    let mut areas = Vec::from_iter(geometry.units().map(|unit| vec![unit]));
    for (first, last) in (0..side).flat_map(|last| (0..last).map(move |first| (first, last))) {
        areas.extend([0, side].map(|lines| Vec::from_iter(lines + first..=lines + last)));
        areas.push(vec![2 * side + first, 2 * side + last]);
    }
    areas
}
