//! Regions and cages as a puzzle's author gives them, checked before they make a geometry.

use std::collections::BTreeMap;

use super::bits::sorted_set;
use super::geometry::pieces;
use super::{Cage, Geometry, Shape};

impl Geometry {
    /// The jigsaw with these regions, which divide the grid.
    pub(super) fn of_regions(shape: Shape, regions: Vec<Vec<usize>>) -> Result<Self, String> {
        match regions.iter().find(|cells| cells.len() != shape.side()) {
            Some(odd) => {
                let (at, side, count) = (shape.position(odd[0]), shape.side(), odd.len());
                Err(format!("the region at {at:?} must have {side} cells, not {count}"))
            }
            None => Ok(Self::new(shape, regions, Vec::new())),
        }
    }

    /// The jigsaw whose map names each cell's region.
    pub(crate) fn of_region_map(shape: Shape, map: &[impl Ord]) -> Result<Self, String> {
        Self::of_regions(shape, groups(shape, map, "region")?)
    }

    /// The same units with these cages. A cage's sum is in any of its cells, and the rest have 0.
    pub(super) fn with_sums(&self, cages: Vec<Vec<usize>>, sums: &[u32]) -> Result<Self, String> {
        let cage = |cells: Vec<usize>| {
            let at = self.position(cells[0]);
            let given = sorted_set(cells.iter().map(|&cell| sums[cell]).filter(|n| *n > 0));
            let cage = match given[..] {
                [sum] => Cage::new(cells, sum, self.side()),
                _ => Err(format!("must have one sum, not {}", given.len())),
            };
            cage.map_err(|cause| format!("the cage at {at:?} {cause}"))
        };
        Ok(self.with_cages(cages.into_iter().map(cage).collect::<Result<_, _>>()?))
    }

    /// The same, from a map that names each cell's cage.
    pub(crate) fn with_cage_map(&self, map: &[u32], sums: &[u32]) -> Result<Self, String> {
        self.with_sums(groups(self.shape(), map, "cage")?, sums)
    }
}

/// The cells that share each name. An ID, and so a record, can hold only those of one piece.
fn groups(shape: Shape, map: &[impl Ord], noun: &str) -> Result<Vec<Vec<usize>>, String> {
    if map.len() != shape.cells() {
        return Err(format!("the {noun}s must have {} cells, not {}", shape.cells(), map.len()));
    }
    let joined = |cell: usize| shape.neighbours(cell).filter(move |next| map[*next] == map[cell]);
    let (groups, mut firsts) = (pieces(0..shape.cells(), joined), BTreeMap::new());
    for cells in &groups {
        if let Some(first) = firsts.insert(&map[cells[0]], cells[0]) {
            let [a, b] = [first, cells[0]].map(|cell| shape.position(cell));
            return Err(format!("the {noun} at {a:?} and {b:?} is not in one piece"));
        }
    }
    Ok(groups)
}
