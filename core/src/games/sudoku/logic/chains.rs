//! Alternating inference chains, which include X-chains and XY-chains.
//!
//! Two candidates are partners if they are the only two of a cell, or of a digit in a unit. If
//! one is false its partner is true, which makes that one's rivals false, and so on. So the start
//! of such a chain or its end is true, and whatever clashes with both is false.

use super::{Step, Technique};
use crate::games::sudoku::Candidate;
use crate::games::sudoku::bits::is_pair;
use crate::games::sudoku::candidates::Candidates;

/// The most pairs of partners in a chain. A longer one teaches nothing.
const MAX_LINKS: usize = 8;

/// The shortest chains that remove something: at most one from each start.
pub fn shortest(board: &Candidates) -> Vec<Step> {
    let graph = Graph::new(board);
    let (mut steps, mut most_links) = (Vec::new(), MAX_LINKS);
    for start in (0..graph.nodes.len()).filter(|&start| !graph.partners[start].is_empty()) {
        let Some(step) = graph.chain_from(start, most_links) else { continue };
        if step.pattern.len() / 2 < most_links {
            most_links = step.pattern.len() / 2;
            steps.clear();
        }
        steps.push(step);
    }
    steps
}

/// The candidates by number, with their links.
struct Graph {
    nodes: Vec<Candidate>,
    /// Those that cannot be false with it.
    partners: Vec<Vec<usize>>,
    /// Those that cannot be true with it.
    rivals: Vec<Vec<usize>>,
}

impl Graph {
    fn new(board: &Candidates) -> Self {
        let nodes: Vec<_> = board.all().collect();
        let slot = |c: Candidate| c.cell * board.size().side() + usize::from(c.digit - 1);
        let mut numbers = vec![0; board.size().cells() * board.size().side()];
        nodes.iter().enumerate().for_each(|(number, &node)| numbers[slot(node)] = number);
        let links = |&node: &Candidate| {
            let (mut partners, mut rivals) = (Vec::new(), Vec::new());
            let mut link = |group: &mut dyn Iterator<Item = Candidate>, is_pair: bool| {
                for other in group.filter(|other| *other != node) {
                    rivals.push(numbers[slot(other)]);
                    partners.extend(is_pair.then_some(numbers[slot(other)]));
                }
            };
            link(&mut board.in_cell(node.cell), is_pair(board.digits(node.cell)));
            for (unit, _) in board.homes(node.cell) {
                link(&mut board.in_unit(unit, node.digit), is_pair(board.places(unit, node.digit)));
            }
            (partners, rivals)
        };
        let (partners, rivals) = nodes.iter().map(links).unzip();
        Self { nodes, partners, rivals }
    }

    /// Supposes that `start` is false, and follows that breadth first.
    fn chain_from(&self, start: usize, most_links: usize) -> Option<Step> {
        // For each node, the node that made it true, and the one that made it false.
        let mut made_true = vec![None; self.nodes.len()];
        let mut made_false = made_true.clone();
        made_false[start] = Some(start as u16);
        let mut latest = vec![start];
        for _ in 0..most_links {
            for node in std::mem::take(&mut latest) {
                for &end in &self.partners[node] {
                    if made_true[end].is_some() {
                        continue;
                    }
                    made_true[end] = Some(node as u16);
                    for &rival in &self.rivals[end] {
                        if self.rivals[start].contains(&rival) {
                            return self.step(start, end, &made_true, &made_false);
                        }
                        if made_false[rival].is_none() {
                            made_false[rival] = Some(end as u16);
                            latest.push(rival);
                        }
                    }
                }
            }
        }
        None
    }

    fn step(
        &self,
        start: usize,
        end: usize,
        made_true: &[Option<u16>],
        made_false: &[Option<u16>],
    ) -> Option<Step> {
        let mut path = vec![end, made_true[end]?.into()];
        while let Some(&node) = path.last().filter(|node| **node != start) {
            let cause = usize::from(made_false[node]?);
            path.extend([cause, made_true[cause]?.into()]);
        }
        let removes = self.rivals[end].iter().filter(|rival| self.rivals[start].contains(rival));
        let node = |number: &usize| self.nodes[*number];
        Step::removing(Technique::Chain, [], path.iter().rev().map(node), removes.map(node))
    }
}
