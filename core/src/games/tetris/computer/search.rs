//! A beam search over the previews and the hold, which can stop and go on at any point.
//!
//! Each piece has an equal share of the budget. Its layer is grown from the best positions of the
//! layer before, in order, until the share is spent.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::node::{Judge, Node};
use crate::games::tetris::moves::{Placement, Space, Spot, placements};
use crate::games::tetris::pieces::Shape;

/// Few positions have fewer children, so a layer need keep no more than its share over this.
const FEWEST_CHILDREN: usize = 36;
pub const TOPPED_OUT: i32 = -1_000_000;
/// A reward counts for one part in this many less with each piece that comes before it.
const PATIENCE: i32 = 32;

/// A line keeps this many of its moves: one for each piece that a player is shown.
const KEPT: usize = 6;

/// Where a search starts.
pub struct Root {
    pub node: Node,
    /// The pieces that come, one for each layer.
    pub coming: Vec<Shape>,
    /// Whether the first layer can play the reserve.
    pub may_swap: bool,
    /// The piece in play, if it has left the place where it appeared.
    pub falling: Option<Spot>,
}

/// A position with the first moves towards it. The worse of two is the greater, so that a heap has
/// its worst on top.
#[derive(Clone, Copy)]
struct Line {
    node: Node,
    moves: [Option<Placement>; KEPT],
    earned: i32,
    worth: i32,
    /// How many positions were judged before it, which breaks ties.
    number: u32,
}

impl Ord for Line {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.worth, self.number).cmp(&(self.worth, other.number))
    }
}

impl PartialOrd for Line {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Line {}

pub struct Search {
    root: Root,
    judge: &'static dyn Judge,
    budget: usize,
    judged: usize,
    /// The last whole layer, best first; and how many of those have been expanded.
    parents: Vec<Line>,
    expanded: usize,
    /// The layer that is being grown: its number, the count of positions that ends it, and its best.
    depth: usize,
    layer_ends: usize,
    children: BinaryHeap<Line>,
    width: usize,
    /// A lossy table of the children's digests and worths, since most can be reached in two orders.
    seen: Vec<(u32, i32)>,
}

impl Search {
    /// A search that judges about `budget` positions, and at least one parent's in each layer.
    pub fn new(root: Root, judge: &'static dyn Judge, budget: usize) -> Self {
        let width = budget / (root.coming.len().max(2) - 1) / FEWEST_CHILDREN + 2;
        Self {
            parents: vec![Line {
                node: root.node,
                moves: [None; KEPT],
                earned: 0,
                worth: 0,
                number: 0,
            }],
            root,
            judge,
            budget,
            judged: 0,
            expanded: 0,
            depth: 0,
            layer_ends: 0,
            children: BinaryHeap::with_capacity(width),
            width,
            seen: vec![(0, 0); 4 * width],
        }
    }

    pub fn is_done(&self) -> bool {
        self.depth == self.root.coming.len()
    }

    /// Judges about this many more positions, or as many as are left.
    pub fn advance(&mut self, positions: usize) {
        let stop = self.judged.saturating_add(positions);
        while !self.is_done() && self.judged < stop {
            self.expand(self.parents[self.expanded]);
            self.expanded += 1;
            if self.expanded == self.parents.len() || self.judged >= self.layer_ends {
                self.end_layer();
            }
        }
    }

    /// The first moves of the lines in the last whole layer, best first.
    pub fn first_moves(&self) -> Vec<Placement> {
        let mut moves = Vec::new();
        for first in self.parents.iter().filter_map(|line| line.moves[0]) {
            if !moves.contains(&first) {
                moves.push(first);
            }
        }
        moves
    }

    /// Makes the first move of a new search, in place of trying all.
    pub fn begin_with(&mut self, first: Placement) {
        let (start, next) = (self.parents[0], self.root.coming[0]);
        let reserve = if first.spot.shape == next { start.node.reserve } else { Some(next) };
        self.lock(&start, first, reserve);
        self.end_layer();
    }

    /// The worth and the moves of the best line in the last whole layer.
    pub fn best_line(&self) -> (i32, Vec<Placement>) {
        (self.parents[0].worth, self.parents[0].moves.into_iter().flatten().collect())
    }

    fn end_layer(&mut self) {
        if self.children.is_empty() {
            self.depth = self.root.coming.len();
            return;
        }
        let next = BinaryHeap::with_capacity(self.width);
        self.parents = std::mem::replace(&mut self.children, next).into_sorted_vec();
        self.seen.fill((0, 0));
        (self.expanded, self.depth) = (0, self.depth + 1);
        let layers_left = (self.root.coming.len() - self.depth).max(1);
        self.layer_ends = self.judged + self.budget.saturating_sub(self.judged) / layers_left;
    }

    fn expand(&mut self, parent: Line) {
        let next = self.root.coming[self.depth];
        self.play(&parent, next, parent.node.reserve);
        let may_swap = self.depth > 0 || self.root.may_swap;
        if let Some(reserve) = parent.node.reserve.filter(|shape| may_swap && *shape != next) {
            self.play(&parent, reserve, Some(next));
        }
    }

    fn play(&mut self, parent: &Line, shape: Shape, reserve: Option<Shape>) {
        let space = Space::new(&parent.node.grid, shape);
        let falling = self.root.falling.filter(|spot| self.depth == 0 && spot.shape == shape);
        let Some(start) = falling.or_else(|| space.entry()) else { return };
        placements(&space, start, |placement| self.lock(parent, placement, reserve));
    }

    #[inline]
    fn lock(&mut self, parent: &Line, placement: Placement, reserve: Option<Shape>) {
        let mut node = Node { reserve, ..parent.node };
        let reward = self.judge.reward(&node.lock(placement));
        let mut earned = parent.earned + reward - reward * self.depth as i32 / PATIENCE;
        if node.is_topped_out(placement.spot.row) {
            earned += TOPPED_OUT;
        }
        let (worth, number) = (earned + self.judge.promise(&node), self.judged as u32);
        self.judged += 1;
        if self.children.len() < self.width
            || self.children.peek().is_some_and(|worst| worth > worst.worth)
        {
            let mut moves = parent.moves;
            moves.get_mut(self.depth).into_iter().for_each(|it| *it = Some(placement));
            self.keep(Line { node, moves, earned, worth, number });
        }
    }

    fn keep(&mut self, line: Line) {
        let digest = (line.node.digest() >> 32) as u32;
        let slot = digest as usize % self.seen.len();
        let (known, worth) = self.seen[slot];
        if known == digest && worth >= line.worth {
            return;
        }
        self.seen[slot] = (digest, line.worth);
        if self.children.len() < self.width {
            self.children.push(line);
        } else if let Some(mut worst) = self.children.peek_mut() {
            *worst = line;
        }
    }
}
