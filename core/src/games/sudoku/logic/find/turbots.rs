//! Two strong links on one digit, joined by a weak one. The units of the links give the name.

use super::graph::Graph;
use super::singles::is_box;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::{Candidates, Group};

/// The rating of any of them with a group.
const GROUPED: u8 = 43;

pub fn find(board: &Candidates, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.shape().digits() {
        let graph = Graph::of_digit(board, digit, technique != Technique::Skyscraper);
        for path in paths(&graph) {
            let Some(step) = graph.step(technique, &path) else { continue };
            let cells = path.map(|node| &graph.nodes[node].0[..]);
            let links = [0, 2].map(|at| unit_of(board, digit, &cells[at..at + 2].concat()));
            let [Some(first), Some(second)] = links else { continue };
            if name(board, [first, second], cells) == technique {
                let is_grouped = step.parts.len() > 4;
                let rating = if is_grouped { GROUPED } else { step.rating };
                steps.push(step.within([first, second].map(|u| board.unit(u))).rated(rating));
            }
        }
    }
    steps
}

/// Each chain of four nodes that share no cell, in one direction.
fn paths(graph: &Graph) -> Vec<[usize; 4]> {
    let is_apart =
        |a: usize, b: usize| graph.nodes[a].0.iter().all(|c| !graph.nodes[b].0.contains(c));
    let mut paths = Vec::new();
    for (a, links) in graph.strong_links.iter().enumerate() {
        for &b in links {
            for &c in graph.weak_links[b].iter().filter(|&&c| is_apart(a, c)) {
                let ends = graph.strong_links[c].iter().filter(|&&d| a < d);
                paths.extend(
                    ends.filter(|&&d| is_apart(a, d) && is_apart(b, d)).map(|&d| [a, b, c, d]),
                );
            }
        }
    }
    paths
}

/// The unit in which these are all of a digit's places: a line, if there is a choice.
fn unit_of(board: &Candidates, digit: u8, cells: &[usize]) -> Option<usize> {
    let mut units = board.units_of(cells[0]).iter().map(|home| home.0);
    units.find(|&unit| {
        board.places(unit, digit).count_ones() as usize == cells.len()
            && board.in_unit(unit, digit).all(|place| cells.contains(&place.cell))
    })
}

fn name(board: &Candidates, units: [usize; 2], nodes: [&[usize]; 4]) -> Technique {
    let is_grouped = |link: usize| nodes[2 * link].len() + nodes[2 * link + 1].len() > 2;
    let is_rectangle = |link: usize| {
        is_box(board, units[link]) && is_grouped(link) && !is_box(board, units[1 - link])
    };
    let share =
        |kind: usize| board.units_of(nodes[1][0])[kind].0 == board.units_of(nodes[2][0])[kind].0;
    match units.map(|unit| board.unit(unit)) {
        [Group::Row(_), Group::Row(_)] | [Group::Column(_), Group::Column(_)]
            if share(0) || share(1) =>
        {
            if is_grouped(0) || is_grouped(1) {
                Technique::FinnedXWing
            } else {
                Technique::Skyscraper
            }
        }
        [Group::Row(_), Group::Column(_)] | [Group::Column(_), Group::Row(_)] if share(2) => {
            Technique::Kite
        }
        _ if is_rectangle(0) || is_rectangle(1) => Technique::EmptyRectangle,
        _ if is_grouped(0) || is_grouped(1) => Technique::XChain,
        _ => Technique::TurbotFish,
    }
}
