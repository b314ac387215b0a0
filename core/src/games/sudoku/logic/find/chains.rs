//! Alternating inference chains: on one digit, through cells with two candidates, or mixed.

use super::graph::Graph;
use super::links::Links;
use crate::games::sudoku::logic::technique::length_rating;
use crate::games::sudoku::logic::{Step, Technique};
use crate::games::sudoku::model::Candidates;

/// The most strong links in a chain that counts towards a level.
const BASIC_LINKS: usize = 8;
/// The most strong links in any chain. A forcing chain is easier to follow than a longer one.
const MOST_LINKS: usize = 12;

/// The chains that decide the expert level: one from each start.
pub fn basic(board: &Candidates) -> Vec<Step> {
    let graph = Graph::new(board, &Links::new(board), true);
    let mut paths = graph.shortest(BASIC_LINKS, false);
    paths.dedup_by_key(|path| path[0]);
    paths.iter().filter_map(|path| graph.step(Technique::Chain, path)).collect()
}

pub fn mixed(board: &Candidates, links: &Links) -> Vec<Step> {
    rated(&Graph::new(board, links, true), Technique::Chain, [70, 70])
}

pub fn through_pairs(board: &Candidates, links: &Links) -> Vec<Step> {
    rated(&Graph::new(board, links, false), Technique::XyChain, [70, 65])
}

/// Three strong links are a pattern of their own on the scale, far easier than a longer chain.
/// Only those may have groups.
pub fn on_one_digit(board: &Candidates) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.shape().digits() {
        let [plain, grouped] = [false, true].map(|groups| Graph::of_digit(board, digit, groups));
        for (graph, rating) in [(&plain, 54), (&grouped, 57)] {
            let paths = graph.shortest(3, false);
            let found = paths.iter().filter_map(|path| graph.step(Technique::XChain, path));
            steps.extend(found.map(|step| step.rated(rating)));
        }
        steps.extend(rated(&plain, Technique::XChain, [66, 65]));
    }
    steps
}

/// The shortest chains and the shortest loops, rated from `open` and from `closed`. The scale
/// counts what an open chain removes as two more nodes.
fn rated(graph: &Graph, technique: Technique, [open, closed]: [u8; 2]) -> Vec<Step> {
    let mut paths = graph.shortest(MOST_LINKS, false);
    if closed < open && !paths.is_empty() {
        paths.extend(graph.shortest(MOST_LINKS, true));
    }
    let step = |path: &Vec<usize>| {
        let rating = match graph.is_loop(path) {
            true => closed + length_rating(path.len()),
            false => open + length_rating(path.len() + 2),
        };
        Some(graph.step(technique, path)?.rated(rating))
    };
    paths.iter().filter_map(step).collect()
}
