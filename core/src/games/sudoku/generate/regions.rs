//! A jigsaw's regions, made by trading cells between neighbours.

use crate::Rng;
use crate::games::sudoku::model::{Geometry, Shape, pieces};

/// A division of the grid into regions that are each of one piece and one size.
pub struct Regions {
    shape: Shape,
    members: Vec<Vec<usize>>,
    region_of: Vec<usize>,
}

impl Regions {
    /// The usual boxes, or the rows if the side is a prime.
    pub fn new(shape: Shape) -> Self {
        let boxed = Shape::with_side(shape.side()).and_then(Geometry::regular);
        let home = |cell| boxed.as_ref().map_or(cell / shape.side(), |boxed| boxed.box_of(cell));
        let region_of: Vec<_> = (0..shape.cells()).map(home).collect();
        let mut members = vec![Vec::new(); shape.side()];
        region_of.iter().enumerate().for_each(|(cell, &region)| members[region].push(cell));
        Self { shape, members, region_of }
    }

    pub fn geometry(&self) -> Geometry {
        Geometry::new(self.shape, self.members.clone(), Vec::new())
    }

    /// Tries so many times to give a random cell to a neighbouring region, for one of that region's.
    pub fn bend(&mut self, tries: usize, rng: &mut Rng, may_trade: impl Fn(usize, usize) -> bool) {
        for _ in 0..tries {
            let given = rng.below(self.shape.cells());
            let own = self.region_of[given];
            let others: Vec<_> = self.regions_beside(given).filter(|other| *other != own).collect();
            let Some(&other) = rng.pick(&others) else { continue };
            let mut offers = self.members[other].clone();
            offers.retain(|&at| may_trade(given, at) && self.regions_beside(at).any(|r| r == own));
            let Some(&taken) = rng.pick(&offers) else { continue };
            self.trade(given, taken);
            if !self.is_one_piece(own) || !self.is_one_piece(other) {
                self.trade(given, taken);
            }
        }
    }

    fn regions_beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.shape.neighbours(cell).map(|next| self.region_of[next])
    }

    fn trade(&mut self, a: usize, b: usize) {
        for (gone, come) in [(a, b), (b, a)] {
            let members = &mut self.members[self.region_of[gone]];
            members.retain(|cell| *cell != gone);
            members.push(come);
        }
        self.region_of.swap(a, b);
    }

    fn is_one_piece(&self, region: usize) -> bool {
        let joined = |cell| self.shape.neighbours(cell).filter(|at| self.region_of[*at] == region);
        pieces(self.members[region].iter().copied(), joined).len() == 1
    }
}
