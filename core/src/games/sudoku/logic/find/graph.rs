//! The links between candidates, and the search for alternating chains.
//!
//! Two nodes have a strong link if they are all that is left of a cell, or of a digit in a unit:
//! if one is false the other is true. They have a weak link if they cannot both be true. So the
//! start or the end of a chain of alternating links is true, and whatever sees both is false.

use super::links::Links;
use crate::games::sudoku::logic::{Claim, Step, Technique};
use crate::games::sudoku::model::bits::is_pair;
use crate::games::sudoku::model::{Candidate, Candidates};

/// A digit in one cell, or anywhere in a group of cells where two units cross.
pub type Node = (Vec<usize>, u8);

/// Nodes by number, with their links.
#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// Those that cannot be false with it.
    pub strong_links: Vec<Vec<usize>>,
    /// Those that cannot be true with it.
    pub weak_links: Vec<Vec<usize>>,
}

impl Graph {
    /// Every candidate, with the strong links in cells, and those `in_units` too.
    pub fn new(board: &Candidates, links: &Links, in_units: bool) -> Self {
        let (shape, mut graph) = (board.shape(), Self::default());
        let slot = |c: Candidate| c.cell * shape.side() + usize::from(c.digit - 1);
        let mut numbers = vec![0; shape.cells() * shape.side()];
        board.all().enumerate().for_each(|(number, node)| numbers[slot(node)] = number);
        for node in board.all() {
            let (mut strong_links, mut weak_links) = (Vec::new(), Vec::new());
            let mut link = |group: &mut dyn Iterator<Item = Candidate>, is_strong: bool| {
                for other in group.filter(|other| *other != node) {
                    weak_links.push(numbers[slot(other)]);
                    strong_links.extend(is_strong.then_some(numbers[slot(other)]));
                }
            };
            link(&mut board.in_cell(node.cell), is_pair(board.digits(node.cell)));
            for &(unit, _) in board.units_of(node.cell) {
                let is_strong = in_units && is_pair(board.places(unit, node.digit));
                link(&mut board.in_unit(unit, node.digit), is_strong);
            }
            let partners =
                board.geometry().partners(node.cell).iter().map(|&cell| Candidate { cell, ..node });
            link(&mut partners.filter(|other| board.has(*other)), false);
            link(&mut links.rivals(node), false);
            graph.nodes.push((vec![node.cell], node.digit));
            graph.strong_links.push(strong_links);
            graph.weak_links.push(weak_links);
        }
        graph
    }

    /// One digit's candidates, and groups of them too if `with_groups`.
    pub fn of_digit(board: &Candidates, digit: u8, with_groups: bool) -> Self {
        let mut graph = Self::default();
        for cell in (0..board.shape().cells()).filter(|&cell| board.has(Candidate { cell, digit }))
        {
            graph.number((vec![cell], digit));
        }
        for halves in board.units().flat_map(|unit| halves(board, unit, digit)) {
            if with_groups || halves.iter().all(|half| half.len() == 1) {
                let [a, b] = halves.map(|cells| graph.number((cells, digit)));
                if !graph.strong_links[a].contains(&b) {
                    graph.strong_links[a].push(b);
                    graph.strong_links[b].push(a);
                }
            }
        }
        for (a, (own, _)) in graph.nodes.iter().enumerate() {
            for (b, (other, _)) in graph.nodes[..a].iter().enumerate() {
                let is_linked =
                    !graph.strong_links[a].is_empty() || !graph.strong_links[b].is_empty();
                if is_linked && own.iter().all(|&x| other.iter().all(|&y| board.sees(x, y))) {
                    graph.weak_links[a].push(b);
                    graph.weak_links[b].push(a);
                }
            }
        }
        graph
    }

    /// A node's number. It is added if it is new.
    fn number(&mut self, node: Node) -> usize {
        self.nodes.iter().position(|known| *known == node).unwrap_or_else(|| {
            self.nodes.push(node);
            self.strong_links.push(Vec::new());
            self.weak_links.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    /// Whether a chain's ends have a weak link, which closes it into a loop.
    pub fn is_loop(&self, path: &[usize]) -> bool {
        self.weak_links[path[0]].contains(&path[path.len() - 1])
    }

    /// The shortest chains that remove something, with up to `most_links` strong links. Those
    /// from one start are together.
    pub fn shortest(&self, mut most_links: usize, only_loops: bool) -> Vec<Vec<usize>> {
        let mut paths = Vec::new();
        for start in (0..self.nodes.len()).filter(|&start| !self.strong_links[start].is_empty()) {
            let found = self.chains_from(start, most_links, only_loops);
            if let Some(shorter) = found.first().filter(|path| path.len() / 2 < most_links) {
                most_links = shorter.len() / 2;
                paths.clear();
            }
            paths.extend(found);
        }
        paths
    }

    /// Supposes that `start` is false, and follows that breadth first.
    fn chains_from(&self, start: usize, most_links: usize, only_loops: bool) -> Vec<Vec<usize>> {
        // For each node, the node that made it true, and the one that made it false.
        let mut made_true = vec![None; self.nodes.len()];
        let mut made_false = made_true.clone();
        made_false[start] = Some(start as u16);
        let mut sees_start = vec![false; self.nodes.len()];
        self.weak_links[start].iter().for_each(|&node| sees_start[node] = true);
        let (mut latest, mut ends) = (vec![start], Vec::new());
        for _ in 0..most_links {
            for node in std::mem::take(&mut latest) {
                for &end in &self.strong_links[node] {
                    if made_true[end].is_some() {
                        continue;
                    }
                    made_true[end] = Some(node as u16);
                    let removes = self.weak_links[end].iter().any(|&linked| sees_start[linked]);
                    ends.extend((removes && (!only_loops || sees_start[end])).then_some(end));
                    for &linked in &self.weak_links[end] {
                        if made_false[linked].is_none() {
                            made_false[linked] = Some(end as u16);
                            latest.push(linked);
                        }
                    }
                }
            }
            if !ends.is_empty() {
                break;
            }
        }
        let path = |end: usize| {
            let mut path = vec![end, made_true[end]?.into()];
            while let Some(&node) = path.last().filter(|node| **node != start) {
                let cause = usize::from(made_false[node]?);
                path.extend([cause, made_true[cause]?.into()]);
            }
            path.reverse();
            Some(path)
        };
        ends.into_iter().filter_map(path).collect()
    }

    /// What a chain removes, if anything.
    pub fn step(&self, technique: Technique, path: &[usize]) -> Option<Step> {
        let [first, last] = [path[0], path[path.len() - 1]].map(|end| &self.weak_links[end]);
        let both = last.iter().filter(|node| first.contains(node)).map(|&node| &self.nodes[node]);
        let removes = both
            .flat_map(|(cells, digit)| cells.iter().map(|&cell| Candidate { cell, digit: *digit }));
        let chain = || alternating(path.iter().map(|&node| self.nodes[node].clone()));
        Step::removing(removes, || Step::of_chains(technique, vec![chain()]))
    }
}

/// The ways to part a digit's places in a unit in two, each half within one other unit.
fn halves(board: &Candidates, unit: usize, digit: u8) -> Vec<[Vec<usize>; 2]> {
    let cells = || board.in_unit(unit, digit).map(|place| place.cell);
    let crossing = |cell| board.units_of(cell).iter().map(|home| home.0).filter(|&u| u != unit);
    let is_in = |cell, other| crossing(cell).any(|home| home == other);
    let mut found = Vec::new();
    for one in cells().take(1).flat_map(crossing) {
        let Some(outside) = cells().find(|&cell| !is_in(cell, one)) else { continue };
        for other in crossing(outside) {
            if cells().all(|cell| is_in(cell, one) || is_in(cell, other)) {
                found.push(<[_; 2]>::from(cells().partition(|&cell| is_in(cell, one))));
            }
        }
    }
    found
}

/// The chain in which these nodes are false and true by turns.
pub fn alternating(nodes: impl IntoIterator<Item = Node>) -> Vec<Claim> {
    let claim = |(index, (cells, digit)): (usize, _)| Claim {
        cells,
        digit,
        holds: index % 2 == 1,
        causes: Vec::from_iter(index.checked_sub(1)),
    };
    nodes.into_iter().enumerate().map(claim).collect()
}
